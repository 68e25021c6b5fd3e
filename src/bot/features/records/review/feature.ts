import type { Practice } from '../../../../practice/ladder/practice.ts';
import { decisionsOf } from '../../../../practice/review/review.ts';
import type { Reviewer } from '../../../../practice/review/reviewer.ts';
import { positionAt } from '../../../../records/replays/replay.ts';
import { UnknownButton } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { show } from '../../../interactions/kit.ts';
import type { Click } from '../../../interactions/request.ts';
import { askerOf } from '../../../interactions/request.ts';
import { button, rows } from '../../../messages/view.ts';
import { InOrder } from '../../../requests/in-order.ts';
import type { MatchRequests } from '../../../requests/match-requests.ts';
import { OPEN_REPLAY, OPEN_REVIEW } from '../../../screens.ts';
import { REVIEW_PAGE, type Source, TRY_AGAIN } from './buttons.ts';
import { type Subject, type SubjectNeeds, subjectOf } from './subject.ts';
import { progressText, reviewView } from './view.ts';

type Needs = SubjectNeeds & {
  readonly reviewer: Reviewer;
  readonly practice: Pick<Practice, 'retry'>;
  readonly requests: Pick<MatchRequests, 'showBoard'>;
};

export function reviewFeature(needs: Needs): Feature {
  const { reviewer, practice, requests } = needs;
  const taps = new InOrder();

  /** Null after a refusal. */
  async function find(click: Click, source: Source, id: string): Promise<Subject | null> {
    const subject = await subjectOf(needs, click, source, id);
    if (typeof subject !== 'string' && 'content' in subject) {
      await click.responder.privately(subject);
      return null;
    }
    if (typeof subject !== 'string' && decisionsOf(subject).length > 0) return subject;
    const refusal = typeof subject === 'string' ? subject : 'no-decisions';
    await click.responder.privately({
      content: click.words(`review-refusal.${refusal}`),
      components: rows([
        refusal === 'no-decisions' &&
          source === 'match' &&
          button(OPEN_REPLAY.id(id), click.words('button-replay')),
      ]),
    });
    return null;
  }

  /** Nothing is stored: after a restart the review is worked out again, and comes out the same. */
  async function showPage(click: Click, source: Source, id: string, page: number | null): Promise<void> {
    const { responder, user, words } = click;
    const subject = await find(click, source, id);
    if (!subject) return;
    const key = `${source} ${id} ${subject.isCrowd ? '' : user.userId}`;
    const known = reviewer.known(key);
    if (!known) await responder.showProgress(progressText(words, 0));
    const review =
      known ??
      (await reviewer.review(
        key,
        subject,
        (done) => responder.showProgress(progressText(words, done)),
        askerOf(click),
      ));
    const view = await reviewView(words, { source, id, subject, review }, page ?? 0);
    await (known && page !== null ? show(click, view) : responder.privately(view));
  }

  return {
    worksAnywhere: true,
    buttons: [
      OPEN_REVIEW.onClick((click, source, id) => showPage(click, source, id, null)),
      REVIEW_PAGE.onClick(showPage),
      TRY_AGAIN.onClick(async (click, source, id, ply) => {
        const subject = await find(click, source, id);
        if (!subject) return;
        const { match, game, own } = subject;
        if (!own.includes(ply)) throw new UnknownButton();
        const moment = { match, ply, position: positionAt(game, ply) };
        await taps.run(click.user.userId, async () => {
          const retry = await practice.retry(click.user, moment, click.words.language);
          // In a new message, so that the review stays.
          await requests.showBoard({ ...click, isPrivate: false } as Click, retry.id);
        });
      }),
    ],
  };
}
