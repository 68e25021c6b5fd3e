import { count, oneOf, text } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';
import { SOURCES } from '../../../screens.ts';

export type Source = (typeof SOURCES)[number];

// The text is the id of the match.
/** Page 0 is the summary. */
export const REVIEW_PAGE = defineButton('review-page', oneOf(SOURCES), text, count);
/** The number is how many actions came before the decision. */
export const TRY_AGAIN = defineButton('review-again', oneOf(SOURCES), text, count);
