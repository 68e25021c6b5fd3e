import { RULES_TOPICS, type RulesTopic, renderRulesPicture } from '../../../render/board/rules-pictures.ts';
import { customId, parseChoice } from '../../interactions/buttons.ts';
import { type Context, type Feature, required } from '../../interactions/feature.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

function page(words: Words, topic: RulesTopic): View {
  const count = RULES_TOPICS.length;
  const index = RULES_TOPICS.indexOf(topic);
  const turnBy = (step: number) =>
    customId('rules-page', RULES_TOPICS[(index + step + count) % count] ?? topic);
  return {
    content: lines(
      `## ${words(`rules-${topic}.title`)}`,
      words(`rules-${topic}`),
      smallPrint(words('page', { page: index + 1, pages: count })),
    ),
    files: [
      { name: `${topic}.png`, data: renderRulesPicture(topic), description: words(`rules-${topic}.alt`) },
    ],
    components: rows([
      button(turnBy(-1), words('button-previous'), { disabled: index === 0 }),
      button(turnBy(1), words('button-next'), { style: 'blue', disabled: index === count - 1 }),
    ]),
  };
}

const open = ({ responder, words }: Context) => responder.privately(page(words, RULES_TOPICS[0]));

export const rules: Feature = {
  commands: [{ name: 'rules', run: open }],
  buttons: {
    rules: open,
    'rules-page': ({ responder, words }, [topic]) =>
      responder.update(page(words, required(parseChoice(RULES_TOPICS, topic)))),
  },
};
