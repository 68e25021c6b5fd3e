import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import {
  DEFAULT_SERVER_SETTINGS,
  MOST_ALLOWED_CHANNELS,
  type ServerSettings,
} from '../../../servers/servers.ts';
import { BadOption, type CommandOptions, type Feature, type OptionSpec } from '../../interactions/feature.ts';
import { houseRulesLine } from '../../messages/house-rules.ts';
import { plainText } from '../../messages/plain-text.ts';
import { lines, smallPrint } from '../../messages/view.ts';
import { allWords, listOf, type Words, wordsNamed } from '../../messages/words.ts';
import { chosenOptions, MATCH_OPTIONS } from '../shared/match-options.ts';

const AUTOMATIC = 'automatic';

const LANGUAGE_OPTION: OptionSpec = {
  name: 'language',
  type: 'string',
  get choices() {
    return [AUTOMATIC, ...allWords().map(({ language }) => language)];
  },
};

function chosenLanguage(options: CommandOptions): Partial<ServerSettings> {
  const language = options.getString('language');
  if (language === null) return {};
  if (language !== AUTOMATIC && !wordsNamed(language)) throw new BadOption('language');
  return { language: language === AUTOMATIC ? null : language };
}

function changed(before: ServerSettings, options: CommandOptions, serverName: string | null): ServerSettings {
  const settings = options.getBoolean('reset') ? DEFAULT_SERVER_SETTINGS : before;
  const allowed = options.get('allow')?.value;
  const disallowed = options.get('disallow')?.value;
  const channels = settings.channels.filter((id) => id !== allowed && id !== disallowed);
  const shares = options.getBoolean('share') ?? settings.sharedAs !== null;
  return {
    ...settings,
    ...chosenLanguage(options),
    sharedAs: shares ? (serverName ?? settings.sharedAs ?? '') : null,
    channels: typeof allowed === 'string' ? [...channels, allowed] : channels,
    defaults: { ...settings.defaults, ...chosenOptions(options) },
  };
}

function summary(words: Words, { channels, defaults, sharedAs, language }: ServerSettings): string {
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

export const settings: Feature = {
  commands: [
    {
      name: 'settings',
      options: [
        { name: 'allow', type: 'channel' },
        { name: 'disallow', type: 'channel' },
        ...MATCH_OPTIONS,
        LANGUAGE_OPTION,
        { name: 'share', type: 'boolean' },
        { name: 'reset', type: 'boolean' },
      ],
      async run({ servers, responder, place, serverName, isManager, words }, options) {
        if (!isManager) return responder.privately({ content: words('settings-not-manager') });
        const stored = await servers.changeSettings(place.serverId, (before) =>
          changed(before, options, serverName),
        );
        const content = stored
          ? summary(words, stored)
          : words('settings-too-many-channels', { most: MOST_ALLOWED_CHANNELS });
        await responder.privately({ content });
      },
    },
  ],
};
