import { columnOf, DIRECTIONS, rowOf } from '../../src/engine/cell.ts';
import { play, playLegal } from '../../src/engine/play.ts';
import { COLOURED_PAWNS, cardsOf, ownerOf, PAWNS, WIZARD } from '../../src/engine/position.ts';
import { isOver, resultOf } from '../../src/engine/result.ts';
import { actorOf, legalActions } from '../../src/engine/turn.ts';
import { catcherOf } from './positions.ts';

const steps = (a, b) => Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b)));

/** Everything that these pawns could do with one move, whoever's turn it is. */
const nextEvents = (position, pawns) =>
  pawns.flatMap((pawn) =>
    DIRECTIONS.flatMap(
      (direction) =>
        play({ ...position, toMove: [pawn], rolled: 0, pushes: 0 }, { type: 'move', pawn, direction })
          .events ?? [],
    ),
  );

/**
 * What the sentence of each reason asserts about one action, worked out from the engine alone. A gain is read as
 * "at least", as a reader would: "a step nearer" is no reason to prefer a step to a hop.
 */
export function claimsAbout(before, action) {
  const { position: after, events } = playLegal(before, action);
  const { pawn } = action;
  const seat = actorOf(before);
  const [from, to] = [before.pawns[pawn], after.pawns[pawn]];
  const event = (type) => events.find((one) => one.type === type);
  const toCoin = (cell) => Math.min(...after.coins.map((coin) => steps(cell, coin)));
  const hopped = () => event('moved')?.hops.length > 0;
  const keepsCoin = () =>
    after.carrying[pawn] === (before.carrying[pawn] || !!event('picked-up') || !!event('stole'));
  const isCoop = before.rules.mode === 'coop';
  const ours = PAWNS.filter((one) => isCoop || (one !== WIZARD && ownerOf(before.rules, one) === seat));
  const rivals = COLOURED_PAWNS.filter((one) => !ours.includes(one));
  const catches = (pawns) =>
    events.some(
      ({ type, pawn: one }) =>
        pawns.includes(one) && (type === 'eaten' || (type === 'fell' && one !== WIZARD)),
    );
  const canRob = (thieves, victims) =>
    nextEvents(after, thieves).some(({ victim }) => victims.includes(victim));
  const isUnderHole = (one) => after.pawns[one] !== null && action.face[columnOf(after.pawns[one])] === 'o';
  const winners = () => resultOf(after)?.winners ?? [];
  const catcher = () => (to === null || to === undefined ? null : catcherOf(after, pawn));
  return {
    wins: () => winners().includes(seat) && (isCoop || winners().length === 1),
    'shares-win': () => winners().includes(seat) && !isCoop && winners().length > 1,
    banks: () => after.banked[pawn] > before.banked[pawn],
    steals: () => after.carrying[pawn] && PAWNS.some((one) => before.carrying[one] && !after.carrying[one]),
    'picks-up': () => after.carrying[pawn] && after.coins.length < before.coins.length,
    'reaches-coin': () => after.coins.includes(to) && !after.carrying[pawn] && (pawn !== WIZARD || isCoop),
    'rides-frog': () =>
      keepsCoin() &&
      cardsOf(after, pawn) >= cardsOf(before, pawn) &&
      rowOf(to) >= 2 &&
      to < event('eaten')?.frog,
    'despite-lost-coin': () => event('eaten') && !keepsCoin(),
    'despite-eaten': () => event('eaten') && keepsCoin(),
    wards: () => event('warded')?.frog === to,
    safe: () => catcher() === null,
    sunstone: () => cardsOf(after, pawn) === cardsOf(before, pawn) + 1 - (event('paid')?.cards ?? 0),
    'hops-to-coins': () => hopped() && toCoin(from) - toCoin(to) > 1,
    'hops-home': () => hopped() && after.carrying[pawn] && rowOf(from) - rowOf(to) > 1,
    'nears-coins': () => toCoin(from) - toCoin(to) >= 1,
    'nears-home': () => after.carrying[pawn] && rowOf(from) - rowOf(to) >= 1,
    'harms-rival': () => catches(rivals),
    spares: () => !catches(ours),
    'holes-miss': () => !isOver(after) && action.face.includes('o') && !ours.some(isUnderHole),
    'holes-at-rival': () => !isOver(after) && rivals.some(isUnderHole),
    'only-choice': () => legalActions(before).filter((other) => other.pawn === pawn).length === 1,
    // It names no gain, but it must not hide that the pawn is eaten.
    best: () => action.type !== 'move' || !event('eaten'),

    'loses-coin': () => events.some(({ lostCoin, pawn: one }) => lostCoin && ours.includes(one)),
    caught: () => catches(ours),
    'hole-next': () => after.alarm && catcher() === 'hole' && pawn !== WIZARD,
    'tongue-next': () => after.alarm && catcher() === 'tongue',
    'open-to-theft': () => canRob(rivals, ours),
    threatens: () => canRob(ours, rivals),
    blocks: () => !nextEvents(after, rivals).some(({ type }) => type === 'banked'),
  };
}

/** Whether a review's fact is true of the action that it is said of, and whether it is true of the other one as well. */
export function checkFact(position, why, better, worse) {
  const fact = why.merit ?? why.flaw ?? why.threat;
  const holds = (action) => !!claimsAbout(position, action)[fact]();
  const [subject, other] = why.flaw || fact === 'open-to-theft' ? [worse, better] : [better, worse];
  return { fact, isTrue: holds(subject), holdsForBoth: holds(subject) && holds(other) };
}
