import { button, type Row, rows, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { OPEN_RULES, OPEN_TUTORIAL } from '../screens.ts';

const rulesButtons = (words: Words) => [
  button(OPEN_RULES.id(), words('button-rules')),
  button(OPEN_TUTORIAL.id(), words('button-learn')),
];

/** Describe comes first, where a screen reader finds it soonest. */
export const helpRows = (
  words: Words,
  ids: { dangers: string; describe: string; settings?: string },
): Row[] =>
  rows(
    [
      button(ids.describe, words('button-describe')),
      ids.settings !== undefined && button(ids.settings, words('button-match-settings')),
    ],
    [button(ids.dangers, words('button-dangers'), { style: 'blue' })],
    rulesButtons(words),
  );
/** For when there is no choice to help with. */
export const generalHelpView = (words: Words, content: string): View => ({
  content,
  components: rows(rulesButtons(words)),
});
