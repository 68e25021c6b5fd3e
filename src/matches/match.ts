import type { Colour } from '../engine/colours.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Position, Seat } from '../engine/position.ts';
import { actorOf } from '../engine/turn.ts';
import type { MatchOptions } from './options.ts';

export type Status = 'lobby' | 'playing' | 'paused' | 'finished' | 'closed';

/** Why a match is paused, or was closed without a result. */
export type StopReason =
  | 'all-away'
  | 'unseen'
  | 'removed'
  | 'paused-by-moderator'
  | 'idle'
  | 'abandoned'
  | 'agreed'
  | 'moderator'
  | 'cancelled'
  | 'channel-gone';

export interface Person {
  readonly userId: string;
  readonly name: string;
  readonly colour: Colour;
  /** `away` after too many missed turns, until they come back; `left` is for good. */
  readonly presence: 'here' | 'away' | 'left';
  /** Decisions missed in a row. */
  readonly misses: number;
  /** The round in which they asked to end the match. */
  readonly askedToEnd: number | null;
}

export interface SeatHolder {
  readonly colour: Colour;
  /** Null for a computer. */
  readonly userId: string | null;
  /** What the seat rolled for its place in the order, ties included. */
  readonly orderRolls: readonly number[];
}

/** Who chose an action. `forced` is a roll, or the only legal action. */
export type Cause = 'person' | 'computer' | 'timeout' | 'vote' | 'forced';

export interface LoggedAction {
  /** The version of the match that this action led to. */
  readonly version: number;
  readonly seat: Seat;
  readonly cause: Cause;
  readonly action: string;
  readonly events: readonly GameEvent[];
}

export interface Game {
  readonly seats: readonly SeatHolder[];
  readonly position: Position;
  /** How many actions are in the log. */
  readonly plies: number;
  /** The last actions, enough to tell each player what happened since their turn. */
  readonly recent: readonly LoggedAction[];
  /** The version at which the seat to act, or the person holding it, began to act. */
  readonly turnBegan: number;
  /** Whether the pad shows the wizard, when the hindmost player has the choice. */
  readonly wizardPicked: boolean;
  /** The last undo: whose it was, and the length of the log and the version that it left. */
  readonly undone?: { readonly seat: Seat; readonly plies: number; readonly version: number };
}

/** What happens at `at` unless somebody acts first: the bot acts, a decision is missed, a ballot or the match closes. */
export interface Timer {
  readonly kind: 'act' | 'decide' | 'vote' | 'expire';
  /** Time lost to outages before this has already been given back. */
  readonly since: number;
  readonly at: number;
  readonly reminded: boolean;
}

/** What the channel shows of a match. The bot keeps it, apart from the match's own changes. */
export interface Display {
  readonly revision: number;
  /** The last version that reached the channel, and when it first did. */
  readonly version: number;
  readonly seenAt: number;
  readonly messageId: string | null;
  /** A digest of what the message says, so that a change which does not show costs no upload. */
  readonly digest: number;
  /** Discord refused the last try for good, so the next waits for a click or a change of permissions. */
  readonly blocked: boolean;
  /** How many messages have been posted, which gives each its nonce. */
  readonly posts: number;
  /** Set from before a new message is sent until its id is stored. `announced` holds once it has arrived. */
  readonly sending: { readonly at: number; readonly announced: number } | null;
  /** How often this revision was posted again because its message was deleted. */
  readonly revivals: number;
  /** The turn that was last announced with a ping. */
  readonly announced: number;
  readonly reminder: { readonly version: number; readonly messageId: string } | null;
  readonly resultPosted: boolean;
  /** Replaced boards and spent pings that are still to be deleted. */
  readonly litter: readonly string[];
}

/** What makes a match a community run: nobody holds a seat, and the channel votes on every action. */
export interface Run {
  readonly voteMs: number;
  /** The role to ping. */
  readonly roleId: string | null;
  /** The number of the open ballot. */
  readonly ballot: number;
  /** The last ballot that began with no crowd known: the first, or one that woke the run. */
  readonly gatheredAt: number;
  /** The leader first; of two that are level, the one that has held a vote for longer. */
  readonly tally: readonly { readonly action: string; readonly votes: number }[];
  /** How many votes have been cast, which orders them. */
  readonly cast: number;
  /** How many people have taken part. */
  readonly voters: number;
}

export interface Match {
  readonly id: string;
  readonly serverId: string;
  readonly channelId: string;
  readonly createdAt: number;
  readonly endedAt: number | null;
  readonly status: Status;
  readonly stopReason: StopReason | null;
  /** Rises whenever the position changes. Buttons carry it, so old ones are harmless. */
  readonly version: number;
  /** Rises with every change, so that the channel can be brought up to date after any crash. */
  readonly revision: number;
  readonly options: MatchOptions;
  /** The first is the host. */
  readonly people: readonly Person[];
  /** Null until the lobby starts. */
  readonly game: Game | null;
  /** Null unless this is a community run, whose `people` is just the one who started it. */
  readonly run: Run | null;
  readonly timer: Timer | null;
  readonly display: Display;
}

export type StartedMatch = Match & { readonly game: Game };

export type RunMatch = StartedMatch & { readonly run: Run };

export const NOT_SHOWN: Display = {
  revision: 0,
  version: -1,
  seenAt: 0,
  messageId: null,
  digest: 0,
  blocked: false,
  posts: 0,
  sending: null,
  revivals: 0,
  announced: -1,
  reminder: null,
  resultPosted: false,
  litter: [],
};

export const isStarted = (match: Match): match is StartedMatch => match.game !== null;
export const isRun = (match: Match): match is RunMatch => match.run !== null;
export const isOpen = ({ status }: Match): boolean => status !== 'finished' && status !== 'closed';

export const personIn = (match: Match, userId: string | null | undefined): Person | undefined =>
  match.people.find((person) => person.userId === userId);

export const holderOf = (match: Match, seat: Seat): Person | undefined =>
  personIn(match, match.game?.seats[seat]?.userId);

/** The person whose seat is to act, unless a computer has it. */
export function personToAct(match: Match): Person | undefined {
  const seat = match.game && actorOf(match.game.position);
  const person = seat === null ? undefined : holderOf(match, seat);
  return person?.presence === 'here' ? person : undefined;
}

/** The person for whom the table is waiting right now. */
export const awaitedPerson = (match: Match): Person | undefined =>
  match.timer?.kind === 'decide' ? personToAct(match) : undefined;

/**
 * A person's move after which nobody has acted and nothing was rolled or drawn. The move made in its place
 * stands, or undoing would be a way to hold the clock back.
 */
export function undoableAction({ game, status, version }: Match): LoggedAction | undefined {
  const logged = game?.recent.at(-1);
  if (!game || status !== 'playing' || logged?.cause !== 'person' || logged.version !== version)
    return undefined;
  return game.position.pushes === 0 && game.undone?.plies !== game.plies - 1 ? logged : undefined;
}

export function withPerson<M extends Match>(match: M, userId: string, changes: Partial<Person>): M {
  const people = match.people.map((person) =>
    person.userId === userId ? { ...person, ...changes } : person,
  );
  return { ...match, people };
}
