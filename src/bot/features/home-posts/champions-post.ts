import { DAY } from '../../../clock.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import type { Title } from '../../../records/champions.ts';
import type { HeistRank } from '../../../records/heists.ts';
import { ranksPeople } from '../../../records/leaderboards.ts';
import type { Champions } from '../../../records/recaps.ts';
import type { Records } from '../../../records/records.ts';
import { type Champion, renderChampions } from '../../../render/posters/champions.ts';
import { drawableName } from '../../../render/raster/names.ts';
import { dateRangeText } from '../../messages/number-text.ts';
import { withNamesInLine } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import { button, clipped, DISCORD_LIMITS, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { leaderboardPageId } from '../leaderboard/buttons.ts';
import { scoreWords } from '../leaderboard/standing-text.ts';
import { QUICK_LOBBY } from '../new-match/buttons.ts';

export interface ChampionsPostNeeds {
  readonly records: Pick<Records, 'recaps'>;
}

const NAME_LENGTH = 32;

function holdersText(words: Words, { holders, others }: Title, show: (name: string) => string): string {
  const names = holders.map(({ name }) => show(name) || words('leaders-someone')).join(', ');
  return others > 0 ? `${names} +${others}` : names;
}

function heistRankText(words: Words, heistRank: HeistRank | null): string | null {
  if (!heistRank || heistRank.of === 1) return null;
  const { rank, of, sharing } = heistRank;
  return words(sharing ? 'champions-rank' : 'champions-rank-unshared', { rank, of });
}

/** A title in words. `who` passes names through `show`. What the whole server won has its rank there, or its voters. */
function describe(words: Words, title: Title, heistRank: HeistRank | null) {
  const { leaderboard, isWeeklyHeist, tally: count } = title;
  const rank = isWeeklyHeist ? heistRankText(words, heistRank) : null;
  return {
    title: words(isWeeklyHeist ? 'leaders-weekly-heist' : `champions-title.${leaderboard}`),
    value: scoreWords(words, { leaderboard, period: 'week' }, { provisional: false, ...title }).value,
    who: (show: (name: string) => string) =>
      ranksPeople(leaderboard)
        ? holdersText(words, title, show)
        : (rank ?? words('champions-crew', { count })),
  };
}

/** The titles by holder. Whoever has the most comes first. */
function championsOf(words: Words, { titles, heistRank }: Champions): Champion[] {
  const byHolder = new Map<string, Champion>();
  for (const title of titles) {
    const { leaderboard, holders, others } = title;
    const { who, ...award } = describe(words, title, heistRank);
    const isOnePerson = holders.length === 1 && others === 0 && leaderboard !== 'teams';
    const key = (isOnePerson && holders[0]?.userId) || leaderboard;
    const isServer = !ranksPeople(leaderboard);
    byHolder.set(key, {
      names: isServer
        ? [who(String)]
        : holders.map(({ name }) => drawableName(name, words('leaders-someone'))),
      unnamed: others,
      isServer,
      awards: [...(byHolder.get(key)?.awards ?? []), award],
    });
  }
  return [...byHolder.values()].sort((a, b) => b.awards.length - a.awards.length);
}

/** A server's champions in the week that began on the UTC day `week`. Null if nothing was won. */
export async function championsPost(
  { records }: ChampionsPostNeeds,
  words: Words,
  serverId: string,
  week: number,
): Promise<View | null> {
  const champions = await records.recaps.champions(serverId, week);
  const [first, ...others] = championsOf(words, champions);
  const [top] = champions.titles;
  if (!first || !top) return null;

  const heading = words(top.won ? 'champions-heading' : 'champions-heading-none');
  const dates = dateRangeText(words, week * DAY, (week + 6) * DAY);
  const described = champions.titles.map((title) => describe(words, title, champions.heistRank));
  const listed = described.map(({ title, who }) =>
    withNamesInLine(
      (shorten) =>
        smallPrint(`${title}: **${who((name) => plainText(shorten(clipped(name, NAME_LENGTH))))}**`),
      { words },
    ),
  );
  const alt = described.map(
    ({ title, who, value }) => `${title}: ${who((name) => clipped(name, NAME_LENGTH))}, ${value}.`,
  );
  const query = {
    leaderboard: top.leaderboard,
    period: 'week',
    scope: 'server',
    rules: DEFAULT_OPTIONS,
  } as const;
  return {
    content: lines(`🏆 **${heading}**`, ...listed),
    files: [
      {
        name: 'champions.png',
        data: await renderChampions({
          title: heading,
          dates,
          first,
          others,
          look: words.look,
          variant: Math.floor(week / 7),
        }),
        description: clipped([`${heading}, ${dates}:`, ...alt].join(' '), DISCORD_LIMITS.altText),
      },
    ],
    components: rows([
      button(QUICK_LOBBY.id('sprint'), words('button-champions-play'), { style: 'blue' }),
      button(leaderboardPageId('channel', query), words('button-champions-week')),
    ]),
  };
}
