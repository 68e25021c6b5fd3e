import { type Home, withPart } from '../../../community/home/home.ts';
import { allowChannel, allowsMatchesIn } from '../../../community/servers/channel-rules.ts';
import { MOST_ALLOWED_CHANNELS } from '../../../community/servers/settings.ts';
import { accessTo } from '../../discord/channel-access.ts';
import { type Button, type ButtonHandler, parseChoice, required } from '../../interactions/buttons.ts';
import { show } from '../../interactions/kit.ts';
import { pickedRegion, pickedZone } from '../../interactions/picked-zone.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { button, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_HOME_SETTINGS } from '../../screens.ts';
import { ALL_WANTED, NEEDED_TO_POST } from './attempts.ts';
import {
  ALLOW_MATCHES_AT_HOME,
  OPEN_HOME_TIME,
  PICK_HOME_CHANNEL,
  PICK_HOME_HOUR,
  PICK_HOME_REGION,
  PICK_HOME_ZONE,
  REMOVE_HOME,
  RETRY_HOME_CHANNEL,
  SWITCH_PART,
} from './buttons.ts';
import type { HomeNeeds } from './needs.ts';
import { HOURS, homeView, refusedChannelView, timeView } from './settings-view.ts';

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
async function homeScreen(needs: HomeNeeds, request: UserRequest): Promise<View> {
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
export async function chooseHome(needs: HomeNeeds, request: UserRequest, channelId: string): Promise<View> {
  const { place, words } = request;
  const access = accessTo(needs.bot.client, place.serverId, channelId);
  if (!access?.isText) return botMissingView(request) ?? refusedChannelView(words, channelId, []);
  if (!(await request.access.mayView(channelId))) return hiddenChannelView(words, channelId);
  if (access.missing(NEEDED_TO_POST).length > 0)
    return refusedChannelView(words, channelId, access.missing(ALL_WANTED));
  await needs.homes.configure(
    place.serverId,
    (home) => ({
      ...home,
      channelId,
      problem: null,
      wasRefused: false,
    }),
    request.noteDeed,
  );
  return homeScreen(needs, request);
}

/** Checked at each click, since somebody can lose the permission while the screen is open. */
const forManagers = <Values extends readonly unknown[]>(
  button: Button<Values>,
  screenAfter: (click: Click, ...values: Values) => Promise<View>,
): ButtonHandler =>
  button.onClick(async (click, ...values) =>
    click.isManager
      ? show(click, await screenAfter(click, ...values))
      : click.responder.privately({ content: click.words('home-not-manager') }),
  );

const channelIdIn = (text = '') => required(/^\d{1,20}$/.exec(text))[0];

export function settingsButtons(needs: HomeNeeds): ButtonHandler[] {
  const { homes, servers, clock } = needs;

  async function change(click: Click, apply: (home: Home) => Home): Promise<View> {
    await homes.configure(click.place.serverId, apply, click.noteDeed);
    return homeScreen(needs, click);
  }

  async function changeTime({ place, words, noteDeed }: Click, time: Partial<Home>): Promise<View> {
    return timeView(
      words,
      await homes.configure(place.serverId, (home) => ({ ...home, ...time }), noteDeed),
      clock.now(),
    );
  }

  async function allowMatches(click: Click): Promise<View> {
    const { place, surroundings, words } = click;
    const { channelId } = await homes.find(place.serverId);
    if (!channelId) return homeScreen(needs, click);
    const lineage = surroundings.lineageOf(channelId);
    const stored = await servers.changeSettings(
      place.serverId,
      (settings) =>
        allowsMatchesIn(settings, lineage) ? settings : allowChannel(settings, channelId, lineage),
      click.noteDeed,
    );
    return stored
      ? homeScreen(needs, click)
      : { content: words('settings-too-many-channels', { most: MOST_ALLOWED_CHANNELS }) };
  }

  return [
    forManagers(OPEN_HOME_SETTINGS, (click) => homeScreen(needs, click)),
    forManagers(PICK_HOME_CHANNEL, (click) => chooseHome(needs, click, channelIdIn(click.values[0]))),
    forManagers(RETRY_HOME_CHANNEL, (click, id) => chooseHome(needs, click, channelIdIn(id))),
    forManagers(ALLOW_MATCHES_AT_HOME, allowMatches),
    forManagers(REMOVE_HOME, (click) =>
      change(click, (home) => ({ ...home, channelId: null, problem: null })),
    ),
    forManagers(SWITCH_PART, (click, part, on) => change(click, (home) => withPart(home, part, on))),
    forManagers(OPEN_HOME_TIME, async ({ place, words }) =>
      timeView(words, await homes.find(place.serverId), clock.now()),
    ),
    forManagers(PICK_HOME_REGION, async ({ place, words, values }) =>
      timeView(words, await homes.find(place.serverId), clock.now(), pickedRegion(values)),
    ),
    forManagers(PICK_HOME_ZONE, (click) => changeTime(click, { zone: pickedZone(click.values) })),
    forManagers(PICK_HOME_HOUR, (click) => changeTime(click, { hour: parseChoice(HOURS, click.values[0]) })),
  ];
}
