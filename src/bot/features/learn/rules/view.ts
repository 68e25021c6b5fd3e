import {
  RULES_TOPICS,
  type RulesTopic,
  renderRulesPicture,
} from '../../../../render/board/rules-pictures.ts';
import { button, lines, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { OPEN_TUTORIAL } from '../../../screens.ts';
import { RULES_PAGE } from './buttons.ts';

export function rulesView(words: Words, topic: RulesTopic): View {
  const count = RULES_TOPICS.length;
  const index = RULES_TOPICS.indexOf(topic);
  const turnBy = (step: number) => RULES_PAGE.id(RULES_TOPICS[(index + step + count) % count] ?? topic);
  return {
    content: lines(
      `## ${words(`rules-${topic}.title`)}`,
      words(`rules-${topic}`),
      smallPrint(words('page', { page: index + 1, pages: count })),
    ),
    files: [
      {
        name: `${topic}.png`,
        data: renderRulesPicture(topic, words.look),
        description: words(`rules-${topic}.alt`),
      },
    ],
    components: rows([
      button(turnBy(-1), words('button-previous'), { disabled: index === 0 }),
      button(turnBy(1), words('button-next'), { style: 'blue', disabled: index === count - 1 }),
      button(OPEN_TUTORIAL.id(), words('button-learn')),
    ]),
  };
}
