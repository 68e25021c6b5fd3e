import { seatsOf } from '../../engine/position.ts';
import type { League } from '../../matches/leagues.ts';
import type { StartedMatch } from '../../matches/match.ts';
import { namedHolderOf } from '../../matches/outcome.ts';
import { endOf } from '../../records/ranked/seasons/rules.ts';
import type { SeasonChange, SeasonStanding } from '../../records/ranked/seasons/seasons.ts';
import { type Lineup, seatName } from './names.ts';
import { relativeTime, smallPrint } from './view.ts';
import type { Words } from './words.ts';

/** The nearest that text has to the marks. */
const EMOJI: Record<League, string> = { camp: '🚩', dungeon: '🕯️', frog: '🪷', thief: '🗝️', treasure: '💎' };

export const leagueName = (words: Words, league: League): string => words(`league-name.${league}`);

/** "🪷 Frog League". */
export const leagueBadge = (words: Words, league: League): string =>
  `${EMOJI[league]} ${leagueName(words, league)}`;

function progressText(words: Words, { league, toPlace, next }: SeasonStanding): string {
  if (!league) return words('season-to-place', { count: toPlace });
  const own = leagueBadge(words, league);
  return next
    ? words('season-next', { league: own, points: next.points, next: leagueName(words, next.league) })
    : words('season-top', { league: own });
}

export const seasonEndText = (words: Words, { season }: SeasonStanding): string =>
  words('season-ends', { when: relativeTime(endOf(season)) });

/** The reader's league, how far the next is, and when the season ends. */
const seasonText = (words: Words, standing: SeasonStanding): string =>
  `${progressText(words, standing)} ${seasonEndText(words, standing)}`;

export const seasonLine = (words: Words, standing: SeasonStanding): string =>
  smallPrint(seasonText(words, standing));

/** The cheer for a game that placed or promoted its reader. */
export const leagueNews = (words: Words, { news, league }: SeasonChange): string | null =>
  news && league && words(`season-news.${news}`, { league: leagueBadge(words, league) });

/** Who wears which mark, if anybody does. */
export function marksNote(words: Words, match: StartedMatch, lineup: Lineup): string | null {
  const wearers = seatsOf(lineup.rules).flatMap((seat) => {
    const league = namedHolderOf(match, seat)?.league;
    return league ? `${seatName(words, lineup, seat)} ${leagueBadge(words, league)}` : [];
  });
  return wearers.length > 0 ? words('help-marks', { wearers: wearers.join(', ') }) : null;
}
