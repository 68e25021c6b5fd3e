import type { Action } from '../../../../engine/action.ts';
import type { Position } from '../../../../engine/position.ts';
import { isRoute, planMove } from '../../../../engine/route.ts';
import { rankedOf } from '../../../../matches/match.ts';
import { costOf, type Moment, REVIEW_STEPS, type Review } from '../../../../practice/review/review.ts';
import { positionAt } from '../../../../records/replays/replay.ts';
import type { PlannedMove } from '../../../../render/board/scene.ts';
import { pageButtons } from '../../../interactions/kit.ts';
import { pictureAsync } from '../../../messages/game/board-picture.ts';
import { choiceNameAt } from '../../../messages/game/choices.ts';
import { concessionText } from '../../../messages/game/clock-words.ts';
import { lineupOfReplay, percent, seatsOfReplay } from '../../../messages/game/replay-text.ts';
import { resultLineup, withPhoneNames } from '../../../messages/game/result-names.ts';
import { button, lines, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { rankedButton } from '../../../requests/ranked-lead.ts';
import { OPEN_SOLO } from '../../../screens.ts';
import { REVIEW_PAGE, type Source, TRY_AGAIN } from './buttons.ts';
import { whyText } from './reasons.ts';
import type { Subject } from './subject.ts';

export interface ShownReview {
  readonly source: Source;
  readonly id: string;
  readonly subject: Subject;
  readonly review: Review;
}

/** In points of the chance to win. Less than this is called even luck. */
const LEAST_LUCK = 5;

export const progressText = (words: Words, done: number): string =>
  `${words('review-progress')} ${'▰'.repeat(done).padEnd(REVIEW_STEPS, '▱')}`;

const momentsOf = ({ mistakes, best }: Review): Moment[] => [...mistakes, ...(best ? [best] : [])];

/** Leads to another game of the kind that was reviewed. */
function onwardButton(words: Words, { match }: Subject, isPrimary: boolean) {
  const look = { style: isPrimary ? 'blue' : 'grey' } as const;
  return rankedOf(match)
    ? rankedButton(words, look)
    : button(OPEN_SOLO.id(), words('button-solo.open'), look);
}

function summaryView(words: Words, { source, id, subject, review }: ShownReview): View {
  const { decisions, mistakes } = review;
  const luck = Math.round(100 * review.luck);
  const moments = momentsOf(review);
  const looked = words(subject.isCrowd ? 'review-looked.crowd' : 'review-looked.own', { count: decisions });
  const listed = momentsOf({ ...review, mistakes: mistakes.slice(0, 1) }).map((moment) =>
    words(costOf(moment) > 0 ? 'review-line.mistake' : 'review-line.best', {
      round: positionAt(subject.game, moment.ply).round,
      from: percent(moment.other.chance),
      to: percent(moment.played.chance),
    }),
  );
  return {
    content: lines(
      `### 🔎 ${mistakes.length > 0 ? words('review-mistakes', { count: mistakes.length }) : words('review-flawless')}`,
      concessionText(words, subject.match, resultLineup(subject.match)),
      ...listed,
      words(`review-luck.${Math.abs(luck) < LEAST_LUCK ? 'even' : luck > 0 ? 'good' : 'bad'}`, {
        points: Math.abs(luck),
      }),
      smallPrint(`${looked} ${words('review-note')}`),
    ),
    components: rows([
      moments.length > 0 &&
        button(REVIEW_PAGE.id(source, id, 1), words('button-review.show'), { style: 'blue' }),
      onwardButton(words, subject, moments.length === 0),
    ]),
  };
}

function arrowOf(position: Position, action: Action): PlannedMove[] {
  if (action.type !== 'move') return [];
  const route = planMove(position, action.pawn, action.direction);
  return isRoute(route) ? [{ pawn: action.pawn, from: route.from, to: route.to }] : [];
}

async function momentView(words: Words, shown: ShownReview, moment: Moment, page: number): Promise<View> {
  const { source, id, subject, review } = shown;
  const { ply, played, other, why } = moment;
  const position = positionAt(subject.game, ply);
  const isMistake = costOf(moment) > 0;
  const [better, worse] = isMistake ? [other, played] : [played, other];
  const lineup = withPhoneNames(lineupOfReplay(subject.game));
  const nameOf = (action: Action) => choiceNameAt(words, lineup, position, action);
  const describe = ({ action, chance }: Moment['played']) => ({
    choice: nameOf(action),
    chance: percent(chance),
  });
  const scene = {
    position,
    seats: seatsOfReplay(words, subject.game),
    events: [],
    mover: 'pawn' in better.action ? better.action.pawn : null,
    hint: better.action,
    plan: isMistake ? arrowOf(position, played.action) : [],
  };
  const isLast = page === momentsOf(review).length;
  const picture = await pictureAsync(
    words,
    scene,
    better.action.type === 'push' ? undefined : words('button-review.open'),
  );
  return {
    content: lines(
      `**${words(isMistake ? 'review-heading.mistake' : 'review-heading.best', { round: position.round, page })}**`,
      words('review-choice.played', describe(played)),
      words(isMistake ? 'review-choice.better' : 'review-choice.next', describe(other)),
      smallPrint(whyText(words, lineup, why, nameOf(better.action), nameOf(worse.action))),
    ),
    files: [picture],
    components: rows(
      [
        isMistake && button(TRY_AGAIN.id(source, id, ply), words('button-review.again'), { style: 'green' }),
        isLast && onwardButton(words, subject, !isMistake),
      ],
      // The summary is the pager's first page.
      pageButtons(
        words,
        { page: page + 1, pages: momentsOf(shown.review).length + 1 },
        (to) => REVIEW_PAGE.id(source, id, to - 1),
        {
          previous: words('button-replay-previous'),
        },
      ),
    ),
  };
}

/** A page past the end shows the summary. */
export async function reviewView(words: Words, shown: ShownReview, page: number): Promise<View> {
  const moment = momentsOf(shown.review)[page - 1];
  return moment ? momentView(words, shown, moment, page) : summaryView(words, shown);
}
