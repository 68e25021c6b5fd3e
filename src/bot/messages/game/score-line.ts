import { inviteesOf, type Match, type Person, type Series } from '../../../matches/match.ts';
import { seriesAfter } from '../../../matches/play/series.ts';
import type { LifetimeScore } from '../../../records/lifetime-scores.ts';
import { EMBLEMS, shownNames } from '../names.ts';
import { firstFitting } from '../phone-lines.ts';
import { plainText } from '../plain-text.ts';
import type { Words } from '../words.ts';

type Player = Pick<Person, 'name' | 'colour' | 'alias'>;

const mostOf = (wins: Series['wins']) => Math.max(0, ...Object.values(wins));

/**
 * The score so far, in one line: that of all time for two people, with their series if that says something else, and
 * otherwise the series alone. Where the names do not fit, the emblems stand for them.
 */
export function scoreLine(
  words: Words,
  match: Match,
  lifetime: LifetimeScore | null,
  nameOf = ({ name }: Player): string => name,
): string | null {
  const after = match.kind === 'table' && match.series ? seriesAfter(match) : null;
  const series = after?.played ? after : null;
  if (match.options.mode === 'coop')
    return series && words('series-coop', { won: mostOf(series.wins), played: series.played });

  const allTime = lifetime && mostOf(lifetime) > 0 ? lifetime : null;
  const wins = allTime ?? series?.wins;
  if (!wins) return null;
  const players = [...match.people, ...inviteesOf(match)]
    .map((player) => ({
      name: plainText(shownNames([nameOf(player)])[0] ?? ''),
      emblem: EMBLEMS[player.colour],
      won: wins[player.colour] ?? 0,
      wonInSeries: series?.wins[player.colour] ?? 0,
    }))
    .sort((a, b) => b.won - a.won);
  const showsBoth =
    players.some(({ wonInSeries }) => wonInSeries > 0) &&
    players.some(({ won, wonInSeries }) => won !== wonInSeries);

  const write = (withNames: boolean, withSeries = showsBoth) => {
    const parts = players.map(({ name, emblem, won }) => `${(withNames && name) || emblem} **${won}**`);
    if (!allTime && series?.computerWins)
      parts.push(`${withNames ? words('series-computers') : '🤖'} **${series.computerWins}**`);
    const scores = parts.join(' · ');
    if (!allTime) return words('series-score', { scores });
    const lately = players.map(({ wonInSeries }) => wonInSeries).join('–');
    return withSeries
      ? words('lifetime-score.with-series', { scores, lately })
      : words('lifetime-score.alone', { scores });
  };
  return firstFitting([write(true), write(false), write(false, false)], { words });
}
