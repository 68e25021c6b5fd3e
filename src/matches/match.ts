import type { z } from 'zod';
import type { GameEvent } from '../engine/events.ts';
import type { Position, Seat } from '../engine/position.ts';
import { actorOf } from '../engine/turn.ts';
import type { matchSchema, planNewsSchema, plannedMoveSchema, userSchema } from './match-schema.ts';
import type { MatchOptions } from './options.ts';

/** Where a match is opened or shown. */
export interface Place {
  readonly serverId: string;
  readonly channelId: string;
}

type Immutable<T> = T extends Position | GameEvent | MatchOptions
  ? T
  : { readonly [K in keyof T]: Immutable<T[K]> };

export type Match = Immutable<z.infer<typeof matchSchema>>;
export type User = Immutable<z.infer<typeof userSchema>>;
export type PlannedMove = Immutable<z.infer<typeof plannedMoveSchema>>;
export type PlanChoice = Omit<PlannedMove, 'second'>;
export type PlanNews = Immutable<z.infer<typeof planNewsSchema>>;
export type PlanFailure = Omit<PlanNews, 'isSecondPlayed'>;

export type TableMatch = Extract<Match, { kind: 'table' }>;
export type RunMatch = Extract<Match, { kind: 'run' }>;
export type StopReason = NonNullable<Match['stopReason']>;
export type Person = Match['people'][number];
export type Timer = NonNullable<Match['timer']>;
export type Basis = NonNullable<Match['basis']>;
export type OwnPlay = Basis['people'][number];
export type Game = RunMatch['game'];
export type SeatHolder = Game['seats'][number];
export type LoggedAction = Game['recent'][number];
export type Cause = LoggedAction['cause'];
export type Run = RunMatch['run'];
export type Proposal = NonNullable<Run['proposals']>[number];
export type HeistLabel = NonNullable<Run['heist']>;
export type Invitation = NonNullable<TableMatch['invitation']>;
export type Invitee = Invitation['invitees'][number];
export type Series = NonNullable<TableMatch['series']>;
export type CupLabel = NonNullable<TableMatch['cup']>;

export type StartedMatch = Match & { readonly game: Game };

export const isStarted = <M extends Match>(match: M): match is M & { readonly game: Game } =>
  match.game !== null;
export const isOpen = ({ status }: Match): boolean => status !== 'finished' && status !== 'closed';

export const personIn = (match: Match, userId: string | null | undefined): Person | undefined =>
  match.people.find((person) => person.userId === userId);

export const cupOf = (match: Match): CupLabel | null => (match.kind === 'table' ? match.cup : null);

export const practiceOf = (match: Match): TableMatch['practice'] =>
  match.kind === 'table' ? match.practice : undefined;

export const rankedOf = (match: Match): TableMatch['ranked'] =>
  match.kind === 'table' ? match.ranked : undefined;

export const isDuel = ({ game, options }: Match): boolean =>
  options.mode === 'ffa' && game?.seats.length === 2;

export const invitationOf = (match: Match): Invitation | null =>
  match.kind === 'table' ? match.invitation : null;

export const inviteesOf = (match: Match): readonly Invitee[] => invitationOf(match)?.invitees ?? [];

export const inviteeIn = (match: Match, userId: string): Invitee | undefined =>
  inviteesOf(match).find((invitee) => invitee.userId === userId);

export const holderOf = (match: Match, seat: Seat): Person | undefined =>
  personIn(match, match.game?.seats[seat]?.userId);

/** The person whose seat is to act, unless a computer is playing it. */
export function personToAct(match: Match): Person | undefined {
  const seat = match.game && actorOf(match.game.position);
  const person = seat === null ? undefined : holderOf(match, seat);
  return person?.presence === 'here' && !cupOf(match)?.isTakenOver ? person : undefined;
}

/** The person whose decision the match is waiting for right now. */
export const awaitedPerson = (match: Match): Person | undefined =>
  match.timer?.kind === 'decide' ? personToAct(match) : undefined;

export function withPerson<M extends Match>(match: M, userId: string, changes: Partial<Person>): M {
  const people = match.people.map((person) =>
    person.userId === userId ? { ...person, ...changes } : person,
  );
  return { ...match, people };
}

/** No server has this id. A match that has it counts in no records. */
export const NO_SERVER = '0';
