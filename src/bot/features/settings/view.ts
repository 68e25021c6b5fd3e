import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import type { ServerSettings } from '../../../servers/settings.ts';
import { houseRulesLine } from '../../messages/house-rules.ts';
import { plainText } from '../../messages/plain-text.ts';
import { lines, smallPrint } from '../../messages/view.ts';
import { listOf, type Words, wordsNamed } from '../../messages/words.ts';

export function settingsText(
  words: Words,
  { channels, defaults, sharedAs, language }: ServerSettings,
): string {
  const chosen = wordsNamed(language);
  const options = { ...DEFAULT_OPTIONS, ...defaults };
  const rules = [
    words(`option-mode.choice-${options.mode}`),
    ...(options.seats ? [words(`option-seats.choice-${options.seats}`)] : []),
    houseRulesLine(words, options),
  ];
  return lines(
    `## ${words('settings-title')}`,
    words('settings-channels', {
      count: channels.length,
      channels: listOf(
        words,
        channels.map((id) => `<#${id}>`),
      ),
    }),
    words('settings-defaults', { rules: rules.join(' · ') }),
    sharedAs === null
      ? words('settings-not-sharing')
      : words('settings-sharing', { name: plainText(sharedAs) || words('leaders-some-server') }),
    chosen
      ? words('settings-language.chosen', { name: chosen('language') })
      : words('settings-language.automatic'),
    smallPrint(words('settings-how')),
  );
}
