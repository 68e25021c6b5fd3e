import { describe, expect, test } from 'vitest';
import { dangerNote } from '../../src/bot/messages/game/danger-words.ts';
import { describePages } from '../../src/bot/messages/game/describe.ts';
import { helpText } from '../../src/bot/messages/game/help.ts';
import { LABEL_WIDTHS, wayLabels, waySentences } from '../../src/bot/messages/game/push-words.ts';
import { ownerName, pawnEmblem, pawnName } from '../../src/bot/messages/names.ts';
import { fitsLine, heightOf, labelWidth } from '../../src/bot/messages/phone-lines.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { columnOf } from '../../src/engine/cell.ts';
import { playLegal } from '../../src/engine/play.ts';
import { PAWNS } from '../../src/engine/position.ts';
import { waysOfPush } from '../../src/engine/push-ways.ts';
import { moversOf, phaseOf } from '../../src/engine/turn.ts';
import { lineupFor, newAudit, positions } from './positions.ts';

const pushes = positions.filter((position) => phaseOf(position) === 'push');

/** How a reader takes each clause and each label. */
const READINGS = {
  en: {
    clause: {
      fell: /^drops /,
      eaten: /^feeds /,
      warded: /ward off/,
      hole: /^sends a hole/,
      tongue: /^sends a frog/,
    },
    label: {
      fell: /fall/,
      eaten: /eaten/,
      warded: /frog hits/,
      hit: /hits|💥/,
      hole: /hole|🕳️/,
      tongue: /frog →|🐸/,
    },
    column: /column/,
    coin: /coin lost/,
    thisRoll: /this roll/,
    later: /\((\d+) push/,
    nobody: /nobody|misses all/,
  },
  hu: {
    clause: {
      fell: /lyukba esik/,
      eaten: /szájába/,
      warded: /kivéd/,
      hole: /^lyuk indul/,
      tongue: /^béka indul/,
    },
    label: {
      fell: /lees/,
      eaten: /bekapja/,
      warded: /kivédi/,
      hit: /találat|💥/,
      hole: /lyuk|🕳️/,
      tongue: /béka →|🐸/,
    },
    column: /oszlopában/,
    coin: /elejti/,
    thisRoll: /ebben a dobásban/,
    later: /\((\d+) tolással/,
    nobody: /senkit|nem talál/,
  },
};

/** What each way does: at once by the engine's events, and later by the threats, which the engine's tests check. */
const factsOf = (position) =>
  waysOfPush(position).map(({ strip, threats }) => [
    ...playLegal(position, { type: 'push', face: strip.face }).events.flatMap(({ type, pawn, lostCoin }) =>
      ['fell', 'eaten', 'warded'].includes(type) ? { kind: type, pawn, lostCoin } : [],
    ),
    ...threats,
  ]);

describe.each(['en', 'hu'])('in %s', (language) => {
  const words = wordsFor(language);
  const reading = READINGS[language];
  const kindOf = (patterns, text) => Object.keys(patterns).find((kind) => patterns[kind].test(text));

  /** The fact that a clause states, if it is one of these. */
  const factFor = (position, facts, clause, nameOf = pawnName) =>
    facts.find(
      ({ kind, pawn, cell }) =>
        kind === kindOf(reading.clause, clause) &&
        clause.includes(nameOf(words, lineupFor(position), pawn, 'inside')) &&
        (!reading.column.test(clause) || columnOf(cell) === columnOf(position.pawns[pawn])),
    );

  test('the sentences on a push tell all that each way does, and nothing else', () => {
    const { check, falsehoods, kinds } = newAudit();
    for (const position of pushes) {
      const ways = factsOf(position);
      const sentences = waySentences(words, lineupFor(position), position);
      const clausesOf = (sentence) => sentence.replace(/^\*\*.*\*\*:? /, '').split('; ');
      const common = sentences.length > ways.length ? clausesOf(sentences.shift()) : [];
      for (const [index, facts] of ways.entries()) {
        const clauses = [...common, ...clausesOf(sentences[index])].filter(
          (one) => !reading.nobody.test(one),
        );
        check('all', clauses.length === facts.length, () => clauses);
        for (const clause of clauses) {
          const fact = factFor(position, facts, clause);
          const isTrue =
            fact &&
            reading.coin.test(clause) === Boolean(fact.lostCoin) &&
            reading.thisRoll.test(clause) === Boolean(fact.isThisRoll) &&
            Number(reading.later.exec(clause)?.[1] ?? 0) === (fact.isThisRoll ? 0 : (fact.pushes ?? 0));
          check(kindOf(reading.clause, clause), isTrue, () => clause);
        }
      }

      const note = dangerNote(words, { position, lineup: lineupFor(position), mover: null });
      check('a note', (note === null) === (ways.flat().length === 0), () => note);
      if (note === null) continue;
      const [, letter, clause] = /^([A-D]|Every way|Mindenképp):? (.*)/.exec(note);
      const meant = letter.length === 1 ? [ways['ABCD'.indexOf(letter)]] : ways;
      check(
        'the note',
        meant.every((facts) =>
          [pawnName, ownerName].some((nameOf) => factFor(position, facts, clause, nameOf)),
        ),
        () => note,
      );
    }
    expect(falsehoods).toEqual({});
    expect(kinds.size).toBe(8);
  });

  test("a way's button names only those whom it harms, and all of them", () => {
    const { check, falsehoods, kinds } = newAudit();
    for (const position of pushes) {
      const emblemOf = (pawn) => pawnEmblem(words, lineupFor(position), pawn);
      const { caption, labels } = wayLabels(words, lineupFor(position), position);
      check('caption fits', labelWidth(caption) <= LABEL_WIDTHS.caption, () => caption);
      for (const [index, facts] of factsOf(position).entries()) {
        const label = labels[index];
        check('fits', labelWidth(label) <= LABEL_WIDTHS.way, () => label);
        for (const part of [caption, label].flatMap((text) => text.split(/, | (?=🕳️|🐸|→\S)/))) {
          const said = kindOf(reading.label, part) ?? (part.includes('→') ? 'threat' : 'any');
          const isMeant = ({ kind, pushes }) =>
            said === 'any' || said === kind || said === (pushes ? 'threat' : 'hit');
          for (const emblem of PAWNS.map(emblemOf).filter((one) => part.includes(one)))
            check(
              said,
              facts.some((fact) => isMeant(fact) && emblemOf(fact.pawn) === emblem),
              () => part,
            );
        }
        const both = caption + label;
        check(
          'all',
          !both.includes('…') && facts.every(({ pawn }) => both.includes(emblemOf(pawn))),
          () => both,
        );
      }
    }
    expect(falsehoods).toEqual({});
    expect([...kinds]).toEqual(
      expect.arrayContaining(['fell', 'eaten', 'warded', 'hole', 'tongue', 'threat']),
    );
  });

  test('the note keeps to one line, and Help and each page of Describe to a phone, with long names', () => {
    const { check, falsehoods } = newAudit();
    const names = ['A', 'B', 'C', 'D'].map((letter) => letter + 'w'.repeat(31));
    for (const position of positions.filter((one, index) => index % (one.pushes > 0 ? 2 : 12) === 0)) {
      const lineup = { ...lineupFor(position), names };
      const movers = moversOf(position).slice(0, 1);
      const note = dangerNote(words, { position, lineup, mover: movers[0] ?? null, rollsDie: true });
      check('note', note === null || fitsLine(`-# ${note}`, { words }), () => note);
      const situation = {
        position,
        lineup,
        movers,
        rollsDie: true,
        help: {},
        description: { before: [], after: [] },
      };
      for (const text of [helpText(words, situation), ...describePages(words, situation)])
        check('height', heightOf(text, { words }) <= 400, () => text);
    }
    expect(falsehoods).toEqual({});
  });
});
