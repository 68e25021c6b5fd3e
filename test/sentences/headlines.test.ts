import { expect, test } from 'vitest';
import { newsOf } from '../../src/bot/messages/game/news.ts';
import { summaryOf } from '../../src/bot/messages/game/replay-text.ts';
import { ownerName, pawnName } from '../../src/bot/messages/names.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { makeCell, rowOf } from '../../src/engine/cell.ts';
import { PAWNS, WIZARD } from '../../src/engine/position.ts';
import { games, lineupFor, newAudit } from './positions.ts';

const words = wordsFor('en');

/** What must hold of one action for each headline to be true, on a board or in a replay. */
function claimsAbout({ position: before, after, events }) {
  const pawn = (name) => PAWNS.find((one) => pawnName(words, lineupFor(before), one) === name);
  const befell = (who, type) => events.find((event) => event.type === type && event.pawn === pawn(who));
  const dropped = (who) => events.some((event) => event.lostCoin && event.pawn === pawn(who));
  return [
    [/^(.+) (?:stepped|hopped|moved) to (\w+)/, (who, cell) => makeCell(after.pawns[pawn(who)]) === cell],
    [/^(.+) was boxed in/, (who) => befell(who, 'stayed')],
    [/^(.+) picked up a coin/, (who) => befell(who, 'picked-up')],
    [
      /^(.+) (?:robbed|stole) ([\w ]+)/,
      (who, victim) => ownerName(words, lineupFor(before), befell(who, 'stole').victim) === victim,
    ],
    [/^(.+) got a sun card/, (who) => befell(who, 'sunstone')],
    [/^(.+) warded off/, (who) => befell(who, 'warded')],
    [/^(.+) was eaten/, (who) => befell(who, 'eaten')],
    // Neither a pawn that is rescued nor the wizard, who hovers, is lost down the hole.
    [
      /^(.+) fell into a hole/,
      (who) => pawn(who) !== WIZARD && rowOf(befell(who, 'sent-to-start')?.to) === 0,
    ],
    [/^(.+) dropped a coin/, dropped],
    [/^(.+) was rescued/, (who) => befell(who, 'rescued')],
    [/^The wizard rescued (.+)/, (who) => befell(who, 'rescued')],
    [/^(.+) banked a coin/, (who) => after.banked[pawn(who)] > before.banked[pawn(who)]],
    [/^(Alarm|The floor now slides|The alarm went off)/, () => after.alarm && !before.alarm],
    [/rolled (\d)/, (value) => after.pushes === Number(value)],
    [/pushed a strip/, () => events[0].type === 'pushed'],
  ];
}

const boardLine = ({ seat, events, after }) =>
  newsOf(words, lineupFor(after), { recent: [{ seat, events, cause: 'person' }], position: after }).line;

test.each([
  ["the board's news", boardLine],
  ["a replay's caption", ({ events, after }) => summaryOf(words, lineupFor(after), events)],
])('%s is true of every action', (_, headlineOf) => {
  const { check, falsehoods, kinds } = newAudit();
  for (const step of games.flat()) {
    const withoutEmblems = headlineOf(step).replace(/[^\w .!']/g, '');
    for (const sentence of withoutEmblems
      .split(/[.!]/)
      .flatMap((part) => part.trim().replace(/ +/g, ' ') || [])) {
      const [pattern, holds] = claimsAbout(step).find(([source]) => source.test(sentence));
      check(pattern.source, holds(...pattern.exec(sentence).slice(1)), () => sentence);
    }
  }
  expect(falsehoods).toEqual({});
  expect(kinds.size).toBeGreaterThanOrEqual(12);
});

test("a rescue heads the board's news, unless the fall cost a coin", () => {
  const rescues = games.flat().filter(({ events }) => events.some(({ type }) => type === 'rescued'));
  expect(rescues.length).toBeGreaterThan(20);
  for (const step of rescues) {
    const costsCoin = step.events.some(({ lostCoin }) => lostCoin);
    expect(boardLine(step)).toMatch(
      costsCoin ? /^[^.!]+(dropped a coin!|was rescued\.)/ : /^[^.!]+was rescued\./,
    );
  }
});
