import type { Colour } from '../engine/colours.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Position, Seat } from '../engine/position.ts';
import { actorOf } from '../engine/turn.ts';
import type { MatchOptions } from './options.ts';

export type Status = 'lobby' | 'playing' | 'paused' | 'finished' | 'closed';

/** Why a match is paused, or was closed without a result. `unseen`: its board could not be shown. */
export type StopReason =
  | 'all-away'
  | 'unseen'
  | 'removed'
  | 'paused-by-moderator'
  | 'idle'
  | 'abandoned'
  | 'agreed'
  | 'ended-alone'
  | 'moderator'
  | 'cancelled'
  | 'declined'
  | 'cup-paused'
  | 'by-cup'
  | 'settled'
  | 'replayed'
  | 'cup-called-off'
  | 'claimed'
  | 'channel-gone';

/** A Discord user, with the name that they go by on the server. */
export interface User {
  readonly userId: string;
  readonly name: string;
}

/** Where a match is played. */
export interface Place {
  readonly serverId: string;
  readonly channelId: string;
}

/** A user who takes part in a match. */
export interface Person extends User {
  readonly colour: Colour;
  /** `away` after too many missed turns, until they come back; `left` is permanent. */
  readonly presence: 'here' | 'away' | 'left';
  /** Decisions missed in a row. */
  readonly misses: number;
  /** The round in which they asked to end the match. */
  readonly askedToEnd: number | null;
  /** The version at which they last went away. */
  readonly awaySince?: number;
  /** The round in which they left, or last went away. */
  readonly goneIn?: number;
  /** The version at which they left or last asked to end the match, of which the others are told. */
  readonly newsAt?: number;
  /** They have `left` because a moderator took them out of a cup. */
  readonly wasRemoved?: true;
  /** The computer chooses how their strips lie. */
  readonly leavesPushes?: boolean;
}

export interface SeatHolder {
  readonly colour: Colour;
  /** Null for a computer. */
  readonly userId: string | null;
  /** What the seat rolled for its place in the turn order, re-rolls included. */
  readonly orderRolls: readonly number[];
}

/**
 * Who chose an action. `plan`: a person, ahead of their turn. `delegated`: the computer, to which a person leaves their
 * pushes. `time-up`: the computer, for somebody who is there when a cup cannot wait any longer. `forced`: a roll, or the
 * only legal action.
 */
export type Cause = 'person' | 'plan' | 'delegated' | 'computer' | 'timeout' | 'time-up' | 'vote' | 'forced';

export interface LoggedAction {
  /** The version of the match that this action led to. */
  readonly version: number;
  readonly seat: Seat;
  readonly cause: Cause;
  readonly action: string;
  readonly events: readonly GameEvent[];
}

/** The last undo. `plies` and `version` are those that it led to. */
export interface Undo {
  readonly seat: Seat;
  readonly plies: number;
  readonly version: number;
  /** The turn that the undone move had begun, and when it was cut short. */
  readonly interrupted?: { readonly seat: Seat | null; readonly turnBegan: number; readonly at: number };
}

/** A move that a person chose ahead of their turn, with what it was shown to do. */
export interface PlannedMove {
  readonly action: string;
  readonly outcome: readonly GameEvent[];
}

export interface Game {
  readonly seats: readonly SeatHolder[];
  readonly position: Position;
  /** How many actions are in the log. */
  readonly plies: number;
  /** The last actions, enough to tell each player what happened since their turn. */
  readonly recent: readonly LoggedAction[];
  /** The version at which the current person's turn began, or -1 after their undo. They are pinged once a turn. */
  readonly turnBegan: number;
  /** Whether the pad moves the wizard, when the hindmost player can choose between him and their pawn. */
  readonly wizardPicked: boolean;
  readonly undone?: Undo;
  /** The moves that each seat has planned for its next turn, in order. They are secret. */
  readonly plans?: Readonly<Partial<Record<Seat, readonly PlannedMove[]>>>;
  /** Rolls that are fixed in advance, next first. They are secret. After them the die is random. */
  readonly nextRolls?: readonly number[];
  /** An undo took back a roll or a drawn strip, so a player has seen what was coming. */
  readonly peeked?: true;
  /** The computers that have made a move below their level, because the bot was too busy to wait for them. */
  readonly weakened?: readonly Colour[];
  /** Whose tap started the lobby. The others are pinged. */
  readonly startedBy?: Colour;
}

/**
 * What happens at `at` unless somebody acts first. `act`: the bot plays. `decide`: a person misses their turn.
 * `vote`: the ballot closes. `expire`: the match closes.
 */
export interface Timer {
  readonly kind: 'act' | 'decide' | 'vote' | 'expire';
  /** Outages before this time have already been added to `at`. */
  readonly since: number;
  readonly at: number;
  readonly reminded: boolean;
}

/** Which heist a run plays. */
export interface HeistLabel {
  readonly id: string;
  /** The UTC day number of the Monday whose shared heist this is, if it is the server's one ranked try at that. */
  readonly week: number | null;
}

/** The voting of a community run. */
export interface Run {
  readonly voteMs: number;
  /** The role to ping. */
  readonly roleId: string | null;
  /** The number of the open ballot. */
  readonly ballot: number;
  /** The last ballot that opened with an unknown number of voters: the first, or one that woke the run. */
  readonly gatheredAt: number;
  /** The most votes first. Of two that are tied, the one that has held a vote for longer comes first. */
  readonly tally: readonly { readonly action: string; readonly votes: number }[];
  /** How many votes have been cast. It numbers each new vote. */
  readonly cast: number;
  /** How many people have voted. */
  readonly voters: number;
  /** Somebody tapped too late, so ballots up to this one leave slower voters some time. */
  readonly waitsUntilBallot?: number;
  /** Until this time every ballot stays open for all of `voteMs`, so that one time zone cannot play it all alone. */
  readonly unhurriedUntil?: number;
  /** Set in a heist. Runs with the same `id` had the same position, pile and rolls. */
  readonly heist?: HeistLabel;
}

/** Somebody who is invited and has not answered. They hold no seat yet. */
export interface Invitee extends User {
  /** The colour that is kept for them. */
  readonly colour: Colour;
  readonly isPinged: boolean;
}

/** Makes a lobby a challenge or a rematch, which only those invited can join. */
export interface Invitation {
  /** Emptied when the lobby closes, so that nothing is kept of people who never agreed to play. */
  readonly invitees: readonly Invitee[];
  /** Somebody has said no, so the match will not start by itself. */
  readonly wasDeclined: boolean;
}

/** The score of a match and its rematches. Only those that came to a decision count. */
export interface Series {
  /** The id of its first match. */
  readonly id: string;
  readonly played: number;
  /** By the colour that each person has in this match. */
  readonly wins: Readonly<Partial<Record<Colour, number>>>;
  readonly computerWins: number;
}

/** Which table of which cup a match is. `round` and `table` count from 0. */
export interface CupLabel {
  readonly id: string;
  /** Where the cup's own message is. */
  readonly channelId: string;
  readonly round: number;
  readonly table: number;
  readonly isFinal: boolean;
  /** Computers play every seat to the end, because the round's time is up or everybody is away. */
  readonly isTakenOver?: true;
}

/** How much of a match a person played themselves. */
export interface OwnPlay {
  /** The rounds in which they made a decision. */
  readonly rounds: number;
  /** Planned moves are among them. Pushes that they chose to leave to the computer count neither here nor below. */
  readonly decisions: number;
  /** The decisions that a computer made for them, because they were late, away or gone. */
  readonly substituted: number;
  /** They were away, and had not asked to end, when other players ended the match. */
  readonly endedWithout: boolean;
}

/** The facts that an outcome needs beside the match. They are stored at its end, so that it never changes. */
export interface Basis {
  /** Which rules decide the outcome. */
  readonly rules: 2 | 3;
  /** In the order of `match.people`. */
  readonly people: readonly OwnPlay[];
  /** It was stopped by something that its players had no say in, such as a ruling. */
  readonly isVoid?: true;
}

interface BaseMatch extends Place {
  readonly id: string;
  readonly createdAt: number;
  readonly endedAt: number | null;
  readonly status: Status;
  readonly stopReason: StopReason | null;
  /** Rises whenever the position changes. Buttons carry it, so that a click on an old one is refused. */
  readonly version: number;
  /** Rises with every change until the match is over. The presenter compares it with the one that it has shown. */
  readonly revision: number;
  readonly options: MatchOptions;
  /** The first is the host. */
  readonly people: readonly Person[];
  readonly timer: Timer | null;
  /** Missing while the match is open, and if it ended under the first rules, which looked only at the position. */
  readonly basis?: Basis;
}

/** People and computers hold the seats. */
export interface TableMatch extends BaseMatch {
  readonly kind: 'table';
  /** When the host last did something in the lobby. */
  readonly hostActiveAt: number;
  /** The match whose Rematch button opened this one. */
  readonly rematchOf: string | null;
  readonly invitation: Invitation | null;
  /** The score before this match. */
  readonly series: Series | null;
  /** The match that was opened for those who found this lobby full. */
  readonly nextTableId: string | null;
  readonly cup: CupLabel | null;
  /** Null while the match is a lobby. */
  readonly game: Game | null;
}

/** Nobody holds a seat, and the channel votes on every action. `people` is just the one who started it, if anybody did. */
export interface RunMatch extends BaseMatch {
  readonly kind: 'run';
  readonly game: Game;
  readonly run: Run;
}

export type Match = TableMatch | RunMatch;

export type StartedMatch = Match & { readonly game: Game };

export const isStarted = <M extends Match>(match: M): match is M & { readonly game: Game } =>
  match.game !== null;
export const isOpen = ({ status }: Match): boolean => status !== 'finished' && status !== 'closed';

export const personIn = (match: Match, userId: string | null | undefined): Person | undefined =>
  match.people.find((person) => person.userId === userId);

export const cupOf = (match: Match): CupLabel | null => (match.kind === 'table' ? match.cup : null);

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
