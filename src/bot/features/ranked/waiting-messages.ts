import type { Seeker, Waiter } from '../../../community/ranked/places.ts';
import { isOpen, rankedOf } from '../../../matches/match.ts';
import type { MatchChange, Matches } from '../../../matches/matches.ts';
import { SECOND } from '../../../platform/clock.ts';
import { owns, type Shards } from '../../../platform/cluster/shards.ts';
import { jobType, type NextStep } from '../../../platform/jobs/job.ts';
import type { Jobs } from '../../../platform/jobs/jobs.ts';
import type { Store } from '../../../platform/store/store.ts';
import type { Tokens } from '../../boards/tokens.ts';
import { wordsFor } from '../../messages/words.ts';
import { switchedOffView } from '../../requests/ranked-lead.ts';
import type { Calls } from './calls.ts';
import { type Headcount, headcountOf, isTrueOf } from './headcount.ts';
import type { Results } from './results.ts';
import { type StartNeeds, startScreen } from './start-screen.ts';
import { waitingText } from './views.ts';

const RECOUNT = jobType('recount-waiting');
const RECOUNT_EVERY = 2 * SECOND;
const EDITS_A_RECOUNT = 20;
/** Somebody who has waited for less than this is still looking. */
const LOOKS_AWAY_AFTER = 10 * SECOND;

export interface WaitingNeeds extends StartNeeds {
  readonly store: Store;
  readonly shards: Shards;
  readonly jobs: Pick<Jobs, 'handle' | 'schedule' | 'forThisProcess'>;
  readonly matches: Pick<Matches, 'onChange'>;
  readonly tokens: Tokens;
}

interface Shown {
  readonly seeker: Seeker;
  readonly at: number;
  /** An offer of a rematch counts nobody. After a restart it is not known what a message says. */
  readonly others: Headcount | 'offer' | 'unknown';
}

/** Keeps this process's waiting messages true until they become boards, or their places end. */
export class WaitingMessages {
  /** By user. */
  readonly #shown = new Map<string, Shown>();
  #hasLoaded = false;

  constructor(
    private readonly needs: WaitingNeeds,
    private readonly calls: Calls,
    private readonly results: Results,
  ) {
    needs.jobs.handle(RECOUNT, { run: () => this.#recountAll() });
    needs.ranked.onPlaceEnded((place, why) => this.#onEnd(place, why));
    needs.matches.onChange((change) => this.#onChange(change));
  }

  /** Call it before the place is taken, since a game can follow at once. */
  async add(seeker: Seeker, others: Shown['others']): Promise<void> {
    const { store, jobs, clock } = this.needs;
    this.#shown.set(seeker.user.userId, { seeker, others, at: clock.now() });
    const job = { ...jobs.forThisProcess(null), dueAt: this.#nextRecount() };
    await store.write((db) => jobs.schedule(db, RECOUNT, job), false);
  }

  /** Resolves when no edit of ours can still reach the person's waiting message. */
  remove(userId: string): Promise<void> {
    this.#shown.delete(userId);
    return this.needs.tokens.whenSent(userId);
  }

  /** For a server that has switched ranked play off. */
  async closeOn(serverId: string): Promise<void> {
    const { ranked, tokens } = this.needs;
    for (const { user, place, language, token, rematchOf } of await ranked.waiters()) {
      const { userId } = user;
      if (place.serverId !== serverId || (await ranked.leave(userId)).type === 'playing') continue;
      this.#shown.delete(userId);
      const view = switchedOffView(wordsFor(language));
      await tokens.withMessage(userId, token, (message) => message.edit(view));
      if (rematchOf) this.results.refresh(rematchOf);
    }
  }

  /** On the beat, so that a stream of arrivals neither puts it off nor brings it on. */
  #nextRecount(): number {
    return (Math.floor(this.needs.clock.now() / RECOUNT_EVERY) + 1) * RECOUNT_EVERY;
  }

  async #recountAll(): Promise<NextStep> {
    const { ranked, clock } = this.needs;
    if (!this.#hasLoaded) await this.#load();
    const others = (await ranked.countWaiting()) - 1;
    const untrue: [string, Shown][] = [];
    for (const [userId, shown] of this.#shown) {
      if (shown.seeker.token.expiresAt <= clock.now()) this.#shown.delete(userId);
      else if (untrue.length < EDITS_A_RECOUNT && isUntrue(shown, others)) untrue.push([userId, shown]);
    }
    await Promise.all(untrue.map(([userId, shown]) => this.#recount(userId, shown, Math.max(0, others))));
    return this.#shown.size > 0 ? { dueAt: this.#nextRecount(), data: null } : null;
  }

  async #load(): Promise<void> {
    for (const seeker of await this.needs.ranked.waiters()) {
      const { userId } = seeker.user;
      if (!this.#shown.has(userId))
        this.#shown.set(userId, { seeker, at: 0, others: seeker.rematchOf ? 'offer' : 'unknown' });
    }
    this.#hasLoaded = true;
  }

  async #recount(userId: string, shown: Shown, count: number): Promise<void> {
    const { ranked, tokens, clock } = this.needs;
    const { token, language } = shown.seeker;
    const next = { ...shown, others: headcountOf(count) };
    const isDone = await tokens.withMessage(userId, token, async (message) => {
      const [place, computer] = await Promise.all([ranked.placeOf(userId), ranked.computerFor(userId)]);
      if (this.#shown.get(userId) !== shown) return;
      if (place?.token.route === token.route) {
        this.#shown.set(userId, next);
        const wait = { others: next.others, computer, lapsesAt: place.lapsesAt };
        return message.amend({ content: waitingText(wordsFor(language), wait) });
      }
      // Their place may be about to be stored, or the news of their game on its way from another process.
      const { type } = await ranked.statusOf(userId);
      if (clock.now() - shown.at < LOOKS_AWAY_AFTER || type === 'playing') return;
      this.#shown.delete(userId);
      const isForgotten = type === 'unnamed';
      if (isForgotten) await message.delete();
    });
    if (!isDone && this.#shown.get(userId) === next) this.#shown.set(userId, { ...shown, others: 'unknown' });
  }

  async #onEnd({ user: { userId }, token, language, rematchOf }: Waiter, why: 'lapsed' | 'moved') {
    if (this.#shown.get(userId)?.seeker.token.route === token.route) this.#shown.delete(userId);
    const words = wordsFor(language);
    const news = words(rematchOf ? 'ranked-news.offer-lapsed' : 'ranked-news.lapsed');
    await this.needs.tokens.withMessage(userId, token, async (message) =>
      why === 'moved' ? message.delete() : message.edit(await startScreen(this.needs, words, userId, news)),
    );
    if (rematchOf) this.results.refresh(rematchOf);
  }

  #onChange({ match, boards }: MatchChange): void {
    const { shards, clock } = this.needs;
    if (!rankedOf(match) || !isOpen(match)) return;
    for (const board of boards) {
      const shown = board.viewerId === null ? undefined : this.#shown.get(board.viewerId);
      if (!shown) continue;
      this.#shown.delete(shown.seeker.user.userId);
      if (owns(shards, board.serverId) && clock.now() - shown.at >= LOOKS_AWAY_AFTER)
        this.calls.call(shown.seeker, board);
    }
  }
}

const isUntrue = ({ others: said }: Shown, others: number): boolean =>
  said === 'unknown' || (said !== 'offer' && !isTrueOf(said, others));
