import { GatewayCloseCodes as Close, GatewayIntentBits, GatewayOpcodes as Op } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { type Clock, MINUTE } from '../../platform/clock.ts';
import { RateLimiter } from '../rate-limiter.ts';
import type { Gateway } from './gateway.ts';
import { type Session, sendOp } from './session.ts';

const HEARTBEAT_MS = 41_250;
const MAX_FRAME_BYTES = 4096;
const FRAMES_PER_MINUTE = 120;
const MAX_GUILDS_PER_SHARD = 2500;
const { GuildMembers, GuildPresences, MessageContent } = GatewayIntentBits;
const PRIVILEGED_INTENTS = GuildMembers | GuildPresences | MessageContent;
const KNOWN_INTENTS = Object.values(GatewayIntentBits).reduce<number>((all, bit) => all | Number(bit), 0);
const IGNORED_OPS = [Op.PresenceUpdate, Op.VoiceStateUpdate, Op.RequestGuildMembers];

const frameSchema = z.object({ op: z.int(), d: z.unknown() });
const identifySchema = z.object({ token: z.string(), intents: z.unknown(), shard: z.unknown().optional() });
const shardSchema = z.tuple([z.int().min(0), z.int()]).refine(([id, count]) => id < count);
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The gateway's side of one socket: it checks what the bot sends. */
export class Connection {
  readonly #gateway: Gateway;
  readonly #socket: WebSocket;
  readonly #frames: RateLimiter;
  #session: Session | undefined;

  constructor(gateway: Gateway, socket: WebSocket, rateClock: Clock) {
    this.#gateway = gateway;
    this.#socket = socket;
    this.#frames = new RateLimiter(rateClock, FRAMES_PER_MINUTE, MINUTE);
  }

  start(query: URLSearchParams): void {
    const socket = this.#socket;
    // Each pending call of `delivered` adds listeners, and any number may be pending.
    socket.setMaxListeners(0);
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => socket.readyState === socket.OPEN && this.#receive(String(data)));
    socket.on('close', (code) => {
      if (this.#session?.socket === socket)
        this.#gateway.detach(this.#session, code !== 1000 && code !== 1001);
    });
    if (query.get('v') !== '10') this.#closeForViolation(Close.InvalidAPIVersion, 'Invalid API version.');
    else if (query.get('encoding') !== 'json' || query.has('compress')) {
      this.#closeForViolation(Close.DecodeError, 'The stand-in supports only plain JSON.');
    } else sendOp(socket, Op.Hello, { heartbeat_interval: HEARTBEAT_MS });
  }

  #receive(text: string): void {
    const frame = Buffer.byteLength(text) <= MAX_FRAME_BYTES && frameSchema.safeParse(parseJson(text)).data;
    if (!frame) this.#closeForViolation(Close.DecodeError, 'Error while decoding payload.');
    else if (!this.#frames.take()) this.#closeForViolation(Close.RateLimited, 'Rate limited.');
    else if (frame.op === Op.Heartbeat) sendOp(this.#socket, Op.HeartbeatAck);
    else if (frame.op === Op.Identify || frame.op === Op.Resume) this.#authenticate(frame.op, frame.d);
    else if (!IGNORED_OPS.includes(frame.op)) this.#closeForViolation(Close.UnknownOpcode, 'Unknown opcode.');
    else if (!this.#session) this.#closeForViolation(Close.NotAuthenticated, 'Not authenticated.');
  }

  #authenticate(op: Op, data: unknown): void {
    const body = (op === Op.Identify ? identifySchema : resumeSchema).safeParse(data).data;
    if (this.#session?.socket === this.#socket) {
      this.#closeForViolation(Close.AlreadyAuthenticated, 'Already authenticated.');
    } else if (!body) this.#closeForViolation(Close.DecodeError, 'Error while decoding payload.');
    else if (!this.#gateway.logins.accepts(body.token.replace(/^Bot /, ''))) {
      this.#socket.close(Close.AuthenticationFailed, 'Authentication failed.');
    } else if ('session_id' in body) this.#resume(body);
    else this.#identify(body);
  }

  #identify({ intents, shard: claimed = [0, 1] }: z.infer<typeof identifySchema>): void {
    const shard = shardSchema.safeParse(claimed).data;
    const bits = z.int32().safeParse(intents).data;
    if (!shard) this.#closeForViolation(Close.InvalidShard, 'Invalid shard.');
    else if (bits === undefined || bits & ~KNOWN_INTENTS)
      this.#closeForViolation(Close.InvalidIntents, 'Invalid intent(s).');
    else if (bits & PRIVILEGED_INTENTS)
      this.#closeForViolation(Close.DisallowedIntents, 'Disallowed intent(s).');
    else if (this.#gateway.guildsOf(shard).length > MAX_GUILDS_PER_SHARD) {
      this.#closeForViolation(Close.ShardingRequired, 'Sharding required.');
    } else this.#logIn(shard, bits);
  }

  #logIn(shard: [number, number], intents: number): void {
    const outcome = this.#gateway.logins.admit(shard[0]);
    if (outcome === 'admitted') this.#session = this.#gateway.open(this.#socket, shard, intents);
    else if (outcome === 'token-reset') {
      this.#closeForViolation(Close.AuthenticationFailed, 'Over 1000 logins in a day: the token is reset.');
    } else {
      this.#gateway.reportViolation(
        `Shard ${shard[0]} logged in within 5 s of the last login in its bucket.`,
      );
      sendOp(this.#socket, Op.InvalidSession, false);
    }
  }

  #resume({ session_id, seq }: z.infer<typeof resumeSchema>): void {
    const session = this.#gateway.session(session_id);
    if (!session?.canReplayAfter(seq)) sendOp(this.#socket, Op.InvalidSession, false);
    else if (seq > session.sequence) this.#closeForViolation(Close.InvalidSeq, 'Invalid seq.');
    else {
      this.#session = session;
      session.resume(this.#socket, seq);
      this.#gateway.progress.emit();
    }
  }

  #closeForViolation(code: Close, reason: string): void {
    this.#gateway.reportViolation(`Closed with ${code}: ${reason}`);
    this.#socket.close(code, reason);
  }
}
