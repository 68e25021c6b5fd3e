import { Events, type Guild } from 'discord.js';
import type { Logger } from 'pino';
import type { Bans } from '../../../community/host/bans.ts';
import { type Arrival, WELCOME, Welcomes, type WelcomesSetup } from '../../../community/servers/welcomes.ts';
import { renderWelcomePoster } from '../../../render/posters/welcome.ts';
import type { Announcements } from '../../boards/announcements.ts';
import type { Bot } from '../../bot.ts';
import { isWorthRetrying } from '../../discord/errors.ts';
import { missingFrom, neededToPlay } from '../../discord/permissions.ts';
import { discordJob, OUTAGE_PAUSE } from '../../discord/retries.ts';
import type { EventTasks } from '../../events/event-tasks.ts';
import type { Feature } from '../../interactions/feature.ts';
import { button, rows, type Upload, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_HOME_SETTINGS, OPEN_TUTORIAL, PLAY_NOW } from '../../screens.ts';

let poster: Buffer | undefined;

/** Drawn once: its only words are the game's name, which no language changes. */
export function welcomePicture(words: Words): Upload {
  poster ??= renderWelcomePoster('Booty Hunter');
  return { name: 'booty-hunter.png', data: poster, description: words('welcome-alt') };
}

export const welcomeView = (words: Words, mayAttach: boolean): View => ({
  content: words('welcome'),
  files: mayAttach ? [welcomePicture(words)] : [],
  components: rows(
    [
      button(PLAY_NOW.id(), words('button-play-now'), { style: 'green' }),
      button(OPEN_TUTORIAL.id(), words('button-learn')),
    ],
    [button(OPEN_HOME_SETTINGS.id(), words('button-welcome-home'))],
  ),
});

interface Needs extends WelcomesSetup {
  readonly bot: Pick<Bot, 'client' | 'onNewSession' | 'publicWords'>;
  readonly bans: Pick<Bans, 'hasServer'>;
  readonly tasks: EventTasks;
  readonly announcements: Pick<Announcements, 'post'>;
  readonly log: Logger;
}

const arrivalOf = ({ id, joinedTimestamp, systemChannelId }: Guild): Arrival => ({
  serverId: id,
  joinedAt: joinedTimestamp,
  channelId: systemChannelId,
});

/** False if it has to wait for the end of an outage. A welcome that cannot be posted is left out. */
async function deliver(
  { bot, bans, announcements, log }: Needs,
  serverId: string,
  channelId: string,
): Promise<boolean> {
  const guild = bot.client.guilds.cache.get(serverId);
  if (!guild || bans.hasServer(serverId)) return true;
  if (!guild.available) return false;
  const granted = guild.members.me && guild.channels.cache.get(channelId)?.permissionsFor(guild.members.me);
  if (!granted || missingFrom(granted, neededToPlay(false, false)).length > 0) return true;
  const view = welcomeView(await bot.publicWords(serverId), granted.has('AttachFiles'));
  await announcements.post({ serverId, channelId }, 'welcome', view).catch((error) => {
    if (isWorthRetrying(error)) throw error;
    log.warn({ err: error, serverId }, 'A welcome could not be posted');
  });
  return true;
}

/** Greets a server that has added the bot. The welcome's buttons belong to other features. */
export function welcomeFeature(needs: Needs): Feature {
  const { bot, clock, jobs, tasks, uptime } = needs;
  const welcomes = new Welcomes(needs);
  jobs.handle(
    WELCOME,
    discordJob(needs, {
      async run(serverId, data) {
        const isDone = !welcomes.isRecent(data.joinedAt) || (await deliver(needs, serverId, data.channelId));
        return isDone ? null : { dueAt: clock.now() + OUTAGE_PAUSE, data };
      },
    }),
  );
  bot.client.on(Events.GuildCreate, (guild) => tasks.runUntilDone(() => welcomes.added(arrivalOf(guild))));
  // Before the bot is online, this comes for every server, and the new session covers them all.
  bot.client.on(Events.GuildAvailable, (guild) => {
    if (uptime.online) tasks.runUntilDone(() => welcomes.found([arrivalOf(guild)]));
  });
  const catchUp = () =>
    welcomes.found(bot.client.guilds.cache.filter(({ available }) => available).map(arrivalOf));
  bot.onNewSession(() => tasks.runUntilDone(catchUp));
  return {};
}
