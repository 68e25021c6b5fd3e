import { expect, test } from 'vitest';
import { reasonFor } from '../../src/computers/advice/reasons.ts';
import { makeAction } from '../../src/engine/action.ts';
import { columnOf, rowOf } from '../../src/engine/cell.ts';
import { playLegal } from '../../src/engine/play.ts';
import { bankedBy, COLOURED_PAWNS, cardsOf, ownerOf, PAWNS, WIZARD } from '../../src/engine/position.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { isOver, resultOf } from '../../src/engine/result.ts';
import { actorOf, legalActions } from '../../src/engine/turn.ts';
import { catcherOf, newAudit, positions } from './positions.ts';

const steps = (a, b) => Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));
const caughtBy = (position, push) =>
  playLegal(position, push).events.flatMap(({ type, pawn }) =>
    type === 'fell' || type === 'eaten' ? [pawn] : [],
  );

/** What the sentence of each reason asserts, about one action. */
function claimsAbout(before, action) {
  const { position: after, events } = playLegal(before, action);
  const { pawn } = action;
  const seat = actorOf(before);
  const [from, to] = [before.pawns[pawn], after.pawns[pawn]];
  const event = (type) => events.find((one) => one.type === type);
  const toCoin = (cell) => Math.min(...after.coins.map((coin) => steps(cell, coin)));
  const hopped = () => event('moved').hops.length > 0;
  const keepsCoin = () =>
    after.carrying[pawn] === (before.carrying[pawn] || !!event('picked-up') || !!event('stole'));
  const isSafe = () => catcherOf(after, pawn) === null;
  const isCoop = before.rules.mode === 'coop';
  const ours = PAWNS.filter((one) => isCoop || (one !== WIZARD && ownerOf(before.rules, one) === seat));
  const rivals = COLOURED_PAWNS.filter((one) => !ours.includes(one));
  const isUnderHole = (one) => after.pawns[one] !== null && action.face[columnOf(after.pawns[one])] === 'o';
  const otherWays = () => legalActions(before).map((push) => caughtBy(before, push));
  const winners = () => resultOf(after)?.winners ?? [];
  return {
    wins: () => winners().includes(seat) && (isCoop || winners().length === 1),
    'shares-win': () => winners().includes(seat) && !isCoop && winners().length > 1,
    banks: () => after.banked[pawn] > before.banked[pawn] && (isCoop || bankedBy(after, seat) === 1),
    steals: () => after.carrying[pawn] && PAWNS.some((one) => before.carrying[one] && !after.carrying[one]),
    'picks-up': () => after.carrying[pawn] && after.coins.length < before.coins.length,
    'reaches-coin': () => after.coins.includes(to) && !after.carrying[pawn] && (pawn !== WIZARD || isCoop),
    'rides-frog': () =>
      keepsCoin() &&
      cardsOf(after, pawn) >= cardsOf(before, pawn) &&
      rowOf(to) >= 2 &&
      to < event('eaten').frog,
    'despite-lost-coin': () => event('eaten') && !keepsCoin(),
    'despite-eaten': () => event('eaten') && keepsCoin(),
    wards: () => event('warded').frog === to,
    'escapes-hole': () => catcherOf(before, pawn) === 'hole' && isSafe(),
    'escapes-tongue': () => catcherOf(before, pawn) === 'tongue' && isSafe(),
    safe: isSafe,
    sunstone: () => cardsOf(after, pawn) === cardsOf(before, pawn) + 1 - (event('paid')?.cards ?? 0),
    'hops-to-coins': () => hopped() && toCoin(from) - toCoin(to) > 1,
    'hops-home': () => hopped() && after.carrying[pawn] && rowOf(from) - rowOf(to) > 1,
    'nears-coins': () => toCoin(from) - toCoin(to) === 1,
    'nears-home': () => after.carrying[pawn] && rowOf(from) - rowOf(to) === 1,
    'harms-rival': () =>
      caughtBy(before, action).some(
        (one) => rivals.includes(one) && otherWays().some((caught) => !caught.includes(one)),
      ),
    spares: () =>
      !caughtBy(before, action).some((one) => ours.includes(one)) &&
      otherWays().some((caught) => caught.some((one) => ours.includes(one))),
    'holes-miss': () => !isOver(after) && action.face.includes('o') && !ours.some(isUnderHole),
    'holes-at-rival': () => !isOver(after) && rivals.some(isUnderHole),
    // It names no gain, but it must not hide that the pawn is eaten.
    best: () => action.type !== 'move' || !event('eaten'),
  };
}

test('the reason for every legal action is true of what the action does', () => {
  const { check, falsehoods, kinds } = newAudit();
  for (const position of positions) {
    for (const action of legalActions(position)) {
      const reason = reasonFor(position, action);
      check(reason, claimsAbout(position, action)[reason](), () => [
        JSON.stringify(makePosition(position)),
        makeAction(action),
      ]);
    }
  }
  expect(falsehoods).toEqual({});
  expect(kinds.size).toBeGreaterThanOrEqual(20);
});
