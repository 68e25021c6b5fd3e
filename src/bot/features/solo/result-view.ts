import { seatsOf } from '../../../engine/position.ts';
import { holderOf, practiceOf, type StartedMatch, type User } from '../../../matches/match.ts';
import { winnersOf } from '../../../matches/outcome.ts';
import type { Practice } from '../../../practice/ladder/practice.ts';
import { STAGE_NAMES, type StageName, stageOf } from '../../../practice/ladder/stages.ts';
import { hasStar, type Stars } from '../../../practice/ladder/stars.ts';
import type { Records } from '../../../records/records.ts';
import { drawableName } from '../../../render/raster/names.ts';
import { boardPicture } from '../../messages/game/board-picture.ts';
import { concessionText } from '../../messages/game/clock-words.ts';
import { headlineOf } from '../../messages/game/picture-words.ts';
import { scoreLine } from '../../messages/game/score-line.ts';
import { starLines } from '../../messages/game/stars.ts';
import { lineupOf, seatBadge, userName, withShortNames } from '../../messages/names.ts';
import { nameWithin } from '../../messages/phone-lines.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { earnedButton, earnedIn, earnedLines } from '../../requests/earned.ts';
import { rankedButton } from '../../requests/ranked-lead.ts';
import { OPEN_REVIEW, OPEN_SOLO, OPEN_TUTORIAL, REMATCH } from '../../screens.ts';
import { PLAY_FRIEND, PLAY_STAGE, SHARE_STAGE, SHOW_STAGE } from './buttons.ts';
import { cardOf, rivalsText, stageNumber, stageUpload, starsText } from './stage-view.ts';

/** In pixels. */
const NAME_WIDTH = 110;

/** One green button says what to do next. Share is in the last row, where a second tap on an arrow cannot land. */
function stageRows(
  words: Words,
  match: StartedMatch,
  stage: StageName,
  hasWon: boolean,
  more: ReturnType<typeof earnedButton>,
) {
  const next = hasWon && STAGE_NAMES[stageNumber(stage)];
  const isFirst = stage === STAGE_NAMES[0];
  const again = button(PLAY_STAGE.id(stage), words('button-solo.again'), {
    style: hasWon ? 'grey' : 'green',
  });
  const friend = button(PLAY_FRIEND.id(), words('button-solo.friend'), {
    style: hasWon && !next ? 'green' : 'grey',
  });
  const lessons = button(OPEN_TUTORIAL.id(), words('button-solo.lessons'));
  const ladder = button(OPEN_SOLO.id(), words('button-solo.ladder'));
  if (!hasWon)
    return [
      [again, lessons],
      [reviewButton(words, match), friend, ladder],
      [rankedButton(words), more],
    ];
  const share = button(SHARE_STAGE.id(match.id), words('button-daily-share'), {
    disabled: practiceOf(match)?.isShared,
  });
  return [
    [next && button(SHOW_STAGE.id(next), words('button-solo.next'), { style: 'green' }), friend],
    [reviewButton(words, match), again, isFirst ? lessons : ladder],
    [share, rankedButton(words), more],
  ];
}

const reviewButton = (words: Words, { id }: StartedMatch) =>
  button(OPEN_REVIEW.id('private', id), words('button-review.open'));

const otherRow = (words: Words, match: StartedMatch) => [
  reviewButton(words, match),
  practiceOf(match)
    ? button(OPEN_SOLO.id(), words('button-solo.ladder'))
    : button(REMATCH.id(match.id), words('button-rematch'), { style: 'green' }),
];

/** What to aim at next. Somebody who loses the first stage needs the rules more than a star. */
function adviceOn(words: Words, stage: StageName, stars: Stars): string | undefined {
  if (stars === 0) return stage === STAGE_NAMES[0] ? words('solo-try-lessons') : undefined;
  return starLines(words, stage, stars).find((_, index) => !hasStar(stars, index));
}

const shortLineupOf = (match: StartedMatch) =>
  withShortNames(lineupOf(match), (name) => nameWithin(name, NAME_WIDTH));

function endingOf(words: Words, match: StartedMatch): string {
  const lineup = shortLineupOf(match);
  const leaver = seatsOf(lineup.rules).find((seat) => {
    const holder = holderOf(match, seat);
    return holder?.presence === 'left' && holder.newsAt === match.version;
  });
  return (
    headlineOf(words, lineup, winnersOf(match)) ??
    (leaver === undefined
      ? words('result-ended')
      : words(match.stopReason === 'out-of-time' ? 'conceded.out-of-time' : 'solo-gave-up', {
          who: seatBadge(words, lineup, leaver),
          round: match.game.position.round,
        }))
  );
}

/** The result of a match that belongs to no server. It takes the board's place, so it is short and keeps the picture. */
export async function serverlessResultView(
  {
    records,
    practice,
  }: { readonly records: Pick<Records, 'achievements' | 'lifetimeScore'>; readonly practice: Practice },
  match: StartedMatch,
  words: Words,
): Promise<View> {
  const { version } = match;
  const stage = stageOf(match);
  const stars = stage ? await practice.starsOf(match) : 0;
  const earned = await earnedIn(records, match);
  const remark = stage ? adviceOn(words, stage, stars) : concessionText(words, match, shortLineupOf(match));
  const more = earnedButton(words, match, earned);
  return {
    content: lines(
      `**${endingOf(words, match)}**${stars > 0 ? ` ${starsText(stars)}` : ''}`,
      remark && smallPrint(remark),
      scoreLine(words, match, await records.lifetimeScore(match)),
      ...earnedLines(words, match, earned),
    ),
    files: [await boardPicture(words, match, version)],
    components: stage
      ? rows(...stageRows(words, match, stage, stars > 0, more))
      : rows([...otherRow(words, match), more]),
  };
}

export async function sharedStageView(
  words: Words,
  match: StartedMatch,
  stage: StageName,
  stars: Stars,
  user: User,
): Promise<View> {
  const title = words(`stage-title.${stage}`);
  const picture = await stageUpload(words, {
    ...cardOf(stage, stars),
    above: `${words('stage-number', { number: stageNumber(stage) })} · ${title}`,
    title: drawableName(user.name, words('leaders-someone')),
    below: rivalsText(words, stage),
    ladder: [],
  });
  return {
    content: words('solo-shared', {
      who: userName(words, user.name),
      title,
      stars: starsText(stars),
      round: match.game.position.round,
    }),
    files: [picture],
    components: rows([button(OPEN_SOLO.id(), words('button-solo.try'), { style: 'blue' })]),
  };
}
