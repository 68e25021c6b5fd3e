import { inviteesOf, type Match, type Series } from '../../../matches/match.ts';
import { EMBLEMS, shownNames } from '../names.ts';
import { firstFitting } from '../phone-lines.ts';
import { plainText } from '../plain-text.ts';
import type { Words } from '../words.ts';

/** The score in one line. Where the names do not fit, the emblems stand for them. */
export function seriesLine(
  words: Words,
  match: Match,
  { played, wins, computerWins }: Series,
): string | null {
  if (played === 0) return null;
  if (match.options.mode === 'coop')
    return words('series-coop', { won: Math.max(0, ...Object.values(wins)), played });

  const people = [...match.people, ...inviteesOf(match)]
    .map(({ name, colour }) => ({
      name: plainText(shownNames([name])[0] ?? ''),
      colour,
      won: wins[colour] ?? 0,
    }))
    .sort((a, b) => b.won - a.won);
  const write = (withNames: boolean) => {
    const scores = people.map(
      ({ name, colour, won }) => `${(withNames && name) || EMBLEMS[colour]} **${won}**`,
    );
    if (computerWins > 0) scores.push(`${withNames ? words('series-computers') : '🤖'} **${computerWins}**`);
    return words('series-score', { scores: scores.join(' · ') });
  };
  return firstFitting([write(true), write(false)], { words });
}
