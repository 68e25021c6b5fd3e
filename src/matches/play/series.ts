import { inviteesOf, isStarted, type Match, personIn, type Series } from '../match.ts';
import { isDecided, outcomeOf } from '../outcome.ts';

export const seriesIdOf = (match: Match): string => (match.kind === 'table' && match.series?.id) || match.id;

/** The score with this match counted in. A shared win counts for each winner. */
export function seriesAfter(match: Match): Series {
  const before = (match.kind === 'table' && match.series) || {
    id: match.id,
    played: 0,
    wins: {},
    computerWins: 0,
  };
  const outcome = isStarted(match) && outcomeOf(match);
  if (!outcome || !isDecided(outcome) || outcome.isWalkover) return before;
  const winners = outcome.credits.filter(({ won }) => won).map(({ person }) => person);
  const wins: Series['wins'] = before.wins;
  return {
    id: before.id,
    played: before.played + 1,
    wins: { ...wins, ...Object.fromEntries(winners.map(({ colour }) => [colour, (wins[colour] ?? 0) + 1])) },
    computerWins: before.computerWins + Number(outcome.computerWinners.length > 0),
  };
}

/** The score that a rematch takes over. Null with a newcomer or another mode, for which it would mean nothing. */
export function seriesBefore(rematch: Match, previous: Match): Series | null {
  if (rematch.options.mode !== previous.options.mode) return null;
  const series = seriesAfter(previous);
  const wins = [];
  for (const { userId, colour } of [...rematch.people, ...inviteesOf(rematch)]) {
    const before = personIn(previous, userId);
    if (!before) return null;
    wins.push([colour, series.wins[before.colour] ?? 0] as const);
  }
  return { ...series, wins: Object.fromEntries(wins) };
}
