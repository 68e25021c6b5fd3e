import type { Home } from '../../../community/home/home.ts';
import { listedChannels } from '../../../community/servers/channel-rules.ts';
import { DEFAULT_SERVER_SETTINGS, type ServerSettings } from '../../../community/servers/settings.ts';
import { LOOKS } from '../../../engine/looks.ts';
import { DEFAULT_OPTIONS, type MatchOptions } from '../../../matches/options.ts';
import { oneOf } from '../../interactions/arguments.ts';
import { defineButton } from '../../interactions/buttons.ts';
import { unusualRules } from '../../messages/house-rules.ts';
import { plainText } from '../../messages/plain-text.ts';
import { channelList } from '../../messages/refusal.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import { type Words, wordsNamed } from '../../messages/words.ts';
import {
  OPEN_CUP_SETTINGS,
  OPEN_HOME_SETTINGS,
  OPEN_MODERATION,
  OPEN_SETS,
  OPEN_SETTINGS,
} from '../../screens.ts';

export const ALLOW_ANY_CHANNEL = defineButton('any-channel');
export const ALL_SETTINGS = defineButton('settings-all');
export const ALLOW_RANKED = defineButton('allow-ranked', oneOf([true, false]));
export const SET_LOOK = defineButton('look', oneOf(LOOKS));

/** What differs from the usual rules in a new match here. */
function unusualDefaults(words: Words, options: MatchOptions): string[] {
  const { mode, seats, computers } = options;
  return [
    mode !== DEFAULT_OPTIONS.mode && words(`option-mode.choice-${mode}`),
    seats !== null && words(`option-seats.choice-${seats}`),
    // Recycling applies to anybody who chooses free-for-all, whatever the server's own mode is.
    ...unusualRules(words, { ...options, mode: 'ffa' }),
    computers !== DEFAULT_OPTIONS.computers &&
      words('settings-computers', { level: words(`level.${computers}`) }),
  ].filter((rule) => typeof rule === 'string');
}

function homeLine(words: Words, { channelId, problem }: Home): string {
  if (!channelId) return words('settings-home.none');
  const channel = `<#${channelId}>`;
  return problem ? words(`home-problem.${problem}`, { channel }) : words('settings-home.set', { channel });
}

export interface ShownSettings {
  readonly settings: ServerSettings;
  readonly home: Home;
  readonly isBotOnServer: boolean;
}

const isLimited = (settings: ServerSettings) => settings.closed || listedChannels(settings).length > 0;

function channelLines(words: Words, { channels, closed, disallowed }: ServerSettings): string {
  return lines(
    closed
      ? words('settings-no-channels')
      : words('settings-channels', { count: channels.length, channels: channelList(words, channels) }),
    disallowed.length > 0 && words('settings-disallowed', { channels: channelList(words, disallowed) }),
  );
}

function sharingLine(words: Words, { settings: { sharedAs }, isBotOnServer }: ShownSettings): string {
  if (sharedAs === null) return words('settings-not-sharing');
  if (!isBotOnServer) return words('settings-cannot-share');
  return words('settings-sharing', { name: plainText(sharedAs) || words('leaders-some-server') });
}

/** Every setting but the home. */
function settingLines(words: Words, shown: ShownSettings): { text: string; isStandard: boolean }[] {
  const { settings } = shown;
  const { defaults, sharedAs, look, allowsRanked, organiserRoleId } = settings;
  const language = wordsNamed(settings.language);
  const rules = unusualDefaults(words, { ...DEFAULT_OPTIONS, ...defaults }).join(' · ');
  return [
    { text: channelLines(words, settings), isStandard: !isLimited(settings) },
    {
      text: words('settings-defaults', { rules: rules || words('settings-usual-rules') }),
      isStandard: !rules,
    },
    {
      text: organiserRoleId
        ? words('settings-organisers.role', { role: `<@&${organiserRoleId}>` })
        : words('settings-organisers.none'),
      isStandard: !organiserRoleId,
    },
    { text: sharingLine(words, shown), isStandard: sharedAs === null },
    { text: words(`settings-ranked.${allowsRanked ? 'on' : 'off'}`), isStandard: allowsRanked },
    {
      text: language
        ? words('settings-language.chosen', { name: language('language') })
        : words('settings-language.automatic'),
      isStandard: !language,
    },
    { text: words(`settings-look.${look}`), isStandard: look === DEFAULT_SERVER_SETTINGS.look },
  ];
}

/** The home, and whatever else differs from the standard. */
export function settingsView(words: Words, shown: ShownSettings): View {
  const { home } = shown;
  const all = settingLines(words, shown);
  const changed = all.filter(({ isStandard }) => !isStandard);
  const needsHome = !home.channelId || home.problem;
  return {
    content: lines(
      `### ${words('settings-title')}`,
      homeLine(words, home),
      ...changed.map(({ text }) => text),
      changed.length < all.length && smallPrint(words('settings-rest')),
    ),
    components: rows(
      [
        button(OPEN_HOME_SETTINGS.id(), words('button-home'), {
          emoji: '🏠',
          style: needsHome ? 'blue' : 'grey',
        }),
        button(OPEN_CUP_SETTINGS.id(), words('button-cup.cups'), { emoji: '🏆' }),
      ],
      [button(OPEN_SETS.id(), words('button-sets')), button(ALL_SETTINGS.id(), words('button-all-settings'))],
      [button(OPEN_MODERATION.id(), words('button-moderation.open'))],
    ),
  };
}

/** It also answers a change, which must show even if it went back to the standard. */
export function allSettingsView(words: Words, shown: ShownSettings): View {
  const { settings, home } = shown;
  const otherLook = settings.look === 'wizard' ? 'ninja' : 'wizard';
  return {
    content: lines(
      `### ${words('button-all-settings')}`,
      homeLine(words, home),
      ...settingLines(words, shown).map(({ text }) => text),
      settings.sharedAs !== null && shown.isBotOnServer && smallPrint(words('settings-aliases')),
      smallPrint(words('settings-how')),
    ),
    components: rows(
      [
        isLimited(settings) && button(ALLOW_ANY_CHANNEL.id(), words('button-any-channel')),
        button(
          ALLOW_RANKED.id(!settings.allowsRanked),
          words(`button-ranked-switch.${settings.allowsRanked ? 'off' : 'on'}`),
        ),
      ],
      [
        button(OPEN_SETTINGS.id(), words('button-home-done'), { style: 'blue' }),
        button(SET_LOOK.id(otherLook), words(`button-look.${otherLook}`)),
      ],
    ),
  };
}
