import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { appendBounded } from '../bounded-list.ts';
import { ChangeNotifier } from '../change-notifier.ts';
import type { FaultInjector } from '../fault-injector.ts';
import { BOT_USER, guildCreatePayload, userPayload } from '../world/payloads.ts';
import { BOT, type GuildEvent, type GuildRecord } from '../world/records.ts';
import { shardOf } from '../world/snowflakes.ts';
import type { Logins } from './logins.ts';
import { Session, sendOp } from './session.ts';

interface GatewayOptions {
  url: string;
  logins: Logins;
  faults: FaultInjector;
  violations: string[];
  guilds: () => Iterable<GuildRecord>;
  /** Called when a session loses its connection, in which case its latest events may not have arrived. */
  onDetach: (session: Session) => void;
}

/** Holds the sessions of all shards, and sends each event to those that should get it. */
export class Gateway {
  readonly url: string;
  readonly logins: Logins;
  /** Fires when a shard logs in or resumes, and when commands are registered. */
  readonly progress = new ChangeNotifier();
  readonly server = new WebSocketServer({ noServer: true, maxPayload: 2 ** 16 });
  readonly #options: GatewayOptions;
  readonly #sessions = new Map<string, Session>();

  constructor(options: GatewayOptions) {
    this.#options = options;
    this.url = options.url;
    this.logins = options.logins;
  }

  get hasEveryShard(): boolean {
    const live = [...this.#sessions.values()].filter(({ connected }) => connected);
    const shardsAmong = (count: number) =>
      new Set(live.filter(({ shardCount }) => shardCount === count).map(({ shardId }) => shardId));
    return live.some(({ shardCount }) => shardsAmong(shardCount).size === shardCount);
  }

  /** Returns whether the event was sent to a connected session. */
  dispatch({ name, guildId, intent, data }: GuildEvent): boolean {
    let payload: object | undefined;
    let sent = false;
    for (const session of this.#sessions.values()) {
      if ((intent && !(session.intents & intent)) || !session.owns(guildId)) continue;
      payload ??= data();
      session.send(name, payload);
      if (this.#options.faults.deliversTwice) session.send(name, payload);
      sent ||= session.connected;
    }
    return sent;
  }

  async delivered(): Promise<void> {
    await Promise.all([...this.#sessions.values()].map((session) => session.delivered()));
  }

  guildsOf([shardId, shardCount]: readonly [number, number]): GuildRecord[] {
    return [...this.#options.guilds()].filter(
      ({ id, hasBot }) => hasBot && shardOf(id, shardCount) === shardId,
    );
  }

  session(id: string): Session | undefined {
    return this.#sessions.get(id);
  }

  open(socket: WebSocket, shard: readonly [number, number], intents: number): Session {
    const session = new Session(socket, shard, intents);
    for (const old of this.#sessions.values()) {
      const isReplaced = old.shardId === session.shardId || old.shardCount !== session.shardCount;
      if (isReplaced && !old.socket) this.#sessions.delete(old.id);
    }
    this.#sessions.set(session.id, session);
    const guilds = this.guildsOf(shard);
    session.send('READY', {
      v: 10,
      user: userPayload(BOT_USER),
      application: { id: BOT.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
    });
    for (const guild of intents & GatewayIntentBits.Guilds ? guilds : []) {
      if (guild.unavailable) session.send('GUILD_DELETE', { id: guild.id, unavailable: true });
      else session.send('GUILD_CREATE', guildCreatePayload(guild));
    }
    this.progress.emit();
    return session;
  }

  detach(session: Session, resumable: boolean): void {
    session.socket = undefined;
    if (!resumable) this.#sessions.delete(session.id);
    this.#options.onDetach(session);
  }

  disconnect(how: 'resume' | 'identify'): void {
    for (const session of this.#sessions.values()) {
      const { socket } = session;
      this.detach(session, how === 'resume');
      if (socket && how === 'identify') sendOp(socket, GatewayOpcodes.InvalidSession, false);
      else socket?.close(GatewayCloseCodes.UnknownError, 'Unknown error.');
    }
  }

  dropAll(): void {
    for (const session of this.#sessions.values()) this.detach(session, false);
    for (const socket of this.server.clients) socket.terminate();
  }

  reportViolation(message: string): void {
    appendBounded(this.#options.violations, `Gateway: ${message}`);
  }
}
