import type { APIButtonComponent } from 'discord.js';
import { RULES_TOPICS, renderRulesPicture } from '../../render/board/rules-pictures.ts';
import { required } from '../interactions/buttons.ts';
import { pageButtons, pageLine } from '../interactions/kit.ts';
import { button, lines, rows, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';

/** The rules are read on their own, or in the place of a board. */
interface RulesButtons {
  idOf(page: number, hasDetails: boolean): string;
  wayOn(isLastPage: boolean): APIButtonComponent;
  /** In the place of a board, the way back is the one obvious tap. */
  readonly isOverBoard?: boolean;
}

/** A page has its one point and a picture, or else that point and its fine print. */
export function rulesView(
  words: Words,
  page: number,
  hasDetails: boolean,
  { idOf, wayOn, isOverBoard }: RulesButtons,
): View {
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
          ? button(idOf(page, false), words('button-rules-picture'))
          : button(idOf(page, true), words('button-rules-details')),
        wayOn(page === paging.pages),
      ],
      pageButtons(words, paging, (to) => idOf(to, false), { nextStyle: isOverBoard ? 'grey' : 'blue' }),
    ),
  };
}
