import { RULES_TOPICS, type RulesTopic, renderRulesPicture } from '../../../render/board/rules-pictures.ts';
import { oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_RULES, OPEN_TUTORIAL } from '../../screens.ts';

export const RULES_PAGE = defineButton('rules-page', oneOf(RULES_TOPICS));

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

const open = ({ responder, words }: UserRequest) => responder.privately(rulesView(words, RULES_TOPICS[0]));

export const rulesFeature: Feature = {
  worksAnywhere: true,
  commands: [{ name: 'rules', run: open }],
  buttons: [
    OPEN_RULES.onClick(open),
    RULES_PAGE.onClick(({ responder, words }, topic) => responder.update(rulesView(words, topic))),
  ],
};
