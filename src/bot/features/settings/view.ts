import type { Home } from '../../../community/home/home.ts';
import { listedChannels } from '../../../community/servers/channel-rules.ts';
import type { ServerSettings } from '../../../community/servers/settings.ts';
import { LOOKS } from '../../../engine/looks.ts';
import { DEFAULT_OPTIONS, type MatchOptions } from '../../../matches/options.ts';
import { oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { houseRulesLine } from '../../messages/house-rules.ts';
import { plainText } from '../../messages/plain-text.ts';
import { channelList } from '../../messages/refusal.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import { type Words, wordsNamed } from '../../messages/words.ts';
import { OPEN_CUP_SETTINGS, OPEN_HOME_SETTINGS, OPEN_SETS } from '../../screens.ts';

export const ALLOW_ANY_CHANNEL = defineButton('any-channel');
export const SET_LOOK = defineButton('look', oneOf(LOOKS));

function rulesLine(words: Words, options: MatchOptions): string {
  const { mode, seats, recycle, computers } = options;
  return [
    words(`option-mode.choice-${mode}`),
    seats && words(`option-seats.choice-${seats}`),
    houseRulesLine(words, { ...options, recycle: false }),
    // It applies to anybody who chooses free-for-all, whatever the server's own mode is.
    words(recycle ? 'settings-recycle.on' : 'settings-recycle.off'),
    words('settings-computers', { level: words(`level.${computers}`) }),
  ]
    .filter(Boolean)
    .join(' · ');
}

function homeLine(words: Words, { channelId, problem }: Home): string {
  if (!channelId) return words('settings-home.none');
  const channel = `<#${channelId}>`;
  return problem ? words(`home-problem.${problem}`, { channel }) : words('settings-home.set', { channel });
}

export function settingsView(
  words: Words,
  settings: ServerSettings,
  home: Home,
  isBotOnServer: boolean,
): View {
  const { channels, closed, disallowed, defaults, sharedAs, language, look } = settings;
  const chosen = wordsNamed(language);
  const content = lines(
    `## ${words('settings-title')}`,
    homeLine(words, home),
    closed
      ? words('settings-no-channels')
      : words('settings-channels', { count: channels.length, channels: channelList(words, channels) }),
    disallowed.length > 0 && words('settings-disallowed', { channels: channelList(words, disallowed) }),
    words('settings-defaults', { rules: rulesLine(words, { ...DEFAULT_OPTIONS, ...defaults }) }),
    sharedAs === null
      ? words('settings-not-sharing')
      : !isBotOnServer
        ? words('settings-cannot-share')
        : words('settings-sharing', { name: plainText(sharedAs) || words('leaders-some-server') }),
    chosen
      ? words('settings-language.chosen', { name: chosen('language') })
      : words('settings-language.automatic'),
    words(`settings-look.${look}`),
    smallPrint(words('settings-how')),
  );
  const otherLook = look === 'wizard' ? 'ninja' : 'wizard';
  const isLimited = closed || listedChannels(settings).length > 0;
  return {
    content,
    components: rows(
      [
        button(OPEN_HOME_SETTINGS.id(), words('button-home'), { emoji: '🏠' }),
        button(OPEN_CUP_SETTINGS.id(), words('button-cup.cups'), { emoji: '🏆' }),
      ],
      [
        button(OPEN_SETS.id(), words('button-sets')),
        button(SET_LOOK.id(otherLook), words(`button-look.${otherLook}`)),
      ],
      [isLimited && button(ALLOW_ANY_CHANNEL.id(), words('button-any-channel'))],
    ),
  };
}
