import { personIn, type StartedMatch } from '../../matches/match.ts';
import { concederOf, isDecided, outcomeOf } from '../../matches/outcome.ts';
import { coinsHome, coinsShort, coopResult, isCoopWin } from '../../records/coop.ts';
import type { LeaderboardQuery, Standing } from '../../records/leaderboards.ts';
import { signed } from './number-text.ts';
import type { Words } from './words.ts';

/** How the match went for the person whose history this is or, in the server's history, how it ended. */
export function outcomeText(words: Words, match: StartedMatch, userId: string | null): string {
  const { position } = match.game;
  const own = personIn(match, userId)?.gaveUp;
  if (own) return words(`history-gave-up.${own}`, { round: position.round });
  const outcome = words(`history-outcome.${outcomeFor(match, userId)}`, {
    round: position.round,
    count: position.pile.length,
    home: coinsHome(position),
    short: words('leaders-short', { count: coinsShort(coinsHome(position)) }),
  });
  const conceded = concederOf(match)?.gaveUp;
  return conceded ? words(`won-by.${conceded}`, { outcome }) : outcome;
}

function outcomeFor(match: StartedMatch, userId: string | null) {
  const outcome = outcomeOf(match);
  const own = outcome?.credits.find(({ person }) => person.userId === userId);
  if (own?.part === 'left' || own?.part === 'removed') return own.part;
  if (!outcome || !isDecided(outcome)) return 'closed';
  if (own && own.part !== 'played') return 'substituted';
  const isWon = outcome.winners.length > 0;
  if (match.kind === 'run' && match.run.heist && !isWon) return 'heist-lost';
  if (match.options.mode === 'coop') return isWon ? 'coop-won' : 'coop-lost';
  if (!isWon) return 'nobody-won';
  if (!own) return 'finished';
  return own.won ? 'won' : 'lost';
}

function coopWords(words: Words, score: number, isHeist = false) {
  const result = coopResult(score);
  const { home, strips, rounds } = result;
  const loss = isHeist
    ? words('leaders-short', { count: coinsShort(home) })
    : words('leaders-home', { count: home });
  const value = isCoopWin(result) ? words('leaders-strips', { count: strips }) : loss;
  return { value, detail: words('leaders-rounds', { count: rounds }) };
}
/** A standing's score, and a detail such as the number of matches. */
export function scoreWords(
  words: Words,
  { leaderboard, period }: Pick<LeaderboardQuery, 'leaderboard' | 'period'>,
  standing: Pick<Standing, 'score' | 'tally' | 'provisional'>,
) {
  const { score, tally: count, provisional } = standing;
  const matches = words('leaders-matches', { count });
  switch (leaderboard) {
    case 'rating':
    case 'sprint':
      return {
        value: period === 'all' ? String(score) : signed(score),
        detail: provisional && period === 'all' ? words('leaders-few-matches', { count }) : matches,
      };
    case 'wins':
      return { value: words('leaders-wins', { count: score }), detail: matches };
    case 'daily':
      return {
        value: words('leaders-points', { count: score }),
        detail: words('leaders-puzzles', { count }),
      };
    case 'teams':
      return coopWords(words, score);
    case 'runs':
    case 'heists': {
      const { value, detail } = coopWords(words, score, leaderboard === 'heists');
      return { value, detail: `${detail}, ${words('leaders-voters', { count })}` };
    }
  }
}

export const ratingChangeText = (words: Words, title: string, rating: number, gain: number): string =>
  words(`rated-change.${gain > 0 ? 'up' : gain < 0 ? 'down' : 'same'}`, {
    title,
    rating: String(rating),
    by: Math.abs(gain),
  });
