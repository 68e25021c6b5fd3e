import { setImmediate } from 'node:timers/promises';
import { topVoters } from '../../store/queries/votes.ts';
import type { Store } from '../../store/store.ts';
import { isOpen, isRun, type Match } from '../match.ts';
import type { Matches } from '../matches.ts';
import type { Refusal } from '../refusal.ts';
import { countVotes, type Vote, type VoteOutcome } from './count-votes.ts';

export interface Receipt {
  readonly outcome: VoteOutcome | Refusal;
  readonly match: Match | null;
}

interface Waiting {
  readonly vote: Vote;
  resolve(receipt: Receipt): void;
  reject(error: unknown): void;
}

const VOTES_A_TRANSACTION = 200;

/** Takes the votes of community runs. Those that arrive together share one transaction, and so one disk sync. */
export class VoteQueue {
  readonly #queues = new Map<string, Waiting[]>();

  constructor(
    private readonly store: Store,
    private readonly matches: Matches,
  ) {}

  /** Resolves once the vote is stored or refused. */
  cast(matchId: string, channelId: string, vote: Vote): Promise<Receipt> {
    const key = `${channelId} ${matchId}`;
    return new Promise((resolve, reject) => {
      const queue = this.#queues.get(key) ?? [];
      queue.push({ vote, resolve, reject });
      if (this.#queues.has(key)) return;
      this.#queues.set(key, queue);
      void this.#drain(matchId, channelId, queue, () => this.#queues.delete(key));
    });
  }

  /** Those who voted most often. */
  credits(matchId: string, limit: number) {
    return this.store.read((db) => topVoters(db, matchId, limit));
  }

  async #drain(matchId: string, channelId: string, queue: Waiting[], onEmpty: () => void): Promise<void> {
    while (queue.length > 0) {
      await setImmediate();
      const batch = queue.splice(0, VOTES_A_TRANSACTION);
      try {
        await this.#count(matchId, channelId, batch);
      } catch (error) {
        // Those behind would wait for the same failure, past the time that Discord gives a click.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    }
    onEmpty();
  }

  async #count(matchId: string, channelId: string, batch: readonly Waiting[]): Promise<void> {
    let outcomes: VoteOutcome[] = [];
    const { match, refusal } = await this.matches.change(matchId, channelId, async (current, context, db) => {
      if (!isOpen(current)) return 'match-over';
      if (!isRun(current)) return 'not-a-run';
      if (current.status === 'paused') return 'paused';
      const counted = await countVotes(
        db,
        current,
        batch.map(({ vote }) => vote),
        context,
      );
      outcomes = counted.outcomes;
      return counted.next;
    });
    for (const [i, { resolve }] of batch.entries())
      resolve({ match, outcome: refusal ?? outcomes[i] ?? 'illegal' });
  }
}
