import { type Client, GatewayDispatchEvents as Dispatch, Events } from 'discord.js';
import { SECOND } from '../../clock.ts';
import { shareOf } from '../../cluster/shards.ts';
import type { Match } from '../../matches/match.ts';
import { closeAsGone } from '../../matches/play/end-match.ts';
import { failureOf } from '../discord/errors.ts';
import type { Tools } from '../interactions/feature.ts';

/** For all processes together. It leaves most of Discord's 50 requests a second to the matches being played. */
const CHECKS_A_SECOND = 10;

/** After any of these the bot may be able to write again. It hears of no member's update but its own. */
const PERMISSION_EVENTS = [
  Dispatch.ChannelUpdate,
  Dispatch.ThreadUpdate,
  Dispatch.GuildRoleUpdate,
  Dispatch.GuildRoleDelete,
  Dispatch.GuildMemberUpdate,
];

/** Notices what happens to the places where matches are shown: deleted boards and channels, removals, outages. */
export class Watcher {
  readonly #chores = new Set<Promise<unknown>>();
  #sweep = 0;
  #endPause = () => {};
  #stopped = false;

  constructor(
    private readonly client: Client,
    private readonly tools: Tools,
  ) {}

  listen(): void {
    const { client, tools } = this;
    // Raw events, because discord.js keeps quiet about messages and threads that it has not cached.
    client.ws.on(Dispatch.MessageDelete, ({ channel_id, id }) =>
      this.#do(() => this.#deleted(channel_id, [id])),
    );
    client.ws.on(Dispatch.MessageDeleteBulk, ({ channel_id, ids }) =>
      this.#do(() => this.#deleted(channel_id, ids)),
    );
    for (const event of [Dispatch.ChannelDelete, Dispatch.ThreadDelete]) {
      client.ws.on(event, ({ id }) => this.#do(async () => this.#closeGone(await tools.matches.openIn(id))));
    }
    client.ws.on(Dispatch.ChannelDelete, ({ guild_id, id }) =>
      this.#do(() => this.#checkThreads(guild_id, id)),
    );
    client.ws.on(Dispatch.MessageCreate, (message) => {
      if (message.author.id === client.user?.id) tools.channels.notePosted(message);
    });
    for (const event of PERMISSION_EVENTS) {
      client.ws.on(event, ({ guild_id }) => this.#do(() => this.#unblockAll(guild_id)));
    }
    // discord.js keeps a server that removed the bot between two sessions.
    client.ws.on(Dispatch.Ready, ({ guilds }: { guilds: { id: string }[] }, shardId) => {
      const listed = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep((guild) => guild.shardId === shardId && !listed.has(guild.id));
    });
    client.on(Events.GuildUnavailable, ({ id }) => tools.uptime.setServerAvailable(id, false));
    client.on(Events.GuildDelete, ({ id }) => {
      tools.uptime.setServerAvailable(id, true);
      void this.#do(() => tools.servers.removed(id));
    });
    for (const event of [Events.GuildCreate, Events.GuildAvailable] as const) {
      client.on(event, ({ id }) => {
        tools.uptime.setServerAvailable(id, true);
        if (tools.uptime.online) void this.#do(() => this.#returned(id));
      });
    }
  }

  /** Catches up on all that Discord does not replay to a new session. */
  catchUp(): void {
    const { client, tools } = this;
    const sweep = ++this.#sweep;
    for (const { id, available } of client.guilds.cache.values())
      tools.uptime.setServerAvailable(id, available);
    void this.#do(async () => {
      await this.#do(() => tools.servers.reconcile((serverId) => client.guilds.cache.has(serverId)));
      for (const id of await tools.matches.unshownIds()) void tools.presenter.show(id);
      const checksASecond = CHECKS_A_SECOND * shareOf(tools.shards);
      const batch = Math.ceil(checksASecond);
      let checked = 0;
      for await (const match of tools.matches.eachOpen()) {
        if (this.#stopped || sweep !== this.#sweep) return;
        if (!client.guilds.cache.get(match.serverId)?.available) continue;
        await this.#check(match);
        if (++checked % batch === 0) await this.#pause((SECOND * batch) / checksASecond);
      }
    });
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#endPause();
    await Promise.all(this.#chores);
  }

  /** Never fails, so that one chore cannot keep the next from being done. */
  async #do(chore: () => Promise<unknown>): Promise<void> {
    if (this.#stopped) return;
    const done = chore()
      .catch((error) => this.tools.log.warn({ err: error }, 'A change on Discord could not be followed'))
      .finally(() => this.#chores.delete(done));
    this.#chores.add(done);
    await done;
  }

  async #deleted(channelId: string, messageIds: readonly string[]): Promise<void> {
    const { matches, presenter } = this.tools;
    const seen = await matches.openIn(channelId);
    if (!seen) return;
    // A board can be deleted before its id is stored.
    const match = presenter.isBusy(seen.id)
      ? await presenter.settled(seen.id).then(() => matches.find(seen.id))
      : seen;
    const board = match?.display.messageId;
    if (board && messageIds.includes(board)) await presenter.messageDeleted(seen.id, board);
  }

  async #closeGone(match: Match | null): Promise<void> {
    if (!match) return;
    await this.tools.matches.change(match.id, null, closeAsGone);
    await this.tools.presenter.show(match.id);
  }

  async #returned(serverId: string): Promise<void> {
    await this.#do(() => this.tools.servers.joined(serverId));
    this.tools.presenter.showEndedOn(serverId);
    await this.#eachOn(serverId, async (match) => {
      await this.tools.presenter.show(match.id);
      await this.#check(match);
    });
  }

  async #eachOn(serverId: string, visit: (match: Match) => Promise<void>): Promise<void> {
    for (const id of await this.tools.matches.openIdsOn(serverId)) {
      const match = await this.tools.matches.find(id);
      if (match && !this.#stopped) await visit(match);
    }
  }

  /** A channel takes its threads along, with no event of their own. */
  #checkThreads(serverId: string, parentId: string): Promise<void> {
    return this.#eachOn(serverId, async (match) => {
      const channel = this.client.channels.cache.get(match.channelId);
      if (!channel || (channel.isThread() && channel.parentId === parentId)) await this.#check(match);
    });
  }

  #unblockAll(serverId: string): Promise<void> {
    const { presenter } = this.tools;
    presenter.showEndedOn(serverId);
    return this.#eachOn(serverId, async ({ id, display }) => {
      // A request that is on its way may yet be refused under the old permissions.
      if (display.blocked || presenter.isBusy(id)) void presenter.show(id);
    });
  }

  async #check(match: Match): Promise<void> {
    const { messageId } = match.display;
    if (match.display.blocked) await this.tools.presenter.show(match.id);
    if (!messageId) return;
    const failure = await this.tools.channels.check(match.channelId, messageId).catch(failureOf);
    if (failure === 'message-gone') await this.tools.presenter.messageDeleted(match.id, messageId);
    if (failure === 'channel-gone') await this.#closeGone(match);
  }

  #pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.#endPause();
      const cancel = this.tools.clock.after(this.#stopped ? 0 : ms, resolve);
      this.#endPause = () => {
        cancel();
        resolve();
      };
    });
  }
}
