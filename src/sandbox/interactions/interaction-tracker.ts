import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { MINUTE, SECOND } from '../../platform/clock.ts';
import { apiError } from '../api-error.ts';
import { appendBounded } from '../bounded-list.ts';
import type { Interaction, Message } from '../model.ts';
import type { ChannelRecord, UserRecord } from '../world/records.ts';
import type { World } from '../world/world.ts';

const ACK_WINDOW_MS = 3 * SECOND;
/** A bot whose answer is this slow may also send a plain acknowledgement, so a second one is no violation. */
const SECOND_ACK_ALLOWED_AFTER_MS = SECOND;
const TOKEN_LIFETIME_MS = 15 * MINUTE;
/** Enough to keep every token until it expires, at 330 clicks a second. */
const MAX_TOKENS = 300_000;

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
  followUps?: number;
  /** Set if a fault affected it, in which case a missing or second acknowledgement is no violation. */
  excused: boolean;
  revoked?: boolean;
}

interface Pending {
  record: InteractionRecord;
  cancelTimer: () => void;
  resolve: (interaction: Interaction) => void;
  reject: (error: Error) => void;
}

type NewInteraction = Pick<InteractionRecord, 'type' | 'user' | 'channel' | 'label' | 'clickedId'>;

/** Tracks interactions and enforces their time limits: 3 s to acknowledge, and 15 min to use the token. */
export class InteractionTracker {
  readonly #world: World;
  readonly #violations: string[];
  readonly #pending = new Map<string, Pending>();
  readonly #byToken = new LRUCache<string, InteractionRecord>({
    maxSize: MAX_TOKENS,
    sizeCalculation: () => 1,
  });

  constructor(world: World, violations: string[]) {
    this.#world = world;
    this.#violations = violations;
  }

  open(details: NewInteraction): { record: InteractionRecord; acknowledged: Promise<Interaction> } {
    const { clock, ids } = this.#world;
    const identity = { id: ids.next(), token: randomUUID().replaceAll('-', ''), createdAt: clock.now() };
    const record = { ...details, ...identity, replyIds: [], excused: false };
    this.#byToken.set(record.token, record);
    const acknowledged = new Promise<Interaction>((resolve, reject) => {
      const cancelTimer = clock.after(ACK_WINDOW_MS, () => this.#timeOut(record));
      this.#pending.set(record.id, { record, cancelTimer, resolve, reject });
    });
    return { record, acknowledged };
  }

  /** Throws unless a callback may still answer the interaction. */
  getUnacknowledged(id: string, token: string): InteractionRecord {
    const record = this.#byToken.peek(token);
    if (record?.id !== id) throw apiError('unknownInteraction');
    if (record.callbackType !== undefined) {
      throw apiError('acknowledged', record.excused || this.#age(record) >= SECOND_ACK_ALLOWED_AFTER_MS);
    }
    if (this.#age(record) >= ACK_WINDOW_MS) this.#timeOut(record);
    // Excused, because the timeout has already been recorded as a violation.
    if (!this.#pending.has(id) || record.revoked) throw apiError('unknownInteraction', true);
    return record;
  }

  acknowledge(
    record: InteractionRecord,
    callbackType: number,
    answer: Pick<Interaction, 'modal' | 'choices'>,
  ): void {
    record.callbackType = callbackType;
    const replies = () => record.replyIds.flatMap((id) => record.channel.messages.get(id)?.snapshot ?? []);
    this.#removePending(record)?.resolve({
      id: record.id,
      callbackType,
      ackMs: this.#age(record),
      replies,
      ...answer,
      reply: () => this.#firstReply(record, replies),
    });
  }

  /** Throws unless the token may still be used to edit and follow up. */
  getAcknowledged(token: string): InteractionRecord {
    const record = this.#byToken.peek(token);
    if (!record || this.#hasExpired(record)) throw apiError('invalidWebhookToken');
    if (record.callbackType === undefined) {
      throw apiError('unknownWebhook', record.excused || !this.#pending.has(record.id));
    }
    return record;
  }

  excuse(token: string): void {
    const record = this.#byToken.peek(token);
    if (record) record.excused = true;
  }

  excusePending(isAffected: (guildId: string) => boolean): void {
    for (const { record } of this.#pending.values()) record.excused ||= isAffected(record.channel.guild.id);
  }

  revokeAll(): void {
    for (const record of this.#byToken.values()) {
      record.revoked = true;
      record.excused = true;
    }
  }

  close(): void {
    for (const { record } of [...this.#pending.values()]) {
      this.#removePending(record)?.reject(new Error('The stand-in was closed.'));
    }
  }

  #firstReply(record: InteractionRecord, replies: () => Message[]): Promise<Message> {
    const { changed, clock } = this.#world;
    const stop = clock.after(TOKEN_LIFETIME_MS - this.#age(record), () => changed.emit(record.channel.id));
    const reply = changed.waitFor(() => {
      const found = replies().find(({ loading }) => !loading);
      if (!found && this.#hasExpired(record)) throw new Error(`The bot never replied to ${record.label}.`);
      return found;
    });
    reply.then(stop, stop);
    return reply;
  }

  #timeOut(record: InteractionRecord): void {
    const pending = this.#removePending(record);
    if (!pending) return;
    const message = `The bot did not acknowledge ${record.label} within 3 s.`;
    if (!record.excused) appendBounded(this.#violations, message);
    pending.reject(new Error(message));
  }

  #removePending({ id }: InteractionRecord): Pending | undefined {
    const pending = this.#pending.get(id);
    pending?.cancelTimer();
    this.#pending.delete(id);
    return pending;
  }

  #hasExpired(record: InteractionRecord): boolean {
    return record.revoked === true || this.#age(record) >= TOKEN_LIFETIME_MS;
  }

  #age({ createdAt }: InteractionRecord): number {
    return this.#world.clock.now() - createdAt;
  }
}
