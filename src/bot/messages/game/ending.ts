import { resultOf } from '../../../engine/result.ts';
import type { StartedMatch } from '../../../matches/match.ts';
import type { Outcome } from '../../../matches/outcome.ts';
import { coinsHome, coinsShort } from '../../../records/coop.ts';
import type { Words } from '../words.ts';
import { concessionText } from './clock-words.ts';
import { resultLineup } from './result-names.ts';

export function howItEnded(match: StartedMatch, { ending, winners }: Outcome, words: Words): string {
  const { position } = match.game;
  const { round, rules } = position;
  const concession = concessionText(words, match, resultLineup(match));
  if (concession) return concession;
  if (ending === 'claimed') return words('result-ffa.claimed', { round });
  const reason = ending === 'coins' ? ending : 'time';
  if (rules.mode === 'ffa') {
    const isTieBreak = winners.length !== resultOf(position)?.winners.length;
    const how = isTieBreak ? 'tie-break' : winners.length > 0 ? reason : 'no-coins';
    return words(`result-ffa.${how}`, { round, goal: rules.goal });
  }
  const strips = position.pile.length;
  const banked = coinsHome(position);
  return match.kind === 'run' && match.run.heist
    ? words(`result-heist.${reason}`, { strips, short: coinsShort(banked) })
    : words(`result-coop.${reason}`, { round, strips, banked });
}
