import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { MINUTE, SECOND } from '../../clock.ts';
import { note } from '../journal.ts';
import type { Interaction, Message } from '../model.ts';
import { refusal } from '../refusal.ts';
import type { ChannelRecord, UserRecord } from '../world/records.ts';
import type { World } from '../world/world.ts';

const ACK_WINDOW_MS = 3 * SECOND;
/** From this age on, a bot does well to race an answer that is still on its way with a bare acknowledgement. */
const RACE_FROM_MS = SECOND;
const TOKEN_LIFE_MS = 15 * MINUTE;
/** A token's whole life at 330 clicks a second. */
const KEPT_TOKENS = 300_000;

export interface InteractionRecord {
  id: string;
  token: string;
  type: number;
  user: UserRecord;
  channel: ChannelRecord;
  createdAt: number;
  /** The command's full name, or the id that was clicked. */
  label: string;
  clickedId?: string;
  callbackType?: number;
  /** What `@original` stands for: the reply, or else the message that was clicked. */
  originalId?: string;
  replyIds: string[];
  /** A fault has touched it, so that a missing or second acknowledgement is not the bot's doing. */
  excused: boolean;
  revoked?: boolean;
}

interface Pending {
  record: InteractionRecord;
  cancelTimer: () => void;
  resolve: (interaction: Interaction) => void;
  reject: (error: Error) => void;
}

type Opening = Pick<InteractionRecord, 'type' | 'user' | 'channel' | 'label' | 'clickedId'>;

/** Interactions and their two windows: 3 s to acknowledge, and 15 min for the token. */
export class InteractionBook {
  readonly #world: World;
  readonly #violations: string[];
  readonly #pending = new Map<string, Pending>();
  readonly #byToken = new LRUCache<string, InteractionRecord>({
    maxSize: KEPT_TOKENS,
    sizeCalculation: () => 1,
  });

  constructor(world: World, violations: string[]) {
    this.#world = world;
    this.#violations = violations;
  }

  open(opening: Opening): { record: InteractionRecord; acknowledged: Promise<Interaction> } {
    const { clock, ids } = this.#world;
    const identity = { id: ids.next(), token: randomUUID().replaceAll('-', ''), createdAt: clock.now() };
    const record = { replyIds: [], excused: false, ...opening, ...identity };
    this.#byToken.set(record.token, record);
    const acknowledged = new Promise<Interaction>((resolve, reject) => {
      const cancelTimer = clock.after(ACK_WINDOW_MS, () => this.#miss(record));
      this.#pending.set(record.id, { record, cancelTimer, resolve, reject });
    });
    return { record, acknowledged };
  }

  /** The interaction that a callback may still answer. */
  awaiting(id: string, token: string): InteractionRecord {
    const record = this.#byToken.peek(token);
    if (record?.id !== id) throw refusal('unknownInteraction');
    if (record.callbackType !== undefined) {
      throw refusal('acknowledged', record.excused || this.#age(record) >= RACE_FROM_MS);
    }
    if (this.#age(record) >= ACK_WINDOW_MS) this.#miss(record);
    // A miss has been noted once already.
    if (!this.#pending.has(id) || record.revoked) throw refusal('unknownInteraction', true);
    return record;
  }

  acknowledge(record: InteractionRecord, callbackType: number): void {
    record.callbackType = callbackType;
    const replies = () => record.replyIds.flatMap((id) => record.channel.messages.get(id)?.shown ?? []);
    this.#settle(record)?.resolve({
      id: record.id,
      callbackType,
      ackMs: this.#age(record),
      replies,
      reply: () => this.#firstReply(record, replies),
    });
  }

  /** The interaction whose token may still edit and follow up. */
  live(token: string): InteractionRecord {
    const record = this.#byToken.peek(token);
    if (!record || this.#hasExpired(record)) throw refusal('badWebhookToken');
    if (record.callbackType === undefined) {
      throw refusal('unknownWebhook', record.excused || !this.#pending.has(record.id));
    }
    return record;
  }

  excuse(token: string): void {
    const record = this.#byToken.peek(token);
    if (record) record.excused = true;
  }

  excusePending(concerns: (guildId: string) => boolean): void {
    for (const { record } of this.#pending.values()) record.excused ||= concerns(record.channel.guild.id);
  }

  revokeAll(): void {
    for (const record of this.#byToken.values()) {
      record.revoked = true;
      record.excused = true;
    }
  }

  close(): void {
    for (const { record } of [...this.#pending.values()]) {
      this.#settle(record)?.reject(new Error('The stand-in was closed.'));
    }
  }

  #firstReply(record: InteractionRecord, replies: () => Message[]): Promise<Message> {
    const { changed, clock } = this.#world;
    const stop = clock.after(TOKEN_LIFE_MS - this.#age(record), () => changed.emit(record.channel.id));
    const reply = changed.until(() => {
      const found = replies().find(({ loading }) => !loading);
      if (!found && this.#hasExpired(record)) throw new Error(`The bot never replied to ${record.label}.`);
      return found;
    });
    reply.then(stop, stop);
    return reply;
  }

  #miss(record: InteractionRecord): void {
    const pending = this.#settle(record);
    if (!pending) return;
    const message = `The bot did not acknowledge ${record.label} within 3 s.`;
    if (!record.excused) note(this.#violations, message);
    pending.reject(new Error(message));
  }

  #settle({ id }: InteractionRecord): Pending | undefined {
    const pending = this.#pending.get(id);
    pending?.cancelTimer();
    this.#pending.delete(id);
    return pending;
  }

  #hasExpired(record: InteractionRecord): boolean {
    return record.revoked === true || this.#age(record) >= TOKEN_LIFE_MS;
  }

  #age({ createdAt }: InteractionRecord): number {
    return this.#world.clock.now() - createdAt;
  }
}
