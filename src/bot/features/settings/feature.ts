import type { WeeklyCups } from '../../../community/cups/weekly-cups.ts';
import type { Homes } from '../../../community/home/homes.ts';
import type { Bars } from '../../../community/moderation/bars.ts';
import {
  ANY_CHANNEL,
  allowChannel,
  disallowChannel,
  listedChannels,
  withoutChannels,
} from '../../../community/servers/channel-rules.ts';
import {
  DEFAULT_SERVER_SETTINGS,
  MOST_ALLOWED_CHANNELS,
  type ServerSettings,
  type Servers,
} from '../../../community/servers/settings.ts';
import { LOOKS } from '../../../engine/looks.ts';
import { BadOption, type CommandOptions, chosen, type OptionSpec } from '../../interactions/commands.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { lines, type View } from '../../messages/view.ts';
import { allWords, type Words, wordsNamed } from '../../messages/words.ts';
import { chosenOptions, MATCH_OPTIONS } from '../../requests/match-options.ts';
import { OPEN_SETTINGS } from '../../screens.ts';
import { moderationScreen } from './moderation/feature.ts';
import {
  ALL_SETTINGS,
  ALLOW_ANY_CHANNEL,
  ALLOW_RANKED,
  allSettingsView,
  SET_LOOK,
  settingsView,
} from './view.ts';

const AUTOMATIC = 'automatic';

const LANGUAGE_OPTION: OptionSpec = {
  name: 'language',
  type: 'string',
  get choices() {
    return [AUTOMATIC, ...allWords().map(({ language }) => language)];
  },
};

const OPTIONS: OptionSpec[] = [
  { name: 'home', type: 'channel' },
  { name: 'allow', type: 'channel' },
  { name: 'disallow', type: 'channel' },
  ...MATCH_OPTIONS,
  LANGUAGE_OPTION,
  { name: 'look', type: 'string', choices: LOOKS },
  { name: 'champion', type: 'role' },
  { name: 'organiser', type: 'role' },
  { name: 'share', type: 'boolean' },
  { name: 'reset', type: 'boolean' },
];

function chosenLanguage(options: CommandOptions): Partial<ServerSettings> {
  const language = options.getString('language');
  if (language === null) return {};
  if (language !== AUTOMATIC && !wordsNamed(language)) throw new BadOption('language');
  return { language: language === AUTOMATIC ? null : language };
}

function chosenRole(
  options: CommandOptions,
  { place }: UserRequest,
  name: 'champion' | 'organiser',
): Partial<ServerSettings> {
  const roleId = options.getRole(name)?.id;
  // The role @everyone has the server's id, and stands for no role.
  return roleId ? { [`${name}RoleId`]: roleId === place.serverId ? null : roleId } : {};
}

const withoutDeletedOrganisers = (settings: ServerSettings, { surroundings }: UserRequest): ServerSettings =>
  settings.organiserRoleId && surroundings.isDeletedRole(settings.organiserRoleId)
    ? { ...settings, organiserRoleId: null }
    : settings;

const chosenChannels = (options: CommandOptions): string[] =>
  ['home', 'allow', 'disallow'].flatMap((name) => options.getChannel(name)?.id ?? []);

function withChosenChannels(before: ServerSettings, options: CommandOptions, { surroundings }: UserRequest) {
  const [allowed, disallowed] = [options.get('allow')?.value, options.get('disallow')?.value];
  let settings = before;
  if (typeof allowed === 'string')
    settings = allowChannel(settings, allowed, surroundings.lineageOf(allowed));
  if (typeof disallowed === 'string')
    settings = disallowChannel(settings, disallowed, surroundings.lineageOf(disallowed));
  return settings;
}

function changed(before: ServerSettings, options: CommandOptions, request: UserRequest): ServerSettings {
  const settings = options.getBoolean('reset') ? DEFAULT_SERVER_SETTINGS : before;
  const shares = options.getBoolean('share') ?? settings.sharedAs !== null;
  return {
    ...withChosenChannels(settings, options, request),
    ...chosenLanguage(options),
    ...chosenRole(options, request, 'champion'),
    ...chosenRole(options, request, 'organiser'),
    look: chosen(options, 'look', LOOKS, settings.look),
    sharedAs: shares ? (request.serverName ?? settings.sharedAs ?? '') : null,
    defaults: { ...settings.defaults, ...chosenOptions(options) },
  };
}

/** The command also sets the home and the champion's role, whose checks and screens belong to their own features. */
interface OtherSettings {
  chooseHome(request: UserRequest, channelId: string): Promise<View>;
  closeRankedOn(serverId: string): Promise<void>;
  hiddenChannelView(words: Words, channelId: string): View;
  roleProblemText(words: Words, serverId: string, roleId: string): string | null;
  cupSettingsScreen(request: UserRequest): Promise<View>;
}

interface Needs {
  readonly servers: Servers;
  readonly homes: Homes;
  readonly weeklyCups: WeeklyCups;
  readonly bars: Bars;
}

export function settingsFeature({ servers, homes, weeklyCups, bars }: Needs, others: OtherSettings): Feature {
  /** Makes the change if the user may, and returns the answer either way. */
  async function change(
    request: UserRequest,
    view: typeof settingsView,
    apply: (before: ServerSettings) => ServerSettings,
    options?: CommandOptions,
  ): Promise<View> {
    const { place, surroundings, isManager, words, noteDeed } = request;
    if (!isManager) {
      const refusal = words('settings-not-manager');
      if (!request.access.moderatesServer) return { content: refusal };
      return moderationScreen(bars, request, view === settingsView ? undefined : refusal);
    }
    for (const channelId of options ? chosenChannels(options) : []) {
      if (surroundings.isBotOnServer && !(await request.access.mayView(channelId)))
        return others.hiddenChannelView(words, channelId);
    }
    const roleId = options && chosenRole(options, request, 'champion').championRoleId;
    const roleProblem = roleId && others.roleProblemText(words, place.serverId, roleId);
    if (roleProblem) return { content: lines(roleProblem, words('cup-role.unchanged')) };
    const deleted = await surroundings.deletedAmong(listedChannels(await servers.settings(place.serverId)));
    // What Discord has deleted is nobody's deed.
    await servers.changeSettings(place.serverId, (before) =>
      withoutDeletedOrganisers(withoutChannels(before, deleted), request),
    );
    const stored = await servers.changeSettings(place.serverId, apply, noteDeed);
    if (!stored) return { content: words('settings-too-many-channels', { most: MOST_ALLOWED_CHANNELS }) };

    if (options?.getBoolean('reset')) {
      await homes.reset(place.serverId, noteDeed);
      await weeklyCups.stop(place.serverId, noteDeed);
    }
    if (options?.get('language')) await homes.refreshStandingMessage(place.serverId);
    const homeId = options?.get('home')?.value;
    if (typeof homeId === 'string') return others.chooseHome(request, homeId);
    if (options?.get('champion')) return others.cupSettingsScreen(request);
    const home = await homes.find(place.serverId);
    return view(words, { settings: stored, home, isBotOnServer: surroundings.isBotOnServer });
  }

  return {
    commands: [
      {
        name: 'settings',
        options: OPTIONS,
        async run(request, options) {
          const view = OPTIONS.some(({ name }) => options.get(name)) ? allSettingsView : settingsView;
          await request.responder.privately(
            await change(request, view, (before) => changed(before, options, request), options),
          );
        },
      },
    ],
    buttons: [
      OPEN_SETTINGS.onClick(async (click) =>
        show(click, await change(click, settingsView, (before) => before)),
      ),
      ALL_SETTINGS.onClick(async (click) =>
        show(click, await change(click, allSettingsView, (before) => before)),
      ),
      SET_LOOK.onClick(async (click, look) =>
        show(click, await change(click, allSettingsView, (before) => ({ ...before, look }))),
      ),
      ALLOW_RANKED.onClick(async (click, allowsRanked) => {
        await show(click, await change(click, allSettingsView, (before) => ({ ...before, allowsRanked })));
        if (click.isManager && !allowsRanked) await others.closeRankedOn(click.place.serverId);
      }),
      ALLOW_ANY_CHANNEL.onClick(async (click) =>
        show(click, await change(click, allSettingsView, (before) => ({ ...before, ...ANY_CHANNEL }))),
      ),
    ],
  };
}
