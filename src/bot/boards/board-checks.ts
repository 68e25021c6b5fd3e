import type { Board } from '../../matches/boards.ts';
import type { Matches } from '../../matches/matches.ts';
import { closeAsGone } from '../../matches/play/end-match.ts';
import { openBoardsAfter } from '../../matches/queries/boards.ts';
import { type Clock, SECOND } from '../../platform/clock.ts';
import { type Shards, shareOf } from '../../platform/cluster/shards.ts';
import { cursorJobType, type NextStep } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Store } from '../../platform/store/store.ts';
import type { Channels } from '../discord/channels.ts';
import { failureOf } from '../discord/errors.ts';
import type { Presenter } from './presenter.ts';

/** For all processes together. It leaves most of Discord's 50 requests a second to the matches being played. */
const CHECKS_A_SECOND = 10;

/** Checks every open board, a batch at each step. Its data is the id of the last channel that it checked. */
const CHECK_BOARDS = cursorJobType('check-boards');

export interface BoardChecksSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly shards: Shards;
  readonly jobs: Jobs;
  readonly matches: Pick<Matches, 'change'>;
  readonly presenter: Pick<Presenter, 'displayOf' | 'resync'>;
  readonly channels: Pick<Channels, 'check'>;
  /** Whether the bot is on this server, and Discord has no outage there. */
  isAvailable(serverId: string): boolean;
}

/** Asks Discord whether boards and their channels still exist, for when we may have missed their deletion. */
export class BoardChecks {
  constructor(private readonly setup: BoardChecksSetup) {
    setup.jobs.handle(CHECK_BOARDS, { run: (_, lastChannelId) => this.#checkBatch(lastChannelId) });
  }

  scheduleAll(): Promise<void> {
    const { store, jobs } = this.setup;
    return store.write((db) => jobs.schedule(db, CHECK_BOARDS, jobs.forThisProcess('')));
  }

  async check({ id, matchId, channelId }: Board): Promise<void> {
    const { presenter, channels, matches } = this.setup;
    const { messageId, blocked } = await presenter.displayOf(id);
    if (blocked) await presenter.resync(id);
    if (!messageId) return;
    const failure = await channels.check(channelId, messageId).catch(failureOf);
    if (failure === 'message-gone') await presenter.resync(id, { type: 'deleted', messageId });
    if (failure === 'channel-gone') await matches.change(matchId, null, closeAsGone);
  }

  async #checkBatch(lastChannelId: string): Promise<NextStep<string>> {
    const { store, clock, shards, isAvailable } = this.setup;
    const checksASecond = CHECKS_A_SECOND * shareOf(shards);
    const size = Math.ceil(checksASecond);
    const batch = await store.read((db) => openBoardsAfter(db, shards, lastChannelId, size));
    const available = batch.filter(({ serverId }) => isAvailable(serverId));
    for (const board of available) await this.check(board);
    const last = batch[size - 1];
    const pause = Math.ceil((SECOND * available.length) / checksASecond);
    return last ? { dueAt: clock.now() + pause, data: last.channelId } : null;
  }
}
