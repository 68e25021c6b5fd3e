import { SECOND_LOOK } from '../../../../practice/review/review.ts';
import type { Sequel } from '../../../../practice/review/sequels.ts';
import type { Why } from '../../../../practice/review/why.ts';
import { percent } from '../../../messages/game/replay-text.ts';
import { type Lineup, pawnName } from '../../../messages/names.ts';
import type { Words } from '../../../messages/words.ts';

/** Why one choice is better than another. `better` and `worse` are their names. */
export function whyText(words: Words, lineup: Lineup, why: Why, better: string, worse: string): string {
  const fateText = ({ pawn, fate }: Pick<Sequel, 'pawn' | 'fate'>) =>
    words(`review-fate.${fate}`, { who: pawnName(words, lineup, pawn, 'inside') });
  switch (why.kind) {
    case 'merit':
      return words('review-why.merit', { better, reason: words(`reason.${why.merit}`) });
    case 'flaw':
      return words(`review-flaw.${why.flaw}`, { worse });
    case 'threat':
      return words(`review-threat.${why.threat}`, { better, worse });
    case 'nothing':
      return words('review-why.nothing', { better });
    case 'when':
      return words('review-why.when', {
        what: fateText(why),
        better,
        worse,
        afterBetter: why.better,
        afterWorse: why.worse,
      });
    case 'often': {
      const [first, second] = why.better > why.worse ? [better, worse] : [worse, better];
      return words('review-why.often', {
        what: fateText(why),
        rounds: SECOND_LOOK.rounds,
        first,
        second,
        more: percent(Math.max(why.better, why.worse)),
        less: percent(Math.min(why.better, why.worse)),
      });
    }
  }
}
