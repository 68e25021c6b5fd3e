import { seatsOf } from '../../../engine/position.ts';
import { holderOf, practiceOf, type StartedMatch, type User } from '../../../matches/match.ts';
import { winnersOf } from '../../../matches/outcome.ts';
import type { Practice } from '../../../practice/ladder/practice.ts';
import { STAGE_NAMES, type StageName, stageOf } from '../../../practice/ladder/stages.ts';
import type { Stars } from '../../../practice/ladder/stars.ts';
import type { Records } from '../../../records/records.ts';
import { drawableName } from '../../../render/raster/names.ts';
import { earnedButton, earnedIn, earnedLines } from '../../messages/earned.ts';
import { boardPicture } from '../../messages/game/board-picture.ts';
import { headlineOf } from '../../messages/game/picture-words.ts';
import { starLines } from '../../messages/game/stars.ts';
import { lineupOf, seatBadge, userName, withShortNames } from '../../messages/names.ts';
import { nameWithin } from '../../messages/phone-lines.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_REVIEW, OPEN_SOLO, REMATCH } from '../../screens.ts';
import { PLAY_STAGE, SHARE_STAGE, SHOW_STAGE } from './buttons.ts';
import { cardOf, rivalsText, stageNumber, stageUpload, starsText } from './stage-view.ts';

/** In pixels. */
const NAME_WIDTH = 110;

function stageButtons(words: Words, match: StartedMatch, stage: StageName, hasWon: boolean) {
  const next = hasWon && STAGE_NAMES[stageNumber(stage)];
  return [
    next && button(SHOW_STAGE.id(next), words('button-solo.next'), { style: 'green' }),
    button(PLAY_STAGE.id(stage), words('button-solo.again'), { style: hasWon ? 'grey' : 'green' }),
    hasWon &&
      button(SHARE_STAGE.id(match.id), words('button-daily-share'), {
        disabled: practiceOf(match)?.isShared,
      }),
  ];
}

function endingOf(words: Words, match: StartedMatch): string {
  const lineup = withShortNames(lineupOf(match), (name) => nameWithin(name, NAME_WIDTH));
  const leaver = seatsOf(lineup.rules).find((seat) => {
    const holder = holderOf(match, seat);
    return holder?.presence === 'left' && holder.newsAt === match.version;
  });
  return (
    headlineOf(words, lineup, winnersOf(match)) ??
    (leaver === undefined
      ? words('result-ended')
      : words('solo-gave-up', { who: seatBadge(words, lineup, leaver) }))
  );
}

/** The result of a match that belongs to no server. It takes the board's place, so it is short and keeps the picture. */
export async function serverlessResultView(
  { records, practice }: { readonly records: Pick<Records, 'achievements'>; readonly practice: Practice },
  match: StartedMatch,
  words: Words,
): Promise<View> {
  const { id, version } = match;
  const stage = stageOf(match);
  const stars = stage ? await practice.starsOf(match) : 0;
  const earned = await earnedIn(records, match);
  return {
    content: lines(
      `**${endingOf(words, match)}**`,
      ...(stage ? starLines(words, stage, stars).map(smallPrint) : []),
      ...earnedLines(words, match, earned),
    ),
    files: [await boardPicture(words, match, version)],
    components: rows(stage ? stageButtons(words, match, stage, stars > 0) : [], [
      button(OPEN_REVIEW.id('private', id), words('button-review.open')),
      practiceOf(match)
        ? button(OPEN_SOLO.id(), words('button-solo.ladder'))
        : button(REMATCH.id(id), words('button-rematch'), { style: 'green' }),
      earnedButton(words, match, earned),
    ]),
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
