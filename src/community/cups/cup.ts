import type { Place, User } from '../../matches/match.ts';
import type { Pace, TableFormat } from '../../matches/options.ts';

export const TABLE_SIZE = 4;
export const FEWEST_ENTRANTS = 2;
export const MOST_ENTRANTS = 256;
export const MEDALS = 3;
export const LONGEST_NAME = 40;

/** `points`: qualifying rounds for everybody, then a final. `knockout`: the best two of each table go on. */
export const SYSTEMS = ['points', 'knockout'] as const;
export type System = (typeof SYSTEMS)[number];

/** What the organiser chooses. */
export interface CupChoices {
  /** Null for the usual name, in the server's language. */
  readonly name: string | null;
  readonly system: System;
  readonly format: TableFormat;
  readonly pace: Pace;
  /** Null for a cup that a moderator starts. */
  readonly startsAt: number | null;
  readonly isWeekly: boolean;
}

export interface Entrant extends User {
  /** `withdrawn`: they left or missed a match, and may come back. `removed`: they may not. */
  readonly status: 'in' | 'withdrawn' | 'removed';
}

export interface Score {
  readonly userId: string;
  readonly points: number;
  /** They did not play the match themselves to its end. That gives no points, and no place in the next round of a knockout. */
  readonly missed: boolean;
  /** They missed its end, but had played enough of it that beating them means something. */
  readonly wasRival?: true;
}

export interface TableResult {
  /** `position`: the match was cut short, and counts as it stood. `unplayed`: it could not be held. Neither is its players' fault. */
  readonly by: 'play' | 'position' | 'moderator' | 'unplayed';
  /** The best first. Computers have none. */
  readonly scores: readonly Score[];
  /** Only in a small cup: the computers, the best first, each `behind` so many of the people who are placed. */
  readonly computers?: readonly { readonly seat: number; readonly behind: number }[] | undefined;
  /** Only in a small cup: the win was claimed from people who had hardly played. */
  readonly isWalkover?: true | undefined;
}

export interface Table {
  /** In turn order, a user's id or null for a computer. */
  readonly seats: readonly (string | null)[];
  /** Rises when the table is played again. */
  readonly attempt: number;
  /** Where it is played. Both are null until its match opens. */
  readonly channelId: string | null;
  readonly matchId: string | null;
  readonly result: TableResult | null;
  /** The match that was lost with its thread, from which the next one goes on. */
  readonly lostMatchId?: string | undefined;
  /** How many threads this game has lost. */
  readonly losses?: number | undefined;
}

export interface Round {
  readonly isFinal: boolean;
  readonly tables: readonly Table[];
}

/**
 * What happens at `at`. `call`: the entrants are told that the cup is about to start. `round`: the next round begins.
 * `cap`: computers finish the round's matches; it counts from the last table to open.
 * `overdue`: any table that is still open counts as unplayed.
 * `expire`: the cup is called off.
 */
export interface CupTimer {
  readonly kind: 'call' | 'round' | 'cap' | 'overdue' | 'expire';
  /** Outages before this time have already been added to `at`. */
  readonly since: number;
  readonly at: number;
}

/** `no-tables`: Discord let none of a round's tables open. `lost-threads`: one table keeps losing its thread. */
export type PauseReason = 'moderator' | 'no-tables' | 'lost-threads';
/**
 * Why a cup ended without a champion. `missed-start`: the bot was down at the time. `no-rival`: fewer than two played.
 * `no-final`: too few were left for one. `final-missed`: nobody played it to its end. `final-unplayed`: it could not be held.
 */
export type CallOffReason =
  | 'moderator'
  | 'too-few'
  | 'idle'
  | 'missed-start'
  | 'channel-gone'
  | 'banned'
  | 'no-rival'
  | 'no-final'
  | 'final-missed'
  | 'final-unplayed';

/** The places of a finished cup. They are stored, so that later rules change no title. */
export interface Podium {
  /** How the final got its result. `no-final`: the leader of the standings was the only one left. */
  readonly wonBy: TableResult['by'] | 'no-final';
  /**
   * The best first. A `place` counts from 1, and skips a computer's and a medal that nobody earned. Whoever never played
   * has none.
   */
  readonly places: readonly { readonly userId: string; readonly place: number }[];
}

/** Something that a moderator did, for everybody to see. `round` and `table` count from 0. */
export type Ruling =
  | { readonly type: 'remove'; readonly userId: string }
  | { readonly type: 'settle' | 'replay'; readonly round: number; readonly table: number };

export interface Cup extends Place, CupChoices {
  readonly id: string;
  readonly createdAt: number;
  readonly endedAt: number | null;
  /** Rises with every change. */
  readonly revision: number;
  readonly status: 'sign-up' | 'playing' | 'finished' | 'called-off';
  readonly callOffReason: CallOffReason | null;
  readonly podium: Podium | null;
  /** `timer` is the one that the pause interrupted. */
  readonly pause: { readonly reason: PauseReason; readonly at: number; readonly timer: CupTimer } | null;
  readonly timer: CupTimer | null;
  /** In the order in which they joined. */
  readonly entrants: readonly Entrant[];
  /** Fixed when the cup starts. A knockout has none. */
  readonly qualifyingRounds: number;
  readonly rounds: readonly Round[];
  /** The cup's matches that have not ended, including any whose table has been settled or restarted. */
  readonly openMatches: readonly string[];
  readonly rulings: readonly Ruling[];
}

/** A try at one table. It is out of date once the table is played again or the next round begins. */
export interface TableRef {
  readonly round: number;
  readonly table: number;
  readonly attempt: number;
}

export const isOpenCup = ({ status }: Cup): boolean => status === 'sign-up' || status === 'playing';

export const entrantOf = ({ entrants }: Cup, userId: string): Entrant | undefined =>
  entrants.find((entrant) => entrant.userId === userId);

export const isRemoved = (cup: Cup, userId: string): boolean => entrantOf(cup, userId)?.status === 'removed';

export const activeEntrants = ({ entrants }: Cup): Entrant[] =>
  entrants.filter(({ status }) => status === 'in');

export const peopleAt = ({ seats }: Table): string[] => seats.filter((userId) => userId !== null);

/** Those who did not miss a table's match, best first. */
export const placedAt = ({ result }: Table): string[] =>
  (result?.scores ?? []).flatMap(({ userId, missed }) => (missed ? [] : userId));

/** Undefined too if a computer won. */
export const championOf = ({ podium }: Cup): string | undefined =>
  podium?.places.find(({ place }) => place === 1)?.userId;

/** The tables of the latest round. */
export const currentTables = ({ rounds }: Cup): (Table & { readonly ref: TableRef })[] =>
  (rounds.at(-1)?.tables ?? []).map((table, index) => ({
    ref: { round: rounds.length - 1, table: index, attempt: table.attempt },
    ...table,
  }));

export type CurrentTable = ReturnType<typeof currentTables>[number];

/** The table of the final, once it is drawn. */
export const finalOf = (cup: Cup): CurrentTable | undefined =>
  cup.rounds.at(-1)?.isFinal ? currentTables(cup)[0] : undefined;

/** Somebody's table in the latest round. */
export const tableOf = (cup: Cup, userId: string): CurrentTable | undefined =>
  currentTables(cup).find(({ seats }) => seats.includes(userId));

export function tableAt(cup: Cup, { round, table, attempt }: TableRef): Table | undefined {
  const found = round === cup.rounds.length - 1 ? cup.rounds[round]?.tables[table] : undefined;
  return found?.attempt === attempt ? found : undefined;
}

export function withTable(cup: Cup, { round, table }: TableRef, changes: Partial<Table>): Cup {
  const change = (tables: readonly Table[]) =>
    tables.map((before, index) => (index === table ? { ...before, ...changes } : before));
  return {
    ...cup,
    rounds: cup.rounds.map((before, index) =>
      index === round ? { ...before, tables: change(before.tables) } : before,
    ),
  };
}

export const withStatus = (cup: Cup, userId: string, status: Entrant['status']): Cup => ({
  ...cup,
  entrants: cup.entrants.map((entrant) => (entrant.userId === userId ? { ...entrant, status } : entrant)),
});

/** Why a cup was left unchanged. Each has its text in the language files. */
export type CupRefusal =
  | 'unknown-cup'
  | 'channel-has-cup'
  | 'too-many-cups'
  | 'cup-over'
  | 'cup-full'
  | 'already-entered'
  | 'not-entered'
  | 'removed'
  | 'entry-closed'
  | 'too-few'
  | 'already-started'
  | 'not-started'
  | 'paused'
  | 'not-paused'
  | 'no-break'
  | 'old-table'
  | 'table-changed'
  | 'after-ruling'
  | 'own-cup'
  | 'own-table';
