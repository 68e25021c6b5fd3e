import type { Action } from '../../engine/action.ts';
import { type Cell, columnOf, distance, rowOf } from '../../engine/cell.ts';
import { hazardOfPush } from '../../engine/danger.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Outcome, playLegal } from '../../engine/play.ts';
import { type Pawn, type Position, topRowOf } from '../../engine/position.ts';
import { wantsCoin } from '../../engine/resolve/move.ts';
import { resultOf } from '../../engine/result.ts';
import { HOLE } from '../../engine/strip.ts';
import { actionsOfPawn, actorOf, legalActions } from '../../engine/turn.ts';
import { isTrapAfter } from '../lookahead/traps.ts';
import { caughtIn, ownPawns, rivalsOf } from './flaws.ts';

/** Facts that speak for an action, the weightiest first. */
export const MERITS = {
  decisive: ['wins', 'shares-win', 'banks', 'steals'],
  major: ['picks-up', 'reaches-coin', 'harms-rival', 'spares'],
  minor: [
    'wards',
    'hops-to-coins',
    'hops-home',
    'sunstone',
    'nears-coins',
    'nears-home',
    'safe',
    'holes-miss',
    'holes-at-rival',
  ],
} as const;

export type Merit = (typeof MERITS)[keyof typeof MERITS][number];

/**
 * True where an action has a merit, and false only where it plainly lacks it. Some are neither: a hop of two rows is not
 * "a row nearer", but that is nothing against it.
 */
export type Merits = Partial<Record<Merit, boolean>>;

const verdict = (has: boolean, lacks: boolean) => (has ? true : lacks ? false : undefined);

/** Plays the action and takes its merits from what happened. */
export function meritsOf(position: Position, action: Action): Merits {
  const played = playLegal(position, action);
  const result = resultOf(played.position);
  const isWon = result?.winners.includes(actorOf(position) ?? 0) ?? false;
  const isShared = isWon && position.rules.mode === 'ffa' && result?.winners.length !== 1;
  const endings = { wins: isWon && !isShared, 'shares-win': verdict(isShared, !isWon) };
  if (result) return endings;
  if (action.type === 'push') return { ...endings, ...pushMerits(position, played, action.face) };
  return 'pawn' in action ? { ...endings, ...moveMerits(position, played, action.pawn) } : endings;
}

function moveMerits(before: Position, { position: after, events }: Outcome, pawn: Pawn): Merits {
  const happened = (type: GameEvent['type']) => events.some((event) => event.type === type);
  const [from, to] = [before.pawns[pawn], after.pawns[pawn]];
  if (happened('banked') || from === null || to === null) return { banks: happened('banked') };

  const isUnharmed = !happened('eaten');
  const gains = (type: GameEvent['type']) => verdict(happened(type) && isUnharmed, !happened(type));
  const hasHopped = isUnharmed && events.some((event) => event.type === 'moved' && event.hops.length > 0);
  const seeksCoin = wantsCoin(after, pawn) && after.coins.length > 0;
  const isOnCoin = after.coins.includes(to);
  const stepsToCoin = (cell: Cell) => Math.min(...after.coins.map((coin) => distance(cell, coin)));
  const steps = stepsToCoin(from) - stepsToCoin(to);
  const rows = after.carrying[pawn] ? rowOf(from) - rowOf(to) : 0;
  // The top two rows never count as safe: the unknown next strip becomes the top row, and its frogs reach the
  // row below. Nor does a frog count as covered, since the pawn on it may move first.
  const isSafe = before.alarm && rowOf(to) < topRowOf(after) - 1 && !isTrapAfter(after, to, 1);
  return {
    banks: false,
    steals: gains('stole'),
    'picks-up': gains('picked-up'),
    wards: gains('warded'),
    sunstone: happened('warded') ? undefined : gains('sunstone'),
    'hops-home': verdict(hasHopped && rows > 1, rows <= 1),
    'nears-home': verdict(isUnharmed && rows === 1, rows < 1),
    safe: verdict(isUnharmed && isSafe, hazardOfPush(after, pawn) !== null),
    ...(seeksCoin && {
      'reaches-coin': verdict(isUnharmed && isOnCoin, !isOnCoin),
      'hops-to-coins': verdict(hasHopped && steps > 1, steps <= 1),
      'nears-coins': verdict(isUnharmed && steps === 1, steps < 1),
    }),
  };
}

function pushMerits(before: Position, { position: after, events }: Outcome, face: string): Merits {
  const own = ownPawns(before);
  const rivals = rivalsOf(own);
  const caught = caughtIn(events);
  // The push itself can move pawns, so their columns are taken afterwards.
  const hasHoleAbove = (pawn: Pawn) => {
    const cell = after.pawns[pawn];
    return cell !== null && face[columnOf(cell)] === HOLE;
  };
  return {
    'harms-rival': rivals.some((pawn) => caught.includes(pawn)),
    spares: !own.some((pawn) => caught.includes(pawn)),
    'holes-miss': verdict(face.includes(HOLE) && !own.some(hasHoleAbove), own.some(hasHoleAbove)),
    'holes-at-rival': rivals.some(hasHoleAbove),
  };
}

/** Why a hint is good. `best` means only that the computer prefers it, and `despite-…` that it does so at this cost. */
export type Reason = Merit | 'rides-frog' | 'despite-eaten' | 'despite-lost-coin' | 'only-choice' | 'best';

/**
 * A fact that tells the action from the other choices of its pawn or strip. A minor one that most of them share would
 * explain nothing. That the pawn is eaten is never kept back.
 */
export function reasonFor(position: Position, action: Action): Reason {
  const { events } = playLegal(position, action);
  const eaten = action.type === 'move' ? events.find((event) => event.type === 'eaten') : undefined;
  if (eaten?.lostCoin) return 'despite-lost-coin';
  if (eaten)
    return rowOf(eaten.to) > 0 && !events.some(({ type }) => type === 'paid')
      ? 'rides-frog'
      : 'despite-eaten';

  const choices = 'pawn' in action ? actionsOfPawn(position, action.pawn) : legalActions(position);
  const others = choices.length - 1;
  if (others === 0) return 'only-choice';
  const merits = meritsOf(position, action);
  const byChoice = choices.map((choice) => meritsOf(position, choice));
  const lackedBy = (least: number) => (merit: Merit) =>
    merits[merit] && byChoice.filter((theirs) => theirs[merit] === false).length >= least;
  return (
    [...MERITS.decisive, ...MERITS.major].find(lackedBy(1)) ??
    MERITS.minor.find(lackedBy(others / 2)) ??
    'best'
  );
}
