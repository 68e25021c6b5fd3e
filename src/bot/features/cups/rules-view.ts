import type { Cup } from '../../../community/cups/cup.ts';
import { capOf } from '../../../community/cups/rules/timing.ts';
import { DAY, MINUTE } from '../../../platform/clock.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_CUP, OPEN_TUTORIAL } from '../../screens.ts';
import { OPEN_HALL_OF_FAME } from './honours/buttons.ts';
import { titleLine } from './text.ts';

function capText({ formats }: Words, cup: Cup): string {
  const [unit, ms] = cup.pace === 'live' ? ['minute', MINUTE] : ['day', DAY];
  return (capOf(cup) / ms).toLocaleString(formats, { style: 'unit', unit, unitDisplay: 'long' });
}

export const cupRulesView = (words: Words, cup: Cup): View => ({
  content: lines(
    titleLine(words, cup, words('button-rules')),
    words(`cup-rules.${cup.system}`),
    words('cup-rules.table'),
    words('cup-rules.cap', { cap: capText(words, cup) }),
    words(`cup-rules.absent-${cup.system}`),
    cup.system === 'points' && smallPrint(words('cup-rules.ties')),
  ),
  components: rows(
    [
      button(OPEN_CUP.id(cup.id), words('button-cup.open')),
      button(OPEN_HALL_OF_FAME.id(), words('button-cup.hall-of-fame')),
    ],
    [button(OPEN_TUTORIAL.id(), words('button-learn'))],
  ),
});
