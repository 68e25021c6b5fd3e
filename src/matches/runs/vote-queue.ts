import { setImmediate } from 'node:timers/promises';
import { type Action, parseAction } from '../../engine/action.ts';
import type { Store } from '../../platform/store/store.ts';
import { isBoundElsewhere } from '../heists/voters.ts';
import { isOpen, type Match, type Proposal, type RunMatch } from '../match.ts';
import type { Decision, Matches } from '../matches.ts';
import { findVotes, topVoters } from '../queries/votes.ts';
import type { Refusal } from '../refusal.ts';
import { type Cast, type Counted, countVotes, isAccepted } from './count-votes.ts';
import type { Posted } from './post-proposal.ts';
import { findProposal } from './proposals.ts';

export interface VoteResult {
  readonly outcome: Counted['outcome'] | Refusal;
  readonly posted?: Posted;
  readonly match: Match | null;
}

interface QueuedVote {
  readonly vote: Cast;
  readonly origin: unknown;
  resolve(result: VoteResult): void;
  reject(error: unknown): void;
}

const VOTES_A_TRANSACTION = 200;

/** Takes the votes of community runs. Those that arrive together share one transaction, and so one disk sync. */
export class VoteQueue {
  readonly #queues = new Map<string, QueuedVote[]>();

  constructor(
    private readonly store: Store,
    private readonly matches: Matches,
  ) {}

  /** Resolves once the vote is stored or refused. If it is accepted, `origin` is among the change's origins. */
  cast(matchId: string, channelId: string, vote: Cast, origin?: unknown): Promise<VoteResult> {
    const key = `${channelId} ${matchId}`;
    return new Promise((resolve, reject) => {
      const queue = this.#queues.get(key) ?? [];
      queue.push({ vote, origin, resolve, reject });
      if (this.#queues.has(key)) return;
      this.#queues.set(key, queue);
      void this.#drain(matchId, channelId, queue, () => this.#queues.delete(key));
    });
  }

  /** What this person has voted for in the open ballot. */
  async voteOf({ id, run }: RunMatch, userId: string): Promise<Action | null> {
    const [vote] = await this.store.read((db) => findVotes(db, id, [userId]));
    return (vote?.ballot === run.ballot && vote.action && parseAction(vote.action)) || null;
  }

  /** The open proposal that this person backs. */
  async backedBy({ id, run }: RunMatch, userId: string): Promise<Proposal | undefined> {
    const [vote] = await this.store.read((db) => findVotes(db, id, [userId]));
    return findProposal(run, vote?.proposal);
  }

  isBoundElsewhere(match: RunMatch, userId: string, now: number): Promise<boolean> {
    return this.store.read((db) => isBoundElsewhere(db, match, userId, now));
  }

  /** Those who voted most often. */
  topVoters(matchId: string, limit: number) {
    return this.store.read((db) => topVoters(db, matchId, limit));
  }

  async #drain(matchId: string, channelId: string, queue: QueuedVote[], onEmpty: () => void): Promise<void> {
    while (queue.length > 0) {
      await setImmediate();
      const batch = queue.splice(0, VOTES_A_TRANSACTION);
      try {
        await this.#count(matchId, channelId, batch);
      } catch (error) {
        // The votes still queued would meet the same failure, after their clicks have timed out.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    }
    onEmpty();
  }

  async #count(matchId: string, channelId: string, batch: readonly QueuedVote[]): Promise<void> {
    let outcomes: Counted[] = [];
    // Filled inside the transaction, which is where it turns out which votes count.
    const origins: unknown[] = [];
    const count: Decision = async (current, context, db) => {
      if (!isOpen(current)) return 'match-over';
      if (current.kind !== 'run') return 'not-a-run';
      if (current.status === 'paused')
        return current.stopReason === 'paused-by-moderator' ? current.stopReason : 'paused';
      const counted = await countVotes(
        db,
        current,
        batch.map(({ vote }) => vote),
        context,
      );
      outcomes = counted.outcomes;
      const accepted = batch.filter((_, i) => isAccepted(outcomes[i]?.outcome));
      origins.splice(0, origins.length, ...accepted.map(({ origin }) => origin));
      return counted.next;
    };
    const { match, refusal } = await this.matches.change(matchId, channelId, count, origins);
    for (const [i, { resolve }] of batch.entries())
      resolve({ match, ...((!refusal && outcomes[i]) || { outcome: refusal ?? 'illegal' }) });
  }
}
