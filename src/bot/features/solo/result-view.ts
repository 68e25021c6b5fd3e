import type { Seat } from '../../../engine/position.ts';
import type { User } from '../../../matches/match.ts';
import { starsOfGame } from '../../../practice/ladder/results.ts';
import { STAGE_NAMES, type StageName } from '../../../practice/ladder/stages.ts';
import type { Records } from '../../../records/records.ts';
import { drawableName } from '../../../render/raster/names.ts';
import { endingOf, lineupOfReplay } from '../../messages/game/replay-text.ts';
import { seatBadge, userName, withShortNames } from '../../messages/names.ts';
import { nameWithin } from '../../messages/phone-lines.ts';
import { earnedLine } from '../../messages/record-texts.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_REVIEW, OPEN_SOLO } from '../../screens.ts';
import { PLAY_STAGE, SHARE_STAGE, SHOW_STAGE } from './buttons.ts';
import { DUEL_AGAIN } from './duel/buttons.ts';
import { gamePicture, type ShownGame } from './shown-game.ts';
import { cardOf, rivalsText, stageNumber, stageUpload, starLines, starsText } from './stage-view.ts';

/** In pixels. */
const NAME_WIDTH = 110;
const MOST_ACHIEVEMENTS = 10;

function stageButtons(words: Words, { game }: ShownGame, stage: StageName, hasWon: boolean) {
  const next = hasWon && STAGE_NAMES[stageNumber(stage)];
  return [
    next && button(SHOW_STAGE.id(next), words('button-solo.next'), { style: 'green' }),
    button(PLAY_STAGE.id(stage), words('button-solo.again'), { style: hasWon ? 'grey' : 'green' }),
    hasWon && button(SHARE_STAGE.id(game.id), words('button-daily-share'), { disabled: game.isShared }),
  ];
}

export async function resultView(
  records: Pick<Records, 'achievements'>,
  words: Words,
  shown: ShownGame,
): Promise<View> {
  const { game, replay } = shown;
  const { id, stage, kind, status, seats, quitterId } = game;
  const lineup = withShortNames(lineupOfReplay(replay), (name) => nameWithin(name, NAME_WIDTH));
  const badgeOf = (userId: string | null) =>
    seatBadge(words, lineup, seats.findIndex((seat) => seat.userId === userId) as Seat);
  const stars = status === 'finished' ? starsOfGame(game, replay) : 0;
  const earned = [];
  for (const userId of new Set(seats.flatMap((seat) => seat.userId ?? [])))
    earned.push(
      earnedLine(
        words,
        await records.achievements(userId, id),
        kind === 'duel' ? badgeOf(userId) : null,
        MOST_ACHIEVEMENTS,
      ),
    );
  return {
    content: lines(
      `**${quitterId ? words('solo-gave-up', { who: badgeOf(quitterId) }) : endingOf(words, replay, lineup)}**`,
      ...(stage ? starLines(words, stage, stars).map(smallPrint) : []),
      ...earned,
    ),
    files: [await gamePicture(words, shown, null)],
    components: rows(stage ? stageButtons(words, shown, stage, stars > 0) : [], [
      button(OPEN_REVIEW.id('private', id), words('button-review.open')),
      kind === 'duel'
        ? button(DUEL_AGAIN.id(id), words('button-rematch'), { style: 'green' })
        : button(OPEN_SOLO.id(), words('button-solo.ladder')),
    ]),
  };
}

export async function sharedStageView(
  words: Words,
  { game, replay }: ShownGame,
  stage: StageName,
  user: User,
): Promise<View> {
  const stars = starsOfGame(game, replay);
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
      round: replay.last.round,
    }),
    files: [picture],
    components: rows([button(OPEN_SOLO.id(), words('button-solo.try'), { style: 'blue' })]),
  };
}
