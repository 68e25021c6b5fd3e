import { count } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { rulesView } from '../../requests/rules-view.ts';
import { OPEN_RULES, OPEN_TUTORIAL } from '../../screens.ts';

const RULES_PAGE = defineButton('rules-page', count);
const RULES_DETAILS = defineButton('rules-details', count);

const pageView = (words: Words, page: number, hasDetails = false): View =>
  rulesView(words, page, hasDetails, {
    idOf: (to, wantsDetails) => (wantsDetails ? RULES_DETAILS : RULES_PAGE).id(to),
    wayOn: (isLastPage) =>
      button(OPEN_TUTORIAL.id(), words('button-learn'), { style: isLastPage ? 'blue' : 'grey' }),
  });

const open = ({ responder, words }: UserRequest) => responder.privately(pageView(words, 1));

export const rulesFeature: Feature = {
  worksAnywhere: true,
  commands: [{ name: 'rules', run: open }],
  buttons: [
    OPEN_RULES.onClick(open),
    RULES_PAGE.onClick((click, page) => show(click, pageView(click.words, page))),
    RULES_DETAILS.onClick((click, page) => show(click, pageView(click.words, page, true))),
  ],
};
