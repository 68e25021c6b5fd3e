import type { Bulletin } from '../../community/host/bulletin.ts';
import { editableBoards } from '../../matches/queries/boards.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Shards } from '../../platform/cluster/shards.ts';
import { type JobType, jobType, type NextStep } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import { bringJobsForward } from '../../platform/store/queries/jobs.ts';
import type { Store } from '../../platform/store/store.ts';
import type { Presenter } from './presenter.ts';

/** A process has this job from when a line is put up until it is off all of its boards again. */
const SHOW_BULLETIN: JobType = { ...jobType('show-bulletin'), isPaced: true };
const BOARDS_A_STEP = 8;

export interface BulletinRoundsSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly shards: Shards;
  readonly jobs: Jobs;
  readonly bulletin: Bulletin;
  readonly presenter: Pick<Presenter, 'displayOf' | 'resync'>;
  /** Whether the bot is on this server. */
  isMember(serverId: string): boolean;
}

/**
 * A board that changes gets the host's line, or loses it, with that change. This goes round the others. After a restart
 * it begins again, which costs no request for a board that is up to date.
 */
export class BulletinRounds {
  #round: { readonly text: string | null; readonly left: string[] } | null = null;
  #followed: string | undefined;

  constructor(private readonly setup: BulletinRoundsSetup) {
    setup.jobs.handle(SHOW_BULLETIN, { run: () => this.#step() });
  }

  /** Call it at the start, and whenever the stored line may have changed. */
  async follow(): Promise<void> {
    const { store, clock, shards, jobs, bulletin } = this.setup;
    await bulletin.load();
    const { key, text } = bulletin;
    if (key === this.#followed) return;
    this.#round = null;
    await store.write((db) =>
      this.#followed === undefined && text === null
        ? bringJobsForward(db, shards, SHOW_BULLETIN.name, clock.now())
        : jobs.schedule(db, SHOW_BULLETIN, jobs.forThisProcess(null)),
    );
    this.#followed = key;
  }

  async #step(): Promise<NextStep> {
    const { clock, jobs, bulletin } = this.setup;
    const { text } = bulletin;
    if (this.#round?.text !== text) this.#round = { text, left: await this.#boardIds() };
    const { left } = this.#round;
    const edits = await Promise.all(left.slice(0, BOARDS_A_STEP).map((id) => this.#update(id)));
    left.splice(0, BOARDS_A_STEP);
    // The step itself has counted as one.
    jobs.pace.use(Math.max(0, edits.filter(Boolean).length - 1));
    if (left.length > 0) return { dueAt: clock.now(), data: null };
    return text === null ? null : { dueAt: clock.now() + Math.max(0, bulletin.timeLeft), data: null };
  }

  async #boardIds(): Promise<string[]> {
    const { store, shards, isMember } = this.setup;
    const boards = await store.read((db) => editableBoards(db, shards));
    return boards.flatMap(({ id, serverId, reach }) => (reach === 'token' || isMember(serverId) ? id : []));
  }

  /** Whether it took a request. */
  async #update(id: string): Promise<boolean> {
    const { presenter } = this.setup;
    const before = await presenter.displayOf(id);
    if (before.blocked) return false;
    await presenter.resync(id, { type: 'outdated' });
    const after = await presenter.displayOf(id);
    return after.blocked || after.digest !== before.digest || after.copy?.digest !== before.copy?.digest;
  }
}
