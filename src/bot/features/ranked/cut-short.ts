import { z } from 'zod';
import type { Seeker } from '../../../community/ranked/places.ts';
import { serverOfTap } from '../../../matches/board-tokens.ts';
import { isOpen } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { SECOND } from '../../../platform/clock.ts';
import type { JobType } from '../../../platform/jobs/job.ts';
import type { Jobs } from '../../../platform/jobs/jobs.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { ShownMessage } from '../../boards/tokens.ts';
import { wordsFor } from '../../messages/words.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';
import type { InOrder } from '../../requests/in-order.ts';
import { STOP_WAITING } from './buttons.ts';
import type { Results } from './results.ts';
import { startScreen } from './start-screen.ts';
import type { WaitingMessages, WaitingNeeds } from './waiting-messages.ts';

const messageSchema = z.object({
  user: z.object({ userId: z.string(), name: z.string() }),
  place: z.object({ serverId: z.string(), channelId: z.string() }),
  language: z.string(),
  token: z.object({ route: z.string(), expiresAt: z.number() }),
  /** Set for an offer of a rematch. */
  rematchOf: z.string().nullable(),
});

const tapSchema = z.object({
  /** The message that answers the tap. */
  answer: messageSchema,
  wantsPlace: z.boolean(),
  /** The waiting message that they had before. */
  before: messageSchema.optional(),
});

type Message = z.infer<typeof messageSchema>;
type Tap = z.infer<typeof tapSchema>;

const FINISH_TAP: JobType<Tap> = { name: 'finish-ranked-tap', parseData: (json) => tapSchema.parse(json) };
/** Nearly every tap is done by then, and has cancelled its job. */
const FINISH_AFTER = 2 * SECOND;

export type CutShortNeeds = WaitingNeeds & {
  readonly jobs: Pick<Jobs, 'cancel'>;
  readonly matches: Pick<Matches, 'find' | 'boardsOf'>;
  readonly presenter: Pick<Presenter, 'resync' | 'displayOf'>;
};

/**
 * A tap that takes or gives up a place changes both a message and the database, and a crash can come between the two.
 * So it is noted first. A note that is left over leads to a look at what its messages say, which is then made true.
 */
export class CutShortTaps {
  constructor(
    private readonly needs: CutShortNeeds,
    private readonly waiting: WaitingMessages,
    private readonly results: Results,
    taps: InOrder,
  ) {
    needs.jobs.handle(FINISH_TAP, {
      run: async (_subject, tap) => {
        await taps.run(tap.answer.user.userId, () => this.#finish(tap));
        return null;
      },
    });
  }

  /** `wanted` is the place that `handle` is to take, if any. */
  async guard(
    seeker: Seeker,
    wanted: { readonly rematchOf: string | null } | null,
    handle: () => Promise<unknown>,
  ): Promise<void> {
    const { store, jobs, clock, shards, ranked } = this.needs;
    const { userId } = seeker.user;
    const subject = `${userId} ${seeker.token.expiresAt}`;
    const data = {
      answer: { ...seeker, rematchOf: wanted?.rematchOf ?? null },
      wantsPlace: wanted !== null,
      before: await ranked.placeOf(userId),
    };
    const owner = { serverId: serverOfTap(shards, seeker.place) };
    const dueAt = clock.now() + FINISH_AFTER;
    await store.write((db) => jobs.schedule(db, FINISH_TAP, { subject, owner, dueAt, data }), false);
    await handle();
    await store.write((db) => jobs.cancel(db, FINISH_TAP, subject), false);
  }

  async #finish({ answer, wantsPlace, before }: Tap): Promise<void> {
    const place = await this.needs.ranked.placeOf(answer.user.userId);
    // A later tap has the last word.
    await this.#mend(answer, wantsPlace && (!place || place.token.route === before?.token.route));
    if (before) await this.#mend(before, false);
    for (const matchId of [answer.rematchOf, before?.rematchOf]) if (matchId) this.results.refresh(matchId);
  }

  async #mend(message: Message, wantsPlace: boolean): Promise<void> {
    const { ranked, tokens } = this.needs;
    const { userId } = message.user;
    const shown = await tokens.read(message.token);
    if (!shown || (await this.#goesToBoard(message, shown)) || !isWaiting(shown)) return;
    if ((await ranked.placeOf(userId))?.messageId === shown.id) return;

    const seeker = { ...message, messageId: shown.id };
    if (wantsPlace && (await this.#takesPlace(seeker, message.rematchOf))) return;
    if (await this.#goesToBoard(message, shown)) return;
    const { type } = await ranked.statusOf(userId);
    const words = wordsFor(message.language);
    const offerNews = wantsPlace ? 'ranked-news.no-rematch' : 'ranked-news.withdrawn';
    const news = words(message.rematchOf ? offerNews : 'ranked-news.left');
    await tokens.withMessage(userId, message.token, async (edits) =>
      type === 'free' ? edits.edit(await startScreen(this.needs, words, userId, news)) : edits.delete(),
    );
  }

  async #takesPlace(seeker: Seeker, rematchOf: string | null): Promise<boolean> {
    const { ranked } = this.needs;
    // Somebody who has been forgotten since must not be stored again.
    if ((await ranked.statusOf(seeker.user.userId)).type === 'unnamed') return false;
    await this.waiting.add(seeker, rematchOf ? 'offer' : 'unknown');
    const { type } = await (rematchOf ? ranked.rematch(seeker, rematchOf) : ranked.join(seeker));
    const hasPlace = type === 'waiting' || type === 'offering';
    if (!hasPlace) await this.waiting.remove(seeker.user.userId);
    return hasPlace;
  }

  /** Whether the message is the board of their latest game. It becomes that if the board has none yet. */
  async #goesToBoard({ user: { userId }, place, token }: Message, shown: ShownMessage): Promise<boolean> {
    const { ranked, matches, presenter, shards } = this.needs;
    const matchId = await ranked.lastGameOf(userId);
    const match = matchId === null ? null : await matches.find(matchId);
    const board = match && (await matches.boardsOf(match.id)).find(({ viewerId }) => viewerId === userId);
    if (!match || !board) return false;
    const messageId = (await presenter.displayOf(board.id)).copy?.messageId;
    if (messageId) return messageId === shown.id;
    const showsGame = shown.buttonIds.includes(MATCH_SCREEN.buttons.help.id(match.id));
    if (!showsGame && !(isOpen(match) && isWaiting(shown))) return false;
    const tapped = { serverId: serverOfTap(shards, place), userId, token };
    await presenter.resync(board.id, { type: 'adopt', messageId: shown.id, tapped });
    return true;
  }
}

const isWaiting = ({ buttonIds }: ShownMessage): boolean => buttonIds.includes(STOP_WAITING.id());
