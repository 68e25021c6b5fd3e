import { randomInt } from 'node:crypto';
import { Events } from 'discord.js';
import { Announcements } from '../bot/boards/announcements.ts';
import { BoardChecks } from '../bot/boards/board-checks.ts';
import { BulletinRounds } from '../bot/boards/bulletin-rounds.ts';
import { Displays } from '../bot/boards/displays.ts';
import { PictureQueue } from '../bot/boards/picture-queue.ts';
import { Presenter } from '../bot/boards/presenter.ts';
import { Tokens } from '../bot/boards/tokens.ts';
import { Bot, type LoginRefused } from '../bot/bot.ts';
import { followBoardEvents } from '../bot/events/board-events.ts';
import { EventTasks } from '../bot/events/event-tasks.ts';
import { followServerEvents } from '../bot/events/server-events.ts';
import { tellOfDamage } from '../bot/features/me/set-aside-notices.ts';
import { ReplayRenderer } from '../bot/features/records/replay/renderer.ts';
import { needsServerView } from '../bot/features/solo/outside-server.ts';
import { Dispatcher } from '../bot/interactions/dispatcher.ts';
import type { HostLinks } from '../bot/messages/host-links.ts';
import { Membership } from '../community/servers/membership.ts';
import type { Random } from '../engine/random.ts';
import { countTimers } from '../matches/queries/match-counts.ts';
import { Scheduler } from '../matches/timers/scheduler.ts';
import { SECOND } from '../platform/clock.ts';
import type { ShardHold } from '../platform/cluster/shard-hold.ts';
import { type BackupPolicy, scheduleBackups } from './backups.ts';
import { repairAfterClockChanges } from './clock-repair.ts';
import { createHandlers } from './features.ts';
import { followHost } from './follow-host.ts';
import { scheduleHeists } from './heists-ahead.ts';
import { matchViews } from './match-views.ts';
import { createServices, type ServicesSetup } from './services.ts';
import { keepPeopleForgotten } from './stay-forgotten.ts';
import { whileHeld } from './while-held.ts';

export interface AppSetup extends Omit<ServicesSetup, 'random'> {
  readonly token: string;
  readonly apiUrl: string | undefined;
  readonly links?: HostLinks;
  /** Only for PostgreSQL. */
  readonly hold?: ShardHold;
  /** Only for SQLite. */
  readonly backups?: BackupPolicy;
  /** The path of the list of forgotten people. */
  readonly forgottenList?: string;
  /** For tests. A live match needs `node:crypto`, since a seed could be worked out from the visible floor. */
  readonly random?: Random;
  /** For tests, which need one that fails. */
  readonly replayRenderer?: ReplayRenderer;
  /** For tests, which need one that is full. */
  readonly pictures?: PictureQueue;
}

export interface App {
  /** Those of all the buttons, menus and forms that it answers. */
  readonly verbs: readonly string[];
  readonly name: string;
  readonly inviteUrl: string;

  /** Resolves if Discord ends the session permanently. */
  readonly refused: Promise<LoginRefused>;
  isOnline(): boolean;
  /** Why the commands are missing or outdated on Discord, for as long as they are. */
  registrationError(): string | null;
  /** Counts the open matches and late timers in the whole database. */
  matchCounts(): Promise<{ open: number; overdue: number }>;
  /** Whether the bot has nothing to do until the next event or timer. */
  isIdle(): boolean;
  whenIdle(): Promise<void>;
  /** Finishes what is in flight and logs out. The store stays open. */
  stop(): Promise<void>;
}

const OVERDUE_AFTER = 5 * SECOND;

/** Wires everything together, and resolves once the bot is ready for commands. */
export async function startApp({
  token,
  apiUrl,
  links = {},
  random = (bound) => randomInt(bound),
  replayRenderer,
  pictures,
  ...setup
}: AppSetup): Promise<App> {
  const services = createServices({ ...setup, random });
  const { store, clock, log, shards, uptime, jobs, computerPool } = services;
  await uptime.load(services.setAside);
  await keepPeopleForgotten(services, setup.forgottenList);

  const bot = new Bot({ ...services, token, apiUrl });
  const { channels, publicWords, isMember, isAvailable } = bot;
  const announcements = new Announcements(store, channels, clock);
  const displays = new Displays(store, shards, services.setAside);
  const tokens = new Tokens({ ...services, rest: bot.interactionRest });
  const presenter = new Presenter({
    ...services,
    displays,
    tokens,
    channels,
    publicWords,
    pictures: pictures ?? new PictureQueue(clock),
    views: matchViews(services),
  });
  const scheduler = new Scheduler({ ...services, screens: presenter });

  const tasks = new EventTasks(clock, log);
  const handlers = createHandlers(services, {
    bot,
    tasks,
    presenter,
    tokens,
    channels,
    announcements,
    replayRenderer: replayRenderer ?? new ReplayRenderer(services.background),
    links,
  });
  const membership = new Membership({ ...services, isMember });
  const dispatcher = new Dispatcher({
    ...services,
    handlers,
    publicWords,
    channels,
    membership,
    needsServer: needsServerView,
    rest: bot.interactionRest,
  });
  dispatcher.onRequest(({ place, user }) => services.records.noteName(place.serverId, user));
  dispatcher.onRequest((request) => tellOfDamage(services.setAside, request), { worksAnywhere: true });
  bot.client.on(
    Events.InteractionCreate,
    whileHeld(setup.hold, (interaction) => dispatcher.receive(interaction)),
  );

  const boardChecks = new BoardChecks({ ...services, presenter, channels, isAvailable });
  followServerEvents({ bot, tasks, uptime, membership });
  followBoardEvents({ ...services, bot, tasks, presenter, displays, boardChecks });
  repairAfterClockChanges(services, tasks);
  await followHost(services, new BulletinRounds({ ...services, presenter, isMember }), tasks);
  await scheduleBackups(services, setup.backups);
  await scheduleHeists(services, setup.makesHeistsAhead);
  jobs.start();

  const allWork = [dispatcher, presenter, tasks, scheduler, jobs, uptime].map(({ work }) => work);
  const isIdle = () => allWork.every((work) => work.isIdle);
  async function whenIdle() {
    while (!isIdle()) await Promise.all(allWork.map((work) => work.whenIdle()));
  }
  async function stop() {
    await Promise.all([dispatcher.stop(), tasks.stop(), scheduler.stop(), jobs.stop(), computerPool.close()]);
    await Promise.all([presenter.stop(), services.background.close()]);
    // Clicks that came in meanwhile are still being told that the bot is restarting.
    await dispatcher.work.whenIdle();
    await bot.disconnect();
    await uptime.stop();
  }

  try {
    return {
      ...(await bot.start([...handlers.commands.values()])),
      verbs: [...handlers.buttons.keys()],
      refused: bot.refused,
      registrationError: bot.registrationError,
      isOnline: () => uptime.online,
      matchCounts: () => store.read((db) => countTimers(db, clock.now() - OVERDUE_AFTER)),
      isIdle,
      whenIdle,
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
