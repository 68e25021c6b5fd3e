import { EventEmitter } from 'node:events';
import type { Random } from '../engine/random.ts';
import type { Matches } from '../matches/matches.ts';
import { leavePushes } from '../matches/play/preferences.ts';
import {
  readPings,
  readTimeZone,
  usersWhoLeavePushes,
  writeLeavesPushes,
  writePings,
  writeTimeZone,
} from '../matches/queries/people.ts';
import type { Clock } from '../platform/clock.ts';
import { digestOf } from '../platform/digest.ts';
import type { Jobs } from '../platform/jobs/jobs.ts';
import type { Db } from '../platform/store/schema.ts';
import type { Store } from '../platform/store/store.ts';
import { afterCommit } from '../platform/store/transaction.ts';
import { newAlias } from '../records/alias.ts';
import {
  allUserIds,
  countQueuedMatches,
  openMatchesOf,
  readAskedAt,
  readForgottenPeople,
  writeForgottenPerson,
} from '../records/queries/forgetting.ts';
import { ERASE_TRACES, eraseTracesJob, scheduleErasing } from './erase-traces.ts';
import { beginForgetting, FORGET_USER, type Forgotten, forgetSome, forgottenAs } from './forget.ts';
import type { ForgottenPeople } from './forgotten.ts';
import { type OwnMatch, readOwnMatches } from './own-matches.ts';

/** A due time that no step of the clock can put off. */
const AT_ONCE = 0;

export interface AccountsSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly random: Random;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule' | 'forThisProcess'>;
  readonly matches: Pick<Matches, 'changeIn' | 'find' | 'firstBoardOf'>;
  readonly afterZoneChange: (db: Db, userId: string) => Promise<void>;
  /** End what could still add to a user's records, such as a puzzle that is being scored, so that those go with the rest. */
  readonly firstSteps: readonly ((db: Db, userId: string) => Promise<void>)[];
  /** Remove a user from other subjects' data, once they have left their matches. */
  readonly forgetSteps: readonly ((db: Db, userId: string, alias: string) => Promise<void>)[];
}

export interface Preferences {
  readonly pings: boolean;
  /** The computer chooses how their strips lie, in every match. */
  readonly leavesPushes: boolean;
  readonly timeZone: string | null;
}

/** What is stored about each user, across servers. */
export class Accounts {
  readonly #events = new EventEmitter<{ forgotten: [ForgottenPeople] }>();

  constructor(private readonly setup: AccountsSetup) {
    const { store, clock, jobs } = setup;
    jobs.handle(ERASE_TRACES, eraseTracesJob(store, clock));
    jobs.handle(FORGET_USER, {
      inTransaction: async (db, alias, stored) => {
        const data = stored ?? (await forgottenAs(db, alias));
        return data && (await this.#forgetSome(db, data, alias)) ? { dueAt: AT_ONCE, data } : null;
      },
    });
  }

  ownMatches(userId: string): Promise<OwnMatch[]> {
    const { store, matches, clock } = this.setup;
    return readOwnMatches(store, matches, userId, clock.now());
  }

  wantsPings(userId: string): Promise<boolean> {
    return this.setup.store.read((db) => readPings(db, userId));
  }

  setPings(userId: string, on: boolean): Promise<void> {
    return this.setup.store.write((db) => writePings(db, userId, on));
  }

  async preferences(userId: string): Promise<Preferences> {
    return {
      pings: await this.wantsPings(userId),
      leavesPushes: await this.alwaysLeavesPushes(userId),
      timeZone: await this.setup.store.read((db) => readTimeZone(db, userId)),
    };
  }

  setTimeZone(userId: string, zone: string | null): Promise<void> {
    return this.setup.store.write(async (db) => {
      await writeTimeZone(db, userId, zone);
      await this.setup.afterZoneChange(db, userId);
    });
  }

  async alwaysLeavesPushes(userId: string): Promise<boolean> {
    return (await this.setup.store.read((db) => usersWhoLeavePushes(db, [userId]))).length > 0;
  }

  /** A change applies to the user's open matches too, except one for which they have just made their own choice. */
  setAlwaysLeavesPushes(userId: string, on: boolean, exceptMatchId: string | null = null): Promise<void> {
    const { store, matches } = this.setup;
    return store.write(async (db) => {
      if ((await usersWhoLeavePushes(db, [userId])).length === Number(on)) return;
      const ids = (await openMatchesOf(db, userId)).flatMap(({ id }) => (id === exceptMatchId ? [] : id));
      // Sorted, so that two transactions that lock these matches cannot deadlock.
      for (const id of ids.sort())
        await matches.changeIn(db, id, null, (match, context) => leavePushes(match, userId, on, context));
      await writeLeavesPushes(db, userId, on);
    });
  }

  /** Removes a user's data from all servers. Returns how many of their past matches are left to a job. */
  forget(userId: string): Promise<number> {
    const { store, clock } = this.setup;
    const digest = digestOf(userId);
    return store.write(async (db) => {
      // Later than their last request even if the clock has gone back, or a restore would take it for that one.
      const askedAt = Math.max(clock.now(), ((await readAskedAt(db, digest)) ?? 0) + 1);
      await writeForgottenPerson(db, digest, askedAt);
      await this.#forgetIn(db, userId);
      afterCommit(db, () => this.#events.emit('forgotten', new Map([[digest, askedAt]])));
      return countQueuedMatches(db, userId);
    });
  }

  /** The listener must not throw. */
  onForgotten(listener: (people: ForgottenPeople) => void): void {
    this.#events.on('forgotten', listener);
  }

  forgotten(): Promise<ForgottenPeople> {
    return this.setup.store.read(readForgottenPeople);
  }

  /** Carries out requests that were made after this database was backed up. Returns how many people it found. */
  async forgetAgain(people: ForgottenPeople): Promise<number> {
    if (people.size === 0) return 0;
    const { store } = this.setup;
    const userIds = new Map([...(await store.read(allUserIds))].map((id) => [digestOf(id), id]));
    let found = 0;
    for (const [digest, askedAt] of people) {
      const userId = userIds.get(digest);
      found += await store.write(async (db) => {
        // Another process may have been quicker.
        if (!(await writeForgottenPerson(db, digest, askedAt)) || !userId) return 0;
        await this.#forgetIn(db, userId);
        return 1;
      });
    }
    return found;
  }

  /** How many past matches still name a user who asked to be forgotten. */
  leftToForget(userId: string): Promise<number> {
    return this.setup.store.read((db) => countQueuedMatches(db, userId));
  }

  async #forgetIn(db: Db, userId: string): Promise<void> {
    const { random, jobs, matches, firstSteps, forgetSteps } = this.setup;
    const alias = newAlias(random);
    for (const step of firstSteps) await step(db, userId);
    const forgotten = await beginForgetting(db, matches, userId, alias);
    for (const step of forgetSteps) await step(db, userId, alias);
    if (await this.#forgetSome(db, forgotten, alias))
      await jobs.schedule(db, FORGET_USER, {
        ...jobs.forThisProcess(forgotten),
        subject: alias,
        dueAt: AT_ONCE,
      });
  }

  async #forgetSome(db: Db, forgotten: Forgotten, alias: string): Promise<boolean> {
    const { store, jobs } = this.setup;
    if (await forgetSome(db, forgotten, alias)) return true;
    if (store.file) await scheduleErasing(db, jobs);
    return false;
  }
}
