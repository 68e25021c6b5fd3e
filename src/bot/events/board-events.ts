import { GatewayDispatchEvents as Dispatch, Events } from 'discord.js';
import type { Board } from '../../matches/boards.ts';
import type { Matches } from '../../matches/matches.ts';
import { closeAsGone } from '../../matches/play/end-match.ts';
import { openBoardIn, openBoardsOn } from '../../matches/queries/boards.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Uptime } from '../../platform/cluster/uptime.ts';
import type { Store } from '../../platform/store/store.ts';
import type { BoardChecks } from '../boards/board-checks.ts';
import type { Displays } from '../boards/displays.ts';
import type { Presenter } from '../boards/presenter.ts';
import type { Bot } from '../bot.ts';
import type { EventTasks } from './event-tasks.ts';
import { Talk } from './talk.ts';

/** After any of these the bot may be able to write again. Discord sends member updates only about the bot itself. */
const PERMISSION_EVENTS = [
  Dispatch.ChannelUpdate,
  // Also sent when the bot is added to a private thread.
  Dispatch.ThreadCreate,
  Dispatch.ThreadUpdate,
  Dispatch.GuildRoleUpdate,
  Dispatch.GuildRoleDelete,
  Dispatch.GuildMemberUpdate,
];

export interface BoardEventsSetup {
  readonly bot: Pick<Bot, 'client' | 'onNewSession'>;
  readonly tasks: EventTasks;
  readonly store: Pick<Store, 'read' | 'onReconnect'>;
  readonly uptime: Pick<Uptime, 'online'>;
  readonly matches: Pick<Matches, 'change' | 'openIn'>;
  readonly clock: Clock;
  readonly presenter: Presenter;
  readonly displays: Pick<Displays, 'outdatedBoardIds'>;
  readonly boardChecks: BoardChecks;
}

/** Repairs boards after what happens around them: talk, deleted messages and channels, new permissions, outages. */
export function followBoardEvents(setup: BoardEventsSetup): void {
  const { bot, tasks, store, uptime, boardChecks } = setup;
  const { client } = bot;
  // These are raw events, because discord.js reports nothing about messages and threads that it has not cached.
  client.ws.on(Dispatch.MessageDelete, ({ channel_id, id }) =>
    tasks.run(() => messagesDeleted(setup, channel_id, [id])),
  );
  client.ws.on(Dispatch.MessageDeleteBulk, ({ channel_id, ids }) =>
    tasks.run(() => messagesDeleted(setup, channel_id, ids)),
  );
  const talk = new Talk(setup);
  client.ws.on(Dispatch.MessageCreate, (message) => {
    if (message.author.id !== client.user?.id) talk.hear(message);
  });
  client.ws.on(Dispatch.ThreadDelete, ({ id }) => tasks.run(() => closeMatchIn(setup, id)));
  client.ws.on(Dispatch.ChannelDelete, ({ guild_id, id }) => {
    tasks.run(() => closeMatchIn(setup, id));
    tasks.run(() => checkThreadsOf(setup, guild_id, id));
  });
  for (const event of PERMISSION_EVENTS) {
    client.ws.on(event, ({ guild_id }) => tasks.run(() => retryBlocked(setup, guild_id)));
  }
  for (const event of [Events.GuildCreate, Events.GuildAvailable] as const) {
    client.on(event, ({ id }) => uptime.online && tasks.run(() => serverReturned(setup, id)));
  }

  const syncOutdated = async () => {
    for (const id of await setup.displays.outdatedBoardIds()) await setup.presenter.catchUp(id);
  };
  const checkBoards = () => boardChecks.scheduleAll();
  bot.onNewSession(() => {
    tasks.runUntilDone(syncOutdated);
    tasks.runUntilDone(checkBoards);
  });
  store.onReconnect(() => uptime.online && tasks.runUntilDone(syncOutdated));
}

async function messagesDeleted({ store, presenter }: BoardEventsSetup, channelId: string, ids: string[]) {
  const board = await store.read((db) => openBoardIn(db, channelId));
  if (!board) return;
  // A message can be deleted before we have stored its id.
  await presenter.whenIdle(board.id);
  const display = await presenter.displayOf(board.id);
  for (const { messageId } of [display, display.proposals]) {
    if (messageId && ids.includes(messageId))
      await presenter.resync(board.id, { type: 'deleted', messageId });
  }
}

async function closeMatchIn({ store, matches }: BoardEventsSetup, channelId: string): Promise<void> {
  const board = await store.read((db) => openBoardIn(db, channelId));
  if (board) await matches.change(board.matchId, null, closeAsGone);
}

/** Deleting a channel deletes its threads, and Discord sends no event for those. */
async function checkThreadsOf(setup: BoardEventsSetup, serverId: string, parentId: string): Promise<void> {
  for await (const board of boardsOn(setup, serverId)) {
    const channel = setup.bot.client.channels.cache.get(board.channelId);
    if (!channel || (channel.isThread() && channel.parentId === parentId))
      await setup.boardChecks.check(board);
  }
}

async function retryBlocked(setup: BoardEventsSetup, serverId: string): Promise<void> {
  const { presenter } = setup;
  presenter.resyncEnded(serverId);
  for await (const { id } of boardsOn(setup, serverId)) {
    const { blocked } = await presenter.displayOf(id);
    // A request that is on its way may still be refused under the old permissions.
    if (blocked || presenter.isBusy(id)) void presenter.resync(id);
  }
}

async function serverReturned(setup: BoardEventsSetup, serverId: string): Promise<void> {
  setup.presenter.resyncEnded(serverId);
  for await (const board of boardsOn(setup, serverId)) {
    await setup.presenter.resync(board.id);
    await setup.boardChecks.check(board);
  }
}

/** A server's open boards, until the bot stops. */
async function* boardsOn({ store, tasks }: BoardEventsSetup, serverId: string): AsyncGenerator<Board> {
  for (const board of await store.read((db) => openBoardsOn(db, serverId))) {
    if (tasks.isStopped) return;
    yield board;
  }
}
