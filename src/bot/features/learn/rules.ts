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
const RULES_DETAILS = defineButton('rules-details', count);

/** A page has its one point and a picture, or else that point and its fine print. */
function rulesView(words: Words, page: number, hasDetails = false): View {
  const topic = required(RULES_TOPICS[page - 1]);
  const paging = { page, pages: RULES_TOPICS.length };
  const picture = () => ({
    name: `${topic}.png`,
    data: renderRulesPicture(topic, words.look),
    description: words(`rules-${topic}.alt`),
  });
  return {
    content: lines(
      `### ${words(`rules-${topic}.title`)}`,
      words(`rules-${topic}`),
      hasDetails && words(`rules-${topic}.details`),
      pageLine(words, paging),
    ),
    files: hasDetails ? [] : [picture()],
    components: rows(
      [
        hasDetails
          ? button(RULES_PAGE.id(page), words('button-rules-picture'))
          : button(RULES_DETAILS.id(page), words('button-rules-details')),
        button(OPEN_TUTORIAL.id(), words('button-learn'), { style: page === paging.pages ? 'blue' : 'grey' }),
      ],
      pageButtons(words, paging, RULES_PAGE.id, { nextStyle: 'blue' }),
    ),
  };
}

const open = ({ responder, words }: UserRequest) => responder.privately(rulesView(words, 1));

export const rulesFeature: Feature = {
  worksAnywhere: true,
  commands: [{ name: 'rules', run: open }],
  buttons: [
    OPEN_RULES.onClick(open),
    RULES_PAGE.onClick((click, page) => show(click, rulesView(click.words, page))),
    RULES_DETAILS.onClick((click, page) => show(click, rulesView(click.words, page, true))),
  ],
};
