import {
  type APIMessage,
  InteractionResponseType as Callback,
  MessageFlags,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { type Clock, MINUTE } from '../../clock.ts';
import type { Metrics } from '../../metrics.ts';
import type { View } from '../messages/view.ts';
import { failureOf, TokenDead } from './errors.ts';
import { messageOf, withUploads } from './request.ts';
import { SEND_ONCE } from './transport.ts';

/** Discord allows 3 s. If the real answer is not there by this time, a bare acknowledgement races it. */
const PATIENCE_MS = 1500;
const TOKEN_LIFE = 14 * MINUTE;
/** After a slow upload, pictures follow their acknowledgement, rather than being it, until one is quick. */
const WARY_FOR = 5 * MINUTE;
const QUICK_UPLOAD_MS = 300;

/** What all responders share. */
export interface Line {
  readonly rest: REST;
  readonly clock: Clock;
  readonly metrics: Metrics;
  waryUntil: number;
}

export interface InteractionHandle {
  readonly id: string;
  readonly token: string;
  readonly applicationId: string;
  /** The message whose button was clicked; null for a command. */
  readonly messageId: string | null;
  /** Whether the bot has Attach Files in this channel. */
  readonly mayAttach: boolean;
}

/** Answers one interaction, in one request when that is quick enough, and never later than Discord allows. */
export class Responder {
  /** `thinking`: a command was deferred, and its private placeholder is still to be filled. */
  #state: 'unanswered' | 'thinking' | 'answered' | 'dead' = 'unanswered';
  #deferral: Promise<boolean> | null = null;
  #triedToAnswer = false;
  /** Later updates show the computers' moves, not this click's. */
  #pictured = false;
  #subject: string | null;
  readonly #bornAt: number;
  #cancelWatchdog: (() => void) | null;

  constructor(
    private readonly line: Line,
    private readonly handle: InteractionHandle,
  ) {
    this.#subject = handle.messageId;
    this.#bornAt = line.clock.now();
    this.#cancelWatchdog = line.clock.after(PATIENCE_MS, () => void this.acknowledge());
  }

  /** The message that `update` would edit, for as long as the token lives. */
  get subject(): string | null {
    return this.#usable ? this.#subject : null;
  }

  get mayAttach(): boolean {
    return this.handle.mayAttach;
  }

  /** Whether a command's sender would still be left waiting. */
  get owesReply(): boolean {
    return this.handle.messageId === null && (this.#state === 'unanswered' || this.#state === 'thinking');
  }

  /** Tells Discord that the interaction arrived, unless it knows. Never fails. */
  async acknowledge(): Promise<void> {
    if (this.#state === 'unanswered') this.#deferral ??= this.#defer();
    await this.#deferral;
  }

  /** Shows a message to the one who asked, and nobody else. */
  async privately(view: View): Promise<void> {
    if (await this.#answerWith(Callback.ChannelMessageWithSource, view, MessageFlags.Ephemeral)) {
      this.#subject = null;
    } else if (this.#state === 'thinking') {
      await this.#webhook('patch', view);
      this.#state = 'answered';
    } else {
      await this.#webhook('post', view, MessageFlags.Ephemeral);
    }
  }

  /** Answers with a message for the channel and gives its id, or null when it is too late to answer that way. */
  async publicly(view: View): Promise<string | null> {
    const answer = await this.#answerWith(Callback.ChannelMessageWithSource, view);
    if (!answer) return null;
    this.#subject = answer.messageId ?? (await this.#webhook('patch', view)).id;
    return this.#subject;
  }

  /** Rewrites the clicked message, or the one that this interaction posted. */
  async update(view: View): Promise<void> {
    if (!(await this.#answerWith(Callback.UpdateMessage, view))) await this.#webhook('patch', view);
    if (view.files?.length && !this.#pictured) this.line.metrics.pictured(this.#age);
    this.#pictured = true;
  }

  /** Posts in the clicked message's channel, which works even where the bot may not send. It is tried once. */
  async followUp(view: View): Promise<string> {
    await this.acknowledge();
    return (await this.#webhook('post', view)).id;
  }

  get #usable(): boolean {
    return this.#state !== 'dead' && this.#age < TOKEN_LIFE;
  }

  get #age(): number {
    return this.line.clock.now() - this.#bornAt;
  }

  /** Null when the interaction was acknowledged in another way, so that the view is still to be sent. */
  async #answerWith(type: Callback, view: View, flags?: number): Promise<{ messageId?: string } | null> {
    const { files = [] } = view;
    const { clock } = this.line;
    if (
      this.#state !== 'unanswered' ||
      this.#deferral ||
      (files.length > 0 && clock.now() < this.line.waryUntil)
    ) {
      await this.acknowledge();
      return null;
    }
    const sentAt = clock.now();
    this.#triedToAnswer = true;
    try {
      const wantsId = type === Callback.ChannelMessageWithSource && flags === undefined;
      const result = await this.#callback({ type, data: { flags, ...messageOf(view) } }, files, wantsId);
      this.#settle('answered');
      return { messageId: result?.resource?.message?.id };
    } catch (error) {
      return (await this.#arrivedDespite(error)) && type !== Callback.UpdateMessage ? {} : null;
    } finally {
      if (files.length > 0 && clock.now() - sentAt > PATIENCE_MS)
        this.line.waryUntil = clock.now() + WARY_FOR;
    }
  }

  /** Whether an answer got through although its request failed. An update is simply sent again, which is harmless. */
  async #arrivedDespite(error: unknown): Promise<boolean> {
    const failure = failureOf(error);
    // Unless our own deferral won, a retry has found that its first try did arrive.
    if (failure === 'acknowledged' && !(await this.#deferral)) this.#settle('answered');
    await this.acknowledge();
    const mayHaveArrived = failure === 'acknowledged' || failure === 'passing';
    return mayHaveArrived && this.#state === 'answered' && !(await this.#deferral);
  }

  /** True if this is what acknowledged the interaction. */
  async #defer(): Promise<boolean> {
    const isCommand = this.handle.messageId === null;
    const failure = await this.#callback(
      isCommand
        ? { type: Callback.DeferredChannelMessageWithSource, data: { flags: MessageFlags.Ephemeral } }
        : { type: Callback.DeferredMessageUpdate },
    ).then(() => null, failureOf);
    // With no answer to compete with, it can only have lost to its own first try.
    const won = failure === null || (failure === 'acknowledged' && !this.#triedToAnswer);
    if (won) this.#settle(isCommand ? 'thinking' : 'answered');
    else this.#settle(failure === 'acknowledged' ? 'answered' : 'dead');
    return won;
  }

  #settle(state: 'thinking' | 'answered' | 'dead'): void {
    this.#cancelWatchdog?.();
    // A responder is kept as its match's lease, and would keep the timer too.
    this.#cancelWatchdog = null;
    if (this.#state === 'unanswered') this.line.metrics.acknowledged(this.#age);
    if (this.#state !== 'answered') this.#state = state;
  }

  async #callback(body: object, files?: View['files'], withResponse = false) {
    const query = new URLSearchParams({ with_response: String(withResponse) });
    const route = Routes.interactionCallback(this.handle.id, this.handle.token);
    const result = await this.line.rest.post(route, { auth: false, query, ...withUploads(body, files) });
    return withResponse ? (result as RESTPostAPIInteractionCallbackWithResponseResult) : undefined;
  }

  async #webhook(method: 'patch' | 'post', view: View, flags?: number): Promise<APIMessage> {
    // Discord bans addresses that keep calling a dead token.
    if (!this.#usable) throw new TokenDead();
    const { applicationId, token } = this.handle;
    const query = new URLSearchParams(method === 'post' && flags === undefined ? SEND_ONCE : '');
    const request = { auth: false, query, ...withUploads({ flags, ...messageOf(view) }, view.files) };
    const sentAt = this.#age;
    try {
      const sent =
        method === 'patch'
          ? this.line.rest.patch(Routes.webhookMessage(applicationId, token), request)
          : this.line.rest.post(Routes.webhook(applicationId, token), request);
      const message = (await sent) as APIMessage;
      if (view.files?.length && this.#age - sentAt < QUICK_UPLOAD_MS) this.line.waryUntil = 0;
      return message;
    } catch (error) {
      if (failureOf(error) === 'token-dead') this.#state = 'dead';
      throw error;
    }
  }
}
