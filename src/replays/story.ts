import { viewOf } from '../computers/view.ts';
import { winChances } from '../computers/win-chances.ts';
import { ownerOf, type Pawn, type Position, type Seat, seatsOf, WIZARD } from '../engine/position.ts';
import { resultOf } from '../engine/result.ts';
import { mostNotableEvent, type NotableEvent } from './highlights.ts';
import { positionAt, type ReplayedGame, roundMarks } from './replay.ts';

export interface TurningPoint {
  /** The index in `chances` after the round in which the game turned. */
  readonly point: number;
  /** The action that stands for that round, counted from 1. */
  readonly ply: number;
  /** Whose chance swung. In co-op, every seat's is the team's. */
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

const LEAST_SWING = 0.03;

const chancesAt = (position: Position) => winChances(viewOf(position));

const greatest = <T>(items: readonly T[], sizeOf: (item: T) => number): T | undefined =>
  items.map((item) => ({ item, size: sizeOf(item) })).sort((a, b) => b.size - a.size)[0]?.item;

/** The round that did most toward the result: for a winner, against all if none won, either way if unfinished. */
function turningRound({ last }: ReplayedGame, chances: Story['chances']) {
  const winners = resultOf(last)?.winners;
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
    .filter((swing) => sizeOf(swing) >= LEAST_SWING);
  // The last round always leaps to certainty, which is the ending rather than a turn.
  const earlier = swings.filter(({ seat, point }) => !winners || point + 1 !== chances[seat]?.length);
  return greatest(earlier, sizeOf) ?? greatest(swings, sizeOf);
}

function costsACoin({ rules }: Position, seat: Seat, event: NotableEvent): boolean {
  const isOwn = (pawn: Pawn) => pawn !== WIZARD && ownerOf(rules, pawn) === seat;
  return event.type === 'stole'
    ? isOwn(event.victim)
    : 'lostCoin' in event && event.lostCoin && isOwn(event.pawn);
}

/** Of the round's actions that went the way of the swing, the greatest; one of note, if any did a third as much. */
function turningPly(game: ReplayedGame, from: number, to: number, swing: Omit<TurningPoint, 'ply'>): number {
  const { seat, before, after } = swing;
  const gainAt = (ply: number) => Math.sign(after - before) * (chancesAt(positionAt(game, ply))[seat] ?? 0);
  const actions = game.steps.slice(from, to).flatMap(({ events }, index) => {
    const ply = from + index + 1;
    const notable = mostNotableEvent(events);
    // The estimate can rise as a coin is lost, when it can be taken back. No reader would call that the good turn.
    if (notable && after > before && costsACoin(game.first, seat, notable)) return [];
    return { ply, weight: (gainAt(ply) - gainAt(ply - 1)) * (notable ? 3 : 1) };
  });
  return greatest(actions, ({ weight }) => weight)?.ply ?? to;
}

/** Who was ahead, as the computer players judge it from what lay open on the table. */
export function storyOf(game: ReplayedGame): Story {
  const marks = roundMarks(game);
  const byRound = marks.map((ply) => chancesAt(positionAt(game, ply)));
  const chances = seatsOf(game.first.rules).map((seat) => byRound.map((all) => all[seat] ?? 0));
  const round = turningRound(game, chances);
  if (!round) return { chances, turning: null };
  const ply = turningPly(game, marks[round.point - 1] ?? 0, marks[round.point] ?? 0, round);
  return { chances, turning: { ...round, ply } };
}
