import type { Homes } from '../../../community/home/homes.ts';
import { allowsMatchesIn } from '../../../community/servers/channel-rules.ts';
import type { Servers } from '../../../community/servers/settings.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Bot } from '../../bot.ts';
import { accessTo } from '../../discord/channel-access.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_HOME_SETTINGS } from '../../screens.ts';
import { ALL_WANTED, NEEDED_TO_POST } from './permissions.ts';
import { homeView, refusedChannelView } from './view.ts';

export interface ScreenNeeds {
  readonly bot: Pick<Bot, 'client'>;
  readonly clock: Clock;
  readonly homes: Pick<Homes, 'find' | 'configure'>;
  readonly servers: Pick<Servers, 'settings'>;
}

/** A server that has only the commands can have no home. */
function botMissingView({ surroundings, words }: UserRequest): View | null {
  if (surroundings.isBotOnServer) return null;
  return { content: words('home-bot-not-on-server', { link: `<${surroundings.inviteUrl}>` }) };
}

/** Manage Server does not open a channel, so a manager may not set up one that is hidden from them. */
export const hiddenChannelView = (words: Words, channelId: string): View => ({
  content: words('hidden-place.setting', { channel: `<#${channelId}>` }),
  components: rows([button(OPEN_HOME_SETTINGS.id(), words('button-home'), { emoji: '🏠' })]),
});

/** The home's settings as they are now. */
export async function homeScreen(needs: ScreenNeeds, request: UserRequest): Promise<View> {
  const { bot, clock, homes, servers } = needs;
  const { serverId } = request.place;
  const home = await homes.find(serverId);
  const access = home.channelId ? accessTo(bot.client, serverId, home.channelId) : null;
  const allowsMatches = allowsMatchesIn(await servers.settings(serverId), access?.lineage ?? []);
  return (
    botMissingView(request) ?? homeView(request.words, { home, access, allowsMatches, now: clock.now() })
  );
}

/** Makes a channel the home, or says why it cannot be one. The caller checks that the user is a manager. */
export async function chooseHome(needs: ScreenNeeds, request: UserRequest, channelId: string): Promise<View> {
  const { place, words } = request;
  const access = accessTo(needs.bot.client, place.serverId, channelId);
  if (!access?.isText) return botMissingView(request) ?? refusedChannelView(words, channelId, []);
  if (!(await request.access.mayView(channelId))) return hiddenChannelView(words, channelId);
  if (access.missing(NEEDED_TO_POST).length > 0)
    return refusedChannelView(words, channelId, access.missing(ALL_WANTED));
  await needs.homes.configure(place.serverId, (home) => ({
    ...home,
    channelId,
    problem: null,
    wasRefused: false,
  }));
  return homeScreen(needs, request);
}
