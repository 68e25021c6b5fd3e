import { z } from 'zod';
import { RIVAL_NAMES, type Rival } from '../../computers/rivals.ts';
import { COLOURS, type Colour } from '../../engine/colours.ts';
import type { Position } from '../../engine/position.ts';
import { type Seat, seatsOf } from '../../engine/position.ts';
import type { Parsed } from '../../engine/position-text.ts';
import { playRequest, type Step } from '../../engine/request.ts';
import { resultOf } from '../../engine/result.ts';
import { LEAGUES, type League } from '../../matches/leagues.ts';

export interface ReplayedPlayer {
  readonly colour: Colour;
  /** Untrusted text. When null, the player is called by `rival`, or else by their colour. */
  readonly name: string | null;
  readonly computer: boolean;
  /** The character whose name and face a computer has. */
  readonly rival?: Rival | undefined;
  /** The mark that their pawns wore. */
  readonly league?: League | undefined;
}

/** A game played through again from its log. */
export interface ReplayedGame {
  readonly first: Position;
  readonly steps: readonly Step[];
  readonly last: Position;
  /** By seat. */
  readonly players: readonly ReplayedPlayer[];
  /** Undefined if the game came to no decision. */
  readonly winners: readonly Seat[] | undefined;
  /** What the loser of a duel did, if the game itself had not ended. */
  readonly wonBy?: 'resigned' | 'out-of-time' | undefined;
}

const exportSchema = z.object({
  players: z
    .array(
      z.object({
        colour: z.enum(COLOURS),
        name: z.string().nullable(),
        computer: z.boolean().default(false),
        rival: z.enum(RIVAL_NAMES).optional().catch(undefined),
        league: z.enum(LEAGUES).optional().catch(undefined),
      }),
    )
    .refine((players) => new Set(players.map(({ colour }) => colour)).size === players.length),
});

/** The players that an exported match lists, or else unnamed players in the default order of colours. */
export function playersOf(request: unknown, seats: number): ReplayedPlayer[] {
  const players = exportSchema.safeParse(request).data?.players;
  if (players?.length === seats) return players;
  return COLOURS.slice(0, seats).map((colour) => ({ colour, name: null, computer: false }));
}

const winnersSchema = z.object({
  actions: z.array(z.unknown()),
  decided: z.object({
    after: z.number(),
    winners: z.array(z.number()),
    by: z.enum(['resigned', 'out-of-time']).optional().catch(undefined),
  }),
});

function decisionIn(request: unknown) {
  const { actions, decided } = winnersSchema.safeParse(request).data ?? {};
  // Its actions may have been cut short, to see an earlier moment.
  return decided?.after === actions?.length ? decided : undefined;
}

/** The winning seats that an exported match lists, as it does after a claim or a cup's tie-break, or else the game's. */
export function winnersOfRequest(request: unknown, last: Position): readonly Seat[] | undefined {
  const listed = decisionIn(request)?.winners;
  return listed ? seatsOf(last.rules).filter((seat) => listed.includes(seat)) : resultOf(last)?.winners;
}

/** Plays an exported match, or any referee request, by the current rules. */
export function replayRequest(request: unknown): Parsed<ReplayedGame> {
  const steps: Step[] = [];
  const played = playRequest(request, (step) => steps.push(step));
  if (!played.ok) return played;
  const players = playersOf(request, played.value.first.rules.seats);
  const winners = winnersOfRequest(request, played.value.last);
  return { ok: true, value: { ...played.value, steps, players, winners, wonBy: decisionIn(request)?.by } };
}

/** The position after `ply` actions. */
export const positionAt = ({ first, steps }: ReplayedGame, ply: number): Position =>
  steps[ply - 1]?.position ?? first;

/** The number of actions played before each round, followed by the total number of actions. */
export function roundBoundaries({ steps }: ReplayedGame): number[] {
  const ends = steps.flatMap(({ events }, index) =>
    events.some(({ type }) => type === 'round') || index === steps.length - 1 ? index + 1 : [],
  );
  return [0, ...ends];
}
