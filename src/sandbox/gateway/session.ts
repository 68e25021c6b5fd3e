import { randomUUID } from 'node:crypto';
import { GatewayOpcodes } from 'discord-api-types/v10';
import { WebSocket } from 'ws';
import { shardOf } from '../world/snowflakes.ts';

const REPLAYABLE_EVENTS = 5000;

export const sendOp = (socket: WebSocket, op: GatewayOpcodes, d: unknown = null): void =>
  socket.send(JSON.stringify({ op, d, s: null, t: null }));

/** One login of one shard. It outlives its connection, and keeps recent events for a resume. */
export class Session {
  readonly id = randomUUID();
  readonly shardId: number;
  readonly shardCount: number;
  readonly intents: number;
  socket: WebSocket | undefined;
  #sequence = 0;
  readonly #frames = new Map<number, string>();

  constructor(socket: WebSocket, [shardId, shardCount]: readonly [number, number], intents: number) {
    this.socket = socket;
    this.shardId = shardId;
    this.shardCount = shardCount;
    this.intents = intents;
  }

  get connected(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  get sequence(): number {
    return this.#sequence;
  }

  owns(guildId: string): boolean {
    return shardOf(guildId, this.shardCount) === this.shardId;
  }

  send(name: string, data: object): void {
    const s = ++this.#sequence;
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: name, s, d: data });
    this.#frames.set(s, frame);
    this.#frames.delete(s - REPLAYABLE_EVENTS);
    if (this.connected) this.socket?.send(frame);
  }

  /** Frames arrive in order, so the pong to a new ping shows that every earlier frame has arrived. */
  async delivered(): Promise<void> {
    const { socket } = this;
    if (!socket || !this.connected) return;
    const pingId = randomUUID();
    await new Promise<void>((resolve) => {
      const onPong = (data: Buffer) => {
        if (String(data) === pingId) finish();
      };
      const finish = () => {
        socket.off('pong', onPong).off('close', finish);
        resolve();
      };
      socket.on('pong', onPong).on('close', finish).ping(pingId);
    });
  }

  canReplayAfter(sequence: number): boolean {
    return this.#sequence - sequence <= REPLAYABLE_EVENTS;
  }

  resume(socket: WebSocket, sequence: number): void {
    const old = this.socket;
    this.socket = socket;
    old?.terminate();
    for (const [s, frame] of this.#frames) if (s > sequence) socket.send(frame);
    this.send('RESUMED', {});
  }
}
