import type { Match } from '../../../matches/match.ts';
import { anybodyMayStartAt } from '../../../matches/play/lobby.ts';
import { computerColours } from '../../../matches/play/seats.ts';
import { wholeClockRule } from '../../messages/game/clock-words.ts';
import { aimLine } from '../../messages/house-rules.ts';
import { setInPlayText } from '../../messages/set-texts.ts';
import { button, clockTime, lines, relativeTime, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_RULES, OPEN_TUTORIAL } from '../../screens.ts';

/** Every rule of a lobby or an invitation, whose own message names only the unusual ones. */
export function lobbyRulesView(words: Words, match: Match): View {
  const { options, people, isUntimed } = match;
  const { set, mode, recycle } = options;
  const timer = match.status === 'lobby' ? match.timer : null;
  const rules = [
    words(`lobby-rule.${options.length}`),
    ...(set
      ? [setInPlayText(words, set)]
      : [words(`lobby-rule.${options.die}`), words(`lobby-rule.${options.strips}`)]),
    mode === 'ffa' && words(recycle ? 'lobby-rule.recycle' : 'lobby-rule.no-recycle'),
    options.clock ? wholeClockRule(words, match) : !isUntimed && words(`lobby-rule.${options.pace}`),
    timer && computerColours(match).length > 0 && words('lobby-rule.computers'),
  ];
  return {
    content: lines(
      `### ${words('lobby-rules-title')}`,
      aimLine(words, options),
      ...rules.map((rule) => rule && `- ${rule}`),
      timer && smallPrint(words('lobby-expires', { when: relativeTime(timer.at) })),
      timer &&
        match.kind === 'table' &&
        people.length > 1 &&
        !isUntimed &&
        smallPrint(words('lobby-others-start', { time: clockTime(anybodyMayStartAt(match)) })),
    ),
    components: rows([
      button(OPEN_TUTORIAL.id(), words('button-learn'), { style: 'blue' }),
      button(OPEN_RULES.id(), words('button-how-to-play')),
    ]),
  };
}
