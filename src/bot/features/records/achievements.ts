import { isStarted, type StartedMatch, type User } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { ACHIEVEMENTS, type Achievement } from '../../../records/achievements/rules.ts';
import type { Records } from '../../../records/records.ts';
import { required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { pageButtons, pageLine, pageOf, show } from '../../interactions/kit.ts';
import { nameInResult } from '../../messages/game/result-names.ts';
import { userName } from '../../messages/names.ts';
import { phoneName } from '../../messages/phone-lines.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { type Earned, earnedIn } from '../../requests/earned.ts';
import { NEW_ACHIEVEMENTS, OPEN_ACHIEVEMENTS, OPEN_SOLO } from '../../screens.ts';
import { STATS_PAGE } from './buttons.ts';

const A_PAGE = 8;

export const achievementsCount = (words: Words, earned: readonly Achievement[]): string =>
  words('achievements-count', { count: earned.length, of: ACHIEVEMENTS.length });

/** Those that are earned come first. */
function achievementsView(
  words: Words,
  { userId, name }: User,
  earned: readonly Achievement[],
  wanted: number,
  hasStats: boolean,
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
      `${userName(words, phoneName(name))}: ${achievementsCount(words, earned)}`,
      ...listed,
      pageLine(words, paging),
    ),
    components: rows(
      pageButtons(words, paging, (page) => OPEN_ACHIEVEMENTS.id(page, userId), {
        previous: words('button-replay-previous'),
        nextStyle: 'blue',
      }),
      [
        hasStats && button(STATS_PAGE.id(userId, 'main'), words('button-stats-back')),
        button(OPEN_SOLO.id(), words('button-solo.ladder'), {
          style: paging.page === paging.pages ? 'blue' : 'grey',
        }),
      ],
    ),
  };
}

function newAchievementsView(
  words: Words,
  match: StartedMatch,
  earned: readonly Earned[],
  wanted: number,
): View {
  const paging = pageOf(earned, A_PAGE - 1, wanted);
  const listed = paging.shown.flatMap(({ person, achievement }, index) => [
    match.people.length > 1 &&
      person &&
      person !== paging.shown[index - 1]?.person &&
      `${nameInResult(words, match, person)}:`,
    `🎖️ **${words(`achievement.${achievement}`)}**`,
    smallPrint(words(`achievement-for.${achievement}`)),
  ]);
  return {
    content: lines(`### ${words('achievements-new.heading')}`, ...listed, pageLine(words, paging)),
    components: rows([
      ...pageButtons(words, paging, (page) => NEW_ACHIEVEMENTS.id(match.id, page), { nextStyle: 'blue' }),
      button(OPEN_ACHIEVEMENTS.id(1, null), words('button-all-achievements'), {
        style: paging.page === paging.pages ? 'blue' : 'grey',
      }),
    ]),
  };
}

export const achievementsFeature = (records: Records, matches: Pick<Matches, 'find'>): Feature => ({
  worksAnywhere: true,
  buttons: [
    OPEN_ACHIEVEMENTS.onClick(async (click, page, whose) => {
      const userId = whose ?? click.user.userId;
      const nameHere = await records.nameOf(click.place.serverId, userId);
      // Others see them only where they can see that person's stats.
      const name = userId === click.user.userId ? click.user.name : required(nameHere);
      const earned = await records.achievements(userId);
      await show(click, achievementsView(click.words, { userId, name }, earned, page, nameHere !== null));
    }),
    NEW_ACHIEVEMENTS.onClick(async (click, id, page) => {
      const { words, user, responder } = click;
      const match = await matches.find(id);
      const earned = match && isStarted(match) ? await earnedIn(records, match, user.userId) : [];
      // The match may have been deleted since, or its people forgotten.
      const view =
        match && isStarted(match) && earned.length > 0
          ? newAchievementsView(words, match, earned, page)
          : achievementsView(words, user, await records.achievements(user.userId), 1, false);
      await (page === 0 ? responder.privately(view) : show(click, view));
    }),
  ],
});
