import { RULES_TOPICS, renderRulesPicture } from '../../../render/board/rules-pictures.ts';
import { count } from '../../interactions/arguments.ts';
import { defineButton, required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { pageButtons, pageLine, show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, lines, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_RULES, OPEN_TUTORIAL } from '../../screens.ts';

const RULES_PAGE = defineButton('rules-page', count);

function rulesView(words: Words, page: number): View {
  const topic = required(RULES_TOPICS[page - 1]);
  const paging = { page, pages: RULES_TOPICS.length };
  return {
    content: lines(`## ${words(`rules-${topic}.title`)}`, words(`rules-${topic}`), pageLine(words, paging)),
    files: [
      {
        name: `${topic}.png`,
        data: renderRulesPicture(topic, words.look),
        description: words(`rules-${topic}.alt`),
      },
    ],
    components: rows([
      ...pageButtons(words, paging, RULES_PAGE.id, { nextStyle: 'blue' }),
      button(OPEN_TUTORIAL.id(), words('button-learn')),
    ]),
  };
}

const open = ({ responder, words }: UserRequest) => responder.privately(rulesView(words, 1));

export const rulesFeature: Feature = {
  worksAnywhere: true,
  commands: [{ name: 'rules', run: open }],
  buttons: [
    OPEN_RULES.onClick(open),
    RULES_PAGE.onClick((click, page) => show(click, rulesView(click.words, page))),
  ],
};
