import { RIVALS } from '../../../computers/rivals.ts';
import { type Ladder, openStages, totalStars } from '../../../practice/ladder/ladder.ts';
import { STAGE_NAMES, type StageName, stageNamed } from '../../../practice/ladder/stages.ts';
import { countStars, type Stars } from '../../../practice/ladder/stars.ts';
import { toPngAsync } from '../../../render/raster/png.ts';
import { layOutStage, type StagePicture } from '../../../render/solo/stage.ts';
import { starLines } from '../../messages/game/stars.ts';
import { button, lines, menu, rows, smallPrint, type Upload, type View } from '../../messages/view.ts';
import { listOf, type Words } from '../../messages/words.ts';
import { OPEN_ACHIEVEMENTS, OPEN_TUTORIAL, SHOW_BOARD } from '../../screens.ts';
import { PICK_STAGE, PLAY_STAGE } from './buttons.ts';

const STAR_INDEXES = [0, 1, 2];

export const stageNumber = (stage: StageName): number => STAGE_NAMES.indexOf(stage) + 1;

/** "3. Leapfrog", with a full stop that Discord could take for a list at the start of a line. */
const stageTitle = (words: Words, stage: StageName): string =>
  `${stageNumber(stage)}. ${words(`stage-title.${stage}`)}`;

export const starsText = (stars: Stars): string => '★'.repeat(countStars(stars)).padEnd(3, '☆');

export const cardOf = (stage: StageName, stars: Stars) => ({
  rivals: stageNamed(stage).rivals.map((look) => ({ look, colour: RIVALS[look].colour })),
  stars: STAR_INDEXES.map((index) => index < countStars(stars)),
});

export function rivalsText(words: Words, stage: StageName): string {
  const names = stageNamed(stage).rivals.map((rival) => words(`rival.${rival}`));
  return names.length > 0 ? words('stage-against', { names: listOf(words, names) }) : words('stage-rescue');
}

export async function stageUpload({ look }: Words, picture: StagePicture): Promise<Upload> {
  const { above, title, below, stars } = picture;
  const description = [above, title, below, `★ ${stars.filter(Boolean).length}/3`].join(', ');
  return { name: 'stage.png', data: await toPngAsync(layOutStage({ ...picture, look })), description };
}

/** `retryId` is the user's latest unfinished retry. */
export async function stageView(
  words: Words,
  ladder: Ladder,
  stage: StageName,
  { isUnderWay, retryId }: { isUnderWay: boolean; retryId: string | undefined },
): Promise<View> {
  const open = openStages(ladder);
  const stars = ladder[stage] ?? 0;
  const total = words('stage-total', { stars: totalStars(ladder), most: 3 * STAGE_NAMES.length });
  const picture = await stageUpload(words, {
    ...cardOf(stage, stars),
    above: `${words('stage-number', { number: stageNumber(stage) })} · ${total}`,
    title: words(`stage-title.${stage}`),
    below: rivalsText(words, stage),
    ladder: STAGE_NAMES.map((name) => ({
      ...cardOf(name, ladder[name] ?? 0),
      state: name === stage ? 'current' : open.includes(name) ? 'open' : 'locked',
    })),
  });
  const choices = open.map((name) => ({
    value: name,
    label: `${stageTitle(words, name)} ${starsText(ladder[name] ?? 0)}`,
    default: name === stage,
  }));
  return {
    content: lines(
      words(`stage-lesson.${stage}`),
      ...starLines(words, stage, stars).map(smallPrint),
      isUnderWay && smallPrint(words('stage-waits')),
    ),
    files: [picture],
    components: rows(
      [menu(PICK_STAGE.id(), words('stage-pick'), choices)],
      [
        button(PLAY_STAGE.id(stage), words('button-solo.play'), { style: 'green' }),
        totalStars(ladder) === 0
          ? button(OPEN_TUTORIAL.id(), words('button-learn'))
          : button(OPEN_ACHIEVEMENTS.id(1, null), words('button-achievements')),
        retryId !== undefined && button(SHOW_BOARD.id(retryId), words('button-solo.retry')),
      ],
    ),
  };
}
