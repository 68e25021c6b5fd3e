import { expect, test } from 'vitest';
import { withoutLeastImportant } from '../../src/bot/messages/fitting.ts';
import { recapOf, tellEvent } from '../../src/bot/messages/game/narration.ts';
import { ownerName, pawnName } from '../../src/bot/messages/names.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { makeCell, rowOf } from '../../src/engine/cell.ts';
import { cardsOf, PAWNS, tileAt, WIZARD } from '../../src/engine/position.ts';
import { isFrog } from '../../src/engine/strip.ts';
import { actorOf, legalActions, phaseOf } from '../../src/engine/turn.ts';
import { games, lineupFor, newAudit } from './positions.ts';

const words = wordsFor('en');

/** Each sentence's pattern, and what must hold of the positions before and after for it to be true. */
function claimsAbout({ position: before, after, events, action }, event) {
  const pawn = (name) => PAWNS.find((one) => pawnName(words, lineupFor(before), one) === name);
  const isLastOf = (one) => !events.slice(events.indexOf(event) + 1).some((e) => e.pawn === one && e.frog);
  const endsOn = (one, cell) => !isLastOf(one) || makeCell(after.pawns[one] ?? event.to) === cell;
  const isAtStart = (one) => rowOf(after.pawns[one]) === 0;
  const hasCoin = (cell) => !cell || after.coins.some((coin) => makeCell(coin) === cell);
  const frogsHopped = () => events[0].hops.filter((hop) => !before.pawns.includes(hop.cell));
  const facing = () =>
    frogsHopped().filter(
      ({ cell }) => tileAt(before, cell) === { n: 'v', s: '^', e: '<', w: '>' }[action.direction],
    );
  const pastRow2 = () => after.pawns.slice(0, WIZARD).filter((cell) => rowOf(cell ?? 0) > 2).length;
  const COIN = '(?: The coin stays on (\\w+)\\.)?$';
  return [
    ['^(.+) stepped to (\\w+)', (who, cell) => endsOn(pawn(who), cell) && event.hops.length === 0],
    [
      '^(.+) hopped over (.+) to (\\w+)',
      (who, over, cell) =>
        endsOn(pawn(who), cell) &&
        over.split(/, | and /).every((name) => {
          const frogs = /^(a|\d) frog/.exec(name);
          if (frogs) return frogsHopped().length === (Number(frogs[1]) || 1);
          return event.hops.some((hop) => hop.cell === before.pawns[pawn(name)]);
        }),
    ],
    [
      '^(.+) is boxed in',
      (who) => !legalActions(before).some((a) => a.type === 'move' && a.pawn === pawn(who)),
    ],
    [
      '^That cost (\\d+) sun cards, for meeting (a|\\d) frog',
      (cards, frogs) => facing().length === (Number(frogs) || 1) && Number(cards) === 3 * facing().length,
    ],
    [
      '^(.+) picked up',
      (who) => !before.carrying[pawn(who)] && before.coins.includes(before.pawns[pawn(who)]),
    ],
    [
      "^(.+) stole (.+)'s",
      (_, victim) =>
        PAWNS.some(
          (one) =>
            ownerName(words, lineupFor(before), one) === victim &&
            before.carrying[one] &&
            !after.carrying[one],
        ),
    ],
    [
      '^(.+) got a sun card on (\\w+)',
      (_, cell) => makeCell(events[0].to) === cell && tileAt(before, events[0].to) === 's',
    ],
    [
      '^(.+) warded off .* at (\\w+)',
      (who, cell) => endsOn(pawn(who), cell) && cardsOf(after, pawn(who)) < cardsOf(before, pawn(who)),
    ],
    [
      `^(.+) was eaten .* came out at (\\w+)\\.${COIN}`,
      (who, cell, coin) => endsOn(pawn(who), cell) && isFrog(tileAt(after, event.to)) && hasCoin(coin),
    ],
    [`^(.+) was eaten .* back at the start\\.${COIN}`, (who, coin) => isAtStart(pawn(who)) && hasCoin(coin)],
    [
      '^(.+) banked a coin( and is home)?',
      (who, home) =>
        after.banked[pawn(who)] > before.banked[pawn(who)] && !!home === (after.pawns[pawn(who)] === null),
    ],
    [
      '(at least )?three pawns are past row 2',
      (atLeast) => after.alarm && (atLeast ? pastRow2() >= 3 : pastRow2() === 3),
    ],
    ['it is round 8', () => after.alarm && before.round === 8],
    ['rolled 0', () => after.pushes === 0],
    [
      'rolled ([1-3])(.*strips? to push)?',
      (value, promise) => after.pushes === Number(value) && (!promise || after.pile.length >= after.pushes),
    ],
    [
      'pushed a strip in(, and)?',
      (recycled) => after.pile.length === before.pile.length - (recycled ? 0 : 1),
    ],
    [
      `^(.+) fell into the hole on (\\w+)\\.${COIN}`,
      (who, cell, coin) =>
        makeCell(before.pawns[pawn(who)]) === cell && !!coin === before.carrying[pawn(who)] && hasCoin(coin),
    ],
    ['^A hole opened under the wizard', () => tileAt(after, before.pawns[WIZARD]) === 'o'],
    [
      'rescued (.+), now on (\\w+)',
      (who, cell) => endsOn(pawn(who), cell) && makeCell(before.pawns[WIZARD]) === cell,
    ],
    ['^Without his ring', () => isAtStart(WIZARD)],
    ['^(.+) is back at the start', (who) => isAtStart(pawn(who))],
    // "There" would mean the place in the sentence before, which can be the start.
    [
      'hovers (?:there|over (\\w+))',
      (cell) => (cell ? endsOn(WIZARD, cell) : events[events.indexOf(event) - 1].type === 'fell'),
    ],
  ];
}

test('every sentence on an event is true of the positions before and after', () => {
  const { check, falsehoods, kinds } = newAudit();
  for (const step of games.flat()) {
    for (const event of step.events) {
      const sentence = tellEvent(words, lineupFor(step.position), event)?.replaceAll('**', '');
      if (!sentence) continue;
      const [pattern, holds] = claimsAbout(step, event).find(([source]) => sentence.match(source));
      check(pattern, holds(...sentence.match(pattern).slice(1)), () => sentence);
    }
  }
  expect(falsehoods).toEqual({});
  expect(kinds.size).toBeGreaterThanOrEqual(19);
});

const isBigNews = ({ type, pawn, lostCoin }) =>
  lostCoin || type === 'stole' || type === 'banked' || (type === 'fell' && pawn !== WIZARD);

/** Each turn, with the thefts, falls, lost coins and banks since that seat last chose. */
function* turns() {
  for (const game of games) {
    const log = game.map(({ seat, events }, version) => ({ seat, events, version, cause: 'person' }));
    for (const [index, { after: position, seat }] of game.entries()) {
      const next = actorOf(position);
      if (next === null || next === seat || phaseOf(position) === 'roll') continue;
      const recent = log.slice(0, index + 1).slice(-14);
      const own = recent.findLastIndex(
        (logged) => logged.seat === next && logged.events[0].type !== 'rolled',
      );
      const lineup = lineupFor(position);
      const news = recent.slice(own + 1).flatMap(({ events }) => events.filter(isBigNews));
      yield {
        recap: recapOf(words, lineup, { recent, position }),
        news: news.map((event) => tellEvent(words, lineup, event)),
      };
    }
  }
}

function fitted(recap, room) {
  const whole = recap.map(({ text }) => text).join('\n');
  return whole.length > room ? fitted(withoutLeastImportant(recap), room) : whole;
}

test('the recap tells every theft, fall and bank, in six lines at most', () => {
  const { check, falsehoods } = newAudit();
  for (const { recap, news } of turns()) {
    const text = fitted(recap, 2000);
    check(
      'whole',
      news.every((sentence) => text.includes(sentence)) && text.split('\n').length <= 6,
      () => text,
    );
  }
  expect(falsehoods).toEqual({});
});

test('a recap with room for only its thefts, falls and banks keeps just those', () => {
  const { check, falsehoods, kinds } = newAudit();
  for (const { recap, news } of turns()) {
    const lines = fitted(recap, 2000).split('\n');
    const wanted = lines.filter((line) => news.some((sentence) => line.includes(sentence))).join('\n');
    // The action that ended the seat's own turn can be big news too, and is not among `news`.
    if (wanted && !/stole|banked|fell\*|coin stays/.test(lines[0]))
      check('cut', fitted(recap, wanted.length) === wanted, () => wanted);
  }
  expect(falsehoods).toEqual({});
  expect(kinds.size).toBe(1);
});
