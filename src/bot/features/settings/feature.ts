import {
  DEFAULT_SERVER_SETTINGS,
  MOST_ALLOWED_CHANNELS,
  type ServerSettings,
  type Servers,
} from '../../../servers/settings.ts';
import { BadOption, type CommandOptions, type OptionSpec } from '../../interactions/commands.ts';
import type { Feature } from '../../interactions/feature.ts';
import { allWords, wordsNamed } from '../../messages/words.ts';
import { chosenOptions, MATCH_OPTIONS } from '../shared/match-options.ts';
import { settingsText } from './view.ts';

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

export const settingsFeature = (servers: Pick<Servers, 'changeSettings'>): Feature => ({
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
      async run({ responder, place, serverName, isManager, words }, options) {
        if (!isManager) return responder.privately({ content: words('settings-not-manager') });
        const stored = await servers.changeSettings(place.serverId, (before) =>
          changed(before, options, serverName),
        );
        const content = stored
          ? settingsText(words, stored)
          : words('settings-too-many-channels', { most: MOST_ALLOWED_CHANNELS });
        await responder.privately({ content });
      },
    },
  ],
});
