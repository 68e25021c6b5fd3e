import { RULES_TOPICS } from '../../../../render/board/rules-pictures.ts';
import type { Feature } from '../../../interactions/feature.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import { OPEN_RULES } from '../../../screens.ts';
import { RULES_PAGE } from './buttons.ts';
import { rulesView } from './view.ts';

const open = ({ responder, words }: UserRequest) => responder.privately(rulesView(words, RULES_TOPICS[0]));

export const rulesFeature: Feature = {
  worksAnywhere: true,
  commands: [{ name: 'rules', run: open }],
  buttons: [
    OPEN_RULES.onClick(open),
    RULES_PAGE.onClick(({ responder, words }, topic) => responder.update(rulesView(words, topic))),
  ],
};
