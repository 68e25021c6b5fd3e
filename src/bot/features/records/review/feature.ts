import { retryGame } from '../../../../practice/ladder/new-games.ts';
import type { PrivateGames } from '../../../../practice/ladder/private-games.ts';
import { decisionsOf } from '../../../../practice/review/review.ts';
import type { Reviewer } from '../../../../practice/review/reviewer.ts';
import { positionAt } from '../../../../records/replays/replay.ts';
import { UnknownButton } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import type { Click } from '../../../interactions/request.ts';
import { askerOf } from '../../../interactions/request.ts';
import { showInPlace } from '../../../interactions/show-in-place.ts';
import { button, rows } from '../../../messages/view.ts';
import { OPEN_REPLAY, OPEN_REVIEW } from '../../../screens.ts';
import type { GameScreens } from '../../solo/game-screens.ts';
import { REVIEW_PAGE, type Source, TRY_AGAIN } from './buttons.ts';
import { type Subject, type SubjectNeeds, subjectOf } from './subject.ts';
import { progressText, reviewView } from './view.ts';

type Needs = SubjectNeeds & {
  readonly reviewer: Reviewer;
  readonly privateGames: Pick<PrivateGames, 'begin'>;
  readonly gameScreens: Pick<GameScreens, 'viewOf'>;
};

export function reviewFeature(needs: Needs): Feature {
  const { reviewer, privateGames, gameScreens } = needs;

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
  async function show(click: Click, source: Source, id: string, page: number | null): Promise<void> {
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
    await (known && page !== null ? showInPlace(click, view) : responder.privately(view));
  }

  return {
    worksAnywhere: true,
    buttons: [
      OPEN_REVIEW.onClick((click, source, id) => show(click, source, id, null)),
      REVIEW_PAGE.onClick(show),
      TRY_AGAIN.onClick(async (click, source, id, ply) => {
        const subject = await find(click, source, id);
        if (!subject) return;
        const { game, own, seats, strips } = subject;
        if (!own.includes(ply)) throw new UnknownButton();
        const retry = await privateGames.begin((random) =>
          retryGame(click.user.userId, positionAt(game, ply), seats, strips, random),
        );
        await click.responder.privately(await gameScreens.viewOf(click.words, retry));
      }),
    ],
  };
}
