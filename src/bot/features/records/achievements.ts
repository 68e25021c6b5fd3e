import type { User } from '../../../matches/match.ts';
import { ACHIEVEMENTS, type Achievement } from '../../../records/achievements/rules.ts';
import type { Records } from '../../../records/records.ts';
import { required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { pageButtons, pageLine, pageOf, show } from '../../interactions/kit.ts';
import { userName } from '../../messages/names.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_ACHIEVEMENTS, OPEN_SOLO } from '../../screens.ts';

const A_PAGE = 8;

export const achievementsCount = (words: Words, earned: readonly Achievement[]): string =>
  `🎖️ ${words('achievements-count', { count: earned.length, of: ACHIEVEMENTS.length })}`;

/** Those that are earned come first. */
function achievementsView(
  words: Words,
  { userId, name }: User,
  earned: readonly Achievement[],
  wanted: number,
): View {
  const all = [...new Set([...earned, ...ACHIEVEMENTS])];
  const paging = pageOf(all, A_PAGE, wanted);
  const listed = paging.shown.flatMap((id) => {
    const title = words(`achievement.${id}`);
    return [
      earned.includes(id) ? `✅ **${title}**` : `▫️ ${title}`,
      smallPrint(words(`achievement-for.${id}`)),
    ];
  });
  return {
    content: lines(
      `${achievementsCount(words, earned)} · ${userName(words, name)}`,
      ...listed,
      pageLine(words, paging),
    ),
    components: rows([
      ...pageButtons(words, paging, (page) => OPEN_ACHIEVEMENTS.id(page, userId), {
        previous: words('button-replay-previous'),
      }),
      button(OPEN_SOLO.id(), words('button-solo.ladder')),
    ]),
  };
}

export const achievementsFeature = (records: Records): Feature => ({
  worksAnywhere: true,
  buttons: [
    OPEN_ACHIEVEMENTS.onClick(async (click, page, whose) => {
      const userId = whose ?? click.user.userId;
      // Others see them only where they can see that person's stats.
      const name =
        userId === click.user.userId
          ? click.user.name
          : required(await records.nameOf(click.place.serverId, userId));
      await show(
        click,
        achievementsView(click.words, { userId, name }, await records.achievements(userId), page),
      );
    }),
  ],
});
