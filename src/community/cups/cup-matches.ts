import { seatsOf } from '../../engine/position.ts';
import { basisOf } from '../../matches/basis.ts';
import { cupOf, isOpen, isStarted, type Match, type StartedMatch } from '../../matches/match.ts';
import type { Matches } from '../../matches/matches.ts';
import { DEFAULT_OPTIONS, withFormat } from '../../matches/options.ts';
import { compareAtCup, creditsInOrder, isDecided, outcomeOf } from '../../matches/outcome.ts';
import { addCupMatch } from '../../matches/play/continued-table.ts';
import { type CupSeating, steer } from '../../matches/play/cup-table.ts';
import { playedActionsOf } from '../../matches/storage/played-actions.ts';
import type { JobHandler } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { type Cup, entrantOf, type Table, type TableRef, tableAt } from './cup.ts';
import type { Cups } from './cups.ts';
import { STEER_TABLES } from './jobs.ts';
import { findCup } from './queries.ts';
import {
  type Attendance,
  instructionsOf,
  isToOpen,
  leaversAt,
  type MatchEnd,
  noteEnded,
  noteOpened,
} from './rules/tables.ts';

export interface CupMatchesSetup {
  readonly store: Store;
  readonly jobs: Pick<Jobs, 'handle'>;
  readonly cups: Pick<Cups, 'find' | 'change' | 'changeIn'>;
  readonly matches: Pick<Matches, 'add' | 'find' | 'change'>;
}

/** Ties a cup's tables to their matches. */
export class CupMatches {
  constructor(private readonly setup: CupMatchesSetup) {
    setup.jobs.handle(STEER_TABLES, { run: (id) => this.#steer(id).then(() => null) });
  }

  /** Starts a table's match in this channel. `old-table`: the table no longer waits for one. */
  open(cupId: string, ref: TableRef, channelId: string): Promise<Match | 'old-table' | 'channel-busy'> {
    const { store, cups, matches } = this.setup;
    return store.write(async (db) => {
      let outcome: Match | 'old-table' | 'channel-busy' = 'old-table';
      await cups.changeIn(db, cupId, null, async (cup, cupContext) => {
        const table = tableAt(cup, ref);
        if (!table || !isToOpen(cup, table)) return cup;
        const place = { serverId: cup.serverId, channelId };
        const match = await addCupMatch(db, matches, place, seatingOf(cup, table, ref), {
          lostMatchId: table.lostMatchId,
          random: cupContext.random,
        });
        outcome = match ?? 'channel-busy';
        return match ? noteOpened(cup, ref, channelId, match.id, cupContext) : cup;
      });
      return outcome;
    });
  }

  /** Tells a match's cup of its result, in the transaction that ends the match. */
  async noteResult(db: Db, match: StartedMatch): Promise<void> {
    const label = cupOf(match);
    if (!label) return;
    const end = {
      matchId: match.id,
      wasLost: match.stopReason === 'channel-gone' || match.stopReason === 'unseen',
      wasForfeited: match.stopReason === 'channel-gone' && !match.basis?.isVoid,
      order: orderOf(match),
      computers: computersOf(match),
      isWalkover: outcomeOf(match)?.isWalkover === true,
    };
    await this.setup.cups.changeIn(db, label.id, null, (cup, context) => noteEnded(cup, end, context));
  }

  /** The part that each person would be credited with if the table's match ended now. None before it opens. */
  async attendanceAt({ matchId }: Table): Promise<Attendance[]> {
    const { store, matches } = this.setup;
    const match = matchId && (await matches.find(matchId));
    if (!match || !isStarted(match)) return [];
    if (!isOpen(match)) return orderOf(match);
    const log = await store.read((db) => playedActionsOf(db, match.id));
    const settled = { ...match, status: 'closed', stopReason: 'settled' } as const;
    return orderOf({ ...settled, basis: basisOf(match, settled, log) });
  }

  /** Each match changes in a transaction of its own, since one that ends locks its cup in turn. */
  async #steer(cupId: string): Promise<void> {
    const { cups, matches } = this.setup;
    const cup = await cups.find(cupId);
    for (const { matchId, ...instruction } of cup ? instructionsOf(cup) : []) {
      const { match } = await matches.change(matchId, null, (before, context) =>
        steer(before, instruction, context),
      );
      // A damaged match is set aside without ending.
      if (!match)
        await cups.change(cupId, null, (now, context) =>
          noteEnded(now, { matchId, wasLost: true, order: null }, context),
        );
    }
  }
}

const orderOf = (match: StartedMatch): Attendance[] =>
  creditsInOrder(match).map(({ person, part, play, isOpponent }) => ({
    userId: person.userId,
    part,
    isOpponent,
    hadNoTurn: part === 'absent' && play?.substituted === 0,
  }));

/** The computers in seats of their own, and one that won in a person's. None unless the match came to a decision. */
function computersOf(match: StartedMatch): NonNullable<MatchEnd['computers']> {
  const outcome = outcomeOf(match);
  if (!outcome || !isDecided(outcome)) return [];
  const { seats, position } = match.game;
  const compare = compareAtCup(position, outcome);
  return seatsOf(position.rules)
    .filter((seat) => seats[seat]?.userId === null || outcome.computerWinners.includes(seat))
    .sort(compare)
    .map((seat) => ({
      seat,
      beatenBy: outcome.credits
        .filter((credit) => compare(credit.seat, seat) < 0)
        .map(({ person }) => person.userId),
    }));
}

function seatingOf(cup: Cup, table: Table, ref: TableRef): CupSeating {
  const { id, format, pace, channelId } = cup;
  return {
    label: {
      id,
      channelId,
      round: ref.round,
      table: ref.table,
      isFinal: cup.rounds[ref.round]?.isFinal ?? false,
    },
    options: withFormat({ ...DEFAULT_OPTIONS, pace, seats: 4, speed: 'quick' }, format),
    ...leaversAt(cup, table),
    seats: table.seats.map((userId) => (userId === null ? null : (entrantOf(cup, userId) ?? null))),
  };
}

/** The handler of `RELEASE_TABLES`. */
export const releaseTables = (store: Store, matches: Pick<Matches, 'openIdsOn' | 'change'>): JobHandler => ({
  async run(cupId) {
    const row = await store.read((db) => findCup(db, cupId));
    for (const id of row ? await matches.openIdsOn(row.guild_id) : [])
      await matches.change(id, null, (match, context) =>
        cupOf(match)?.id === cupId
          ? steer(match, { state: 'play', leavers: [], removed: [] }, context)
          : match,
      );
    return null;
  },
});
