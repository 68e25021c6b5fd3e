import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import { DAY } from '../../../platform/clock.ts';
import type { CupTitle, Title } from '../../../records/champions.ts';
import type { HeistRank } from '../../../records/heists.ts';
import { ranksPeople } from '../../../records/leaderboards.ts';
import type { Records } from '../../../records/records.ts';
import { type Champion, renderChampions } from '../../../render/posters/champions.ts';
import type { Award } from '../../../render/posters/plaque.ts';
import { drawableName } from '../../../render/raster/names.ts';
import type { Click } from '../../interactions/request.ts';
import { dateRangeText } from '../../messages/number-text.ts';
import { withNamesInLine } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import { scoreWords } from '../../messages/record-texts.ts';
import { button, clipped, DISCORD_LIMITS, lines, rows, smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_LEADERBOARD, QUICK_LOBBY } from '../../screens.ts';
import { OPEN_CHAMPIONS } from './buttons.ts';
import { postOf, type Section } from './sections.ts';

export interface ChampionsPostNeeds {
  readonly records: Pick<Records, 'recaps'>;
}

const NAME_LENGTH = 32;
const MOST_IN_BRIEF = 3;
/** As many as fit a phone. In a week with every title, the best run gives way, since it names nobody. */
const MOST_HONOURS = 7;

function heistRankText(words: Words, heistRank: HeistRank | null): string | null {
  if (!heistRank || heistRank.of === 1) return null;
  const { rank, of, sharing } = heistRank;
  return words(sharing ? 'champions-rank' : 'champions-rank-unshared', { rank, of });
}

/** A title in words. */
interface Honour extends Award, Pick<Title, 'holders' | 'others'> {
  /** Honours with the same key have the same holders, and stand together in the picture. */
  readonly key: string;
  /** What the whole server won has no holders, but this line: its rank there, or its voters. */
  readonly crew: string | null;
}

const soleHolder = ({ holders, others }: Pick<Title, 'holders' | 'others'>) =>
  holders.length === 1 && others === 0 ? holders[0]?.userId : undefined;

function whoText(words: Words, { holders, others, crew }: Honour, show: (name: string) => string): string {
  const names = holders.map(({ name }) => show(name) || words('leaders-someone')).join(', ');
  return crew ?? (others > 0 ? `${names} +${others}` : names);
}

const cupHonour = (words: Words, { holders, others, cups, players }: CupTitle): Honour => ({
  title: words('champions-cup.title', { count: holders.length }),
  value: words('champions-cup.value', { cups, players }),
  holders,
  others,
  key: soleHolder({ holders, others }) ?? 'cup',
  crew: null,
});

function leaderboardHonour(words: Words, title: Title, heistRank: HeistRank | null): Honour {
  const { leaderboard, isWeeklyHeist, holders, others, tally: count } = title;
  const rank = isWeeklyHeist ? heistRankText(words, heistRank) : null;
  return {
    title: words(isWeeklyHeist ? 'leaders-weekly-heist' : `champions-title.${leaderboard}`),
    value: scoreWords(words, { leaderboard, period: 'week' }, { provisional: false, ...title }).value,
    holders,
    others,
    key: (leaderboard !== 'teams' && soleHolder(title)) || leaderboard,
    crew: ranksPeople(leaderboard) ? null : (rank ?? words('champions-crew', { count })),
  };
}

/** The honours by holder, in the order of each holder's first. */
function championsOf(words: Words, honours: readonly Honour[]): Champion[] {
  const byHolder = new Map<string, Champion>();
  for (const { key, title, value, holders, others, crew } of honours) {
    byHolder.set(key, {
      names: crew ? [crew] : holders.map(({ name }) => drawableName(name, words('leaders-someone'))),
      unnamed: others,
      isServer: crew !== null,
      awards: [...(byHolder.get(key)?.awards ?? []), { title, value }],
    });
  }
  return [...byHolder.values()];
}

/** The holders of the first titles. Null if only the whole server won anything. */
function briefLine(words: Words, honours: readonly Honour[]): string | null {
  const holders = honours.flatMap((honour) => (honour.crew === null ? honour.holders : []));
  const people = [...new Map(holders.map((holder) => [holder.userId, holder])).values()];
  if (people.length === 0) return null;
  const named = people.slice(0, MOST_IN_BRIEF);
  const isCut = people.length > named.length || honours.some(({ others }) => others > 0);
  return withNamesInLine(
    (shorten) => {
      const names = named.map(
        ({ name }) => plainText(shorten(clipped(name, NAME_LENGTH))) || words('leaders-someone'),
      );
      return words('champions-brief', { names: [...names, ...(isCut ? ['…'] : [])].join(', ') });
    },
    { words },
    1,
  );
}

/** A server's champions in the week that began on the UTC day `week`. Null if nothing was won. */
export async function championsSection(
  { records }: ChampionsPostNeeds,
  words: Words,
  serverId: string,
  week: number,
): Promise<Section | null> {
  const { cup, titles, heistRank } = await records.recaps.champions(serverId, week);
  const isTooFull = titles.length + Number(cup !== null) > MOST_HONOURS;
  const shown = titles.filter(({ leaderboard }) => !isTooFull || leaderboard !== 'runs');
  const honours = [
    ...(cup ? [cupHonour(words, cup)] : []),
    ...shown.map((title) => leaderboardHonour(words, title, heistRank)),
  ];
  const champions = championsOf(words, honours);
  const byAwards = champions.toSorted((a, b) => b.awards.length - a.awards.length);
  // The stage is for a cup's champion, or else for whoever won the most.
  const [first] = cup ? champions : byAwards;
  if (!first) return null;
  const others = byAwards.filter((champion) => champion !== first);

  const heading = words('champions-heading');
  const dates = dateRangeText(words, week * DAY, (week + 6) * DAY);
  const listed = honours.map((honour) =>
    withNamesInLine(
      (shorten) => {
        const who = whoText(words, honour, (name) => plainText(shorten(clipped(name, NAME_LENGTH))));
        return smallPrint(`${honour.title}: **${who}**`);
      },
      { words },
    ),
  );
  const alt = honours.map(
    (honour) =>
      `${honour.title}: ${whoText(words, honour, (name) => clipped(name, NAME_LENGTH))}, ${honour.value}.`,
  );
  const query = {
    leaderboard: titles[0]?.leaderboard ?? 'wins',
    period: 'week',
    scope: 'server',
    rules: DEFAULT_OPTIONS,
  } as const;
  const poster = { title: heading, dates, first, others, look: words.look, variant: Math.floor(week / 7) };
  return {
    alone: {
      content: lines(`🏆 **${heading}**`, ...listed),
      components: rows([
        button(QUICK_LOBBY.id('sprint'), words('button-champions-play'), { style: 'blue' }),
        button(OPEN_LEADERBOARD.id(query), words('button-leaderboard')),
      ]),
    },
    brief: {
      content: briefLine(words, honours) ?? lines(`🏆 **${heading}**`, ...listed),
      components: rows([button(OPEN_CHAMPIONS.id(week), words('button-champions'))]),
    },
    picture: async () => ({
      name: 'champions.png',
      data: await renderChampions(poster),
      description: clipped([`${heading}, ${dates}:`, ...alt].join(' '), DISCORD_LIMITS.altText),
    }),
  };
}

export async function showChampions(needs: ChampionsPostNeeds, click: Click, week: number): Promise<void> {
  const { words, place, responder } = click;
  const section = await championsSection(needs, words, place.serverId, week);
  await responder.privately(
    section ? await click.drawInTurn(() => postOf(section)) : { content: words('champions-gone') },
  );
}
