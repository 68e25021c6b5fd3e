import { type APIMessage, SnowflakeUtil } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Matches } from '../../matches/matches.ts';
import { isAsleep } from '../../matches/runs/run.ts';
import { atMost } from '../../platform/cache-bound.ts';
import { type Clock, SECOND } from '../../platform/clock.ts';
import type { Presenter } from '../boards/presenter.ts';
import type { EventTasks } from './event-tasks.ts';

/** So many short messages push half of a board off a phone's screen. */
const BURIED_BY = 5;
const SHORTEST_STAY = 10 * SECOND;
/** The slower the run, the longer its board stays in one place, or it would be at the bottom of a busy chat all day. */
const MOST_MOVES_A_BALLOT = 20;

export interface TalkSetup {
  readonly clock: Clock;
  readonly tasks: EventTasks;
  readonly matches: Pick<Matches, 'openIn'>;
  readonly presenter: Pick<Presenter, 'whenIdle' | 'displayOf' | 'resync'>;
}

interface Heard {
  /** The newest messages' ids. */
  ids: string[];
  isChecking: boolean;
}

/**
 * Posts the board of a run anew when people's talk has buried it. A run that sleeps or is paused stays where it is.
 * What was heard is kept in memory, so after a restart the count begins again.
 */
export class Talk {
  readonly #heard = new LRUCache<string, Heard>(atMost(20_000));

  constructor(private readonly setup: TalkSetup) {}

  hear({ id, channel_id: channelId }: Pick<APIMessage, 'id' | 'channel_id'>): void {
    const heard = this.#heard.get(channelId) ?? { ids: [], isChecking: false };
    heard.ids = [...heard.ids, id].slice(-BURIED_BY);
    this.#heard.set(channelId, heard);
    if (heard.ids.length < BURIED_BY || heard.isChecking) return;
    heard.isChecking = true;
    this.setup.tasks.run(() => this.#check(channelId, heard));
  }

  async #check(channelId: string, heard: Heard): Promise<void> {
    let wait = 0;
    try {
      wait = await this.#follow(channelId, heard);
    } finally {
      heard.isChecking = wait > 0;
    }
    if (wait > 0) this.setup.tasks.runAfter(wait, () => this.#check(channelId, heard));
  }

  /** How long to wait before asking again, or 0. */
  async #follow(channelId: string, heard: Heard): Promise<number> {
    const { matches, presenter, clock } = this.setup;
    const match = await matches.openIn(channelId);
    if (match?.kind !== 'run' || match.status !== 'playing' || isAsleep(match)) {
      heard.ids = [];
      return 0;
    }
    await presenter.whenIdle(match.id);
    const { messageId, blocked } = await presenter.displayOf(match.id);
    // Discord's ids rise with time.
    heard.ids = messageId && !blocked ? heard.ids.filter((id) => BigInt(id) > BigInt(messageId)) : [];
    if (!messageId || heard.ids.length < BURIED_BY) return 0;
    const stay = Math.max(SHORTEST_STAY, match.run.voteMs / MOST_MOVES_A_BALLOT);
    const wait = SnowflakeUtil.timestampFrom(messageId) + stay - clock.now();
    if (wait > 0) return wait;
    heard.ids = [];
    await presenter.resync(match.id, { type: 'repost', reply: null });
    return 0;
  }
}
