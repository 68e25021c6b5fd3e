import { winChances } from '../../computers/chances/win-chances.ts';
import { viewOf } from '../../computers/view.ts';
import { costsCoin } from '../../engine/events.ts';
import { ownerOf, type Pawn, type Position, type Seat, seatsOf, WIZARD } from '../../engine/position.ts';
import { mostNotableEvent } from './highlights.ts';
import { positionAt, type ReplayedGame, roundBoundaries } from './replay.ts';

export interface TurningPoint {
  /** The index into `chances` at the end of the round in which the game turned. */
  readonly point: number;
  /** The action that mattered most in that round, counted from 1. */
  readonly ply: number;
  /** The seat whose chance changed. In co-op, every seat has the team's chance. */
  readonly seat: Seat;
  /** That chance before and after the round. */
  readonly before: number;
  readonly after: number;
}

export interface Story {
  /** By seat: its chance at the start, and then after each round. */
  readonly chances: readonly (readonly number[])[];
  /** Null when no round changed much. */
  readonly turning: TurningPoint | null;
}

const MIN_SWING = 0.03;

const chancesAt = (position: Position) => winChances(viewOf(position));

const maxBy = <T>(items: readonly T[], sizeOf: (item: T) => number): T | undefined =>
  items.map((item) => ({ item, size: sizeOf(item) })).sort((a, b) => b.size - a.size)[0]?.item;

/**
 * The round with the biggest rise in a winner's chance. If nobody won it is the biggest fall, and in an
 * unfinished game the biggest change either way.
 */
function turningRound({ last, winners }: ReplayedGame, chances: Story['chances']) {
  const sizeOf = ({ before, after }: { before: number; after: number }) => {
    if (!winners) return Math.abs(after - before);
    return winners.length > 0 ? after - before : before - after;
  };
  const swings = (winners?.length ? winners : seatsOf(last.rules))
    .flatMap((seat) =>
      (chances[seat] ?? []).map((after, point, all) => ({
        seat,
        point,
        before: all[point - 1] ?? after,
        after,
      })),
    )
    .filter((swing) => sizeOf(swing) >= MIN_SWING);
  // The last round always jumps to 0 or 1, so it is chosen only when no earlier round changed much.
  const earlier = swings.filter(({ seat, point }) => !winners || point + 1 !== chances[seat]?.length);
  return maxBy(earlier, sizeOf) ?? maxBy(swings, sizeOf);
}

/** The action that contributed most to the round's swing. An action with a notable event counts three times. */
function turningPly(game: ReplayedGame, from: number, to: number, swing: Omit<TurningPoint, 'ply'>): number {
  const { seat, before, after } = swing;
  const isOwn = (pawn: Pawn) => pawn !== WIZARD && ownerOf(game.first.rules, pawn) === seat;
  const gainAt = (ply: number) => Math.sign(after - before) * (chancesAt(positionAt(game, ply))[seat] ?? 0);
  const actions = game.steps.slice(from, to).flatMap(({ events }, index) => {
    const ply = from + index + 1;
    const notable = mostNotableEvent(events);
    // The estimate can rise when a coin is lost but can be taken back. Showing that as the winning move would
    // confuse.
    if (notable && after > before && costsCoin(notable, isOwn)) return [];
    return { ply, weight: (gainAt(ply) - gainAt(ply - 1)) * (notable ? 3 : 1) };
  });
  return maxBy(actions, ({ weight }) => weight)?.ply ?? to;
}

/** Each seat's chance round by round, as the computer players estimate it without seeing the pile. */
export function storyOf(game: ReplayedGame): Story {
  const marks = roundBoundaries(game);
  const byRound = marks.map((ply) => chancesAt(positionAt(game, ply)));
  const chances = seatsOf(game.first.rules).map((seat) => byRound.map((all) => all[seat] ?? 0));
  const round = turningRound(game, chances);
  if (!round) return { chances, turning: null };
  const ply = turningPly(game, marks[round.point - 1] ?? 0, marks[round.point] ?? 0, round);
  return { chances, turning: { ...round, ply } };
}
