import {
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  MessageFlags,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import type { LRUCache } from 'lru-cache';
import { type Clock, isRecent, MINUTE } from '../../platform/clock.ts';
import type { Metrics } from '../../platform/metrics.ts';
import { clipped, DISCORD_LIMITS, lines, smallPrint, type View } from '../messages/view.ts';
import { failureOf, OldEditsLimited, RateLimited, TokenExpired, tolerate } from './errors.ts';
import { messageOf, withUploads } from './request.ts';
import { SEND_ONCE } from './transport.ts';

/** Discord allows 3 s. If the real answer has not arrived by this time, an empty acknowledgement is sent too. */
const ACKNOWLEDGE_AFTER_MS = 1500;
const TOKEN_LIFETIME = 14 * MINUTE;
/** After a slow upload, interactions are acknowledged before their picture is sent, for this long or until one is quick. */
const SLOW_UPLOADS_FOR = 5 * MINUTE;
const QUICK_UPLOAD_MS = 300;
/** Discord does not say when it lifts a server's limit on uploads, so one is tried again after this long. */
const UPLOADS_LIMITED_FOR = 10 * MINUTE;

/** What all responders share. */
export interface ResponderSetup {
  readonly rest: REST;
  readonly clock: Clock;
  readonly metrics: Metrics;
  /** When an upload was last slow, unless one has been quick since. */
  slowUploadAt?: number;
  /** By server: when Discord last refused all uploads there. */
  readonly uploadsLimitedAt: LRUCache<string, number>;
}

export interface Answer extends View {
  /** Where Discord refuses uploads, fail instead of sending the text alone, since the caller has a better substitute. */
  readonly needsFiles?: boolean;
  /** Ask for the id of a new private message, for `writtenMessageId`. */
  readonly needsId?: boolean;
}

export interface InteractionHandle {
  readonly id: string;
  readonly token: string;
  readonly applicationId: string;
  /** The message whose button was clicked; null for a command. */
  readonly messageId: string | null;
  /** Whether the bot has Attach Files in this channel. */
  readonly mayAttach: boolean;
  readonly serverId: string | null;
  /** The sentence that says why a message lacks its files. */
  whyNoFiles(audience: Audience): Promise<string>;
}

type Audience = 'private' | 'public';

/** Answers one interaction, in one request when that is quick enough, and never later than Discord allows. */
export class Responder {
  #markFinished = () => {};
  /** Resolves when the interaction's handler has sent all its answers. */
  readonly finished = new Promise<void>((resolve) => {
    this.#markFinished = resolve;
  });
  /** `deferred`: a "thinking" or progress message is still to be filled in. */
  #state: 'unanswered' | 'deferred' | 'answered' | 'expired' = 'unanswered';
  #deferral: Promise<boolean> | null = null;
  /** Who sees the "thinking" message. Discord fixes that for the answer which replaces it. */
  #deferredFor: Audience = 'private';
  #triedToAnswer = false;
  /** A command's answer is a message of its own, and a click's can be. */
  #answersApart: boolean;
  /** Only the first picture is timed, since later ones show the computers' moves. */
  #hasSentPicture = false;
  #messageId: string | null;
  /** Set if the last message that was written is a follow-up. */
  #followUpId: string | undefined;
  #writtenMessageId: string | null = null;
  readonly receivedAt: number;
  #cancelTimer: (() => void) | null;

  constructor(
    private readonly setup: ResponderSetup,
    private readonly handle: InteractionHandle,
  ) {
    this.#messageId = handle.messageId;
    this.#answersApart = handle.messageId === null;
    this.receivedAt = setup.clock.now();
    this.#cancelTimer = setup.clock.after(ACKNOWLEDGE_AFTER_MS, () => void this.acknowledge());
  }

  /** The message that `update` would edit, for as long as the token lives. */
  get editableMessageId(): string | null {
    return this.#usable ? this.#messageId : null;
  }

  /** The route that edits the message which this interaction last wrote, and until when. It holds the token. */
  get editToken(): { route: string; expiresAt: number } {
    const { applicationId, token } = this.handle;
    const route = Routes.webhookMessage(applicationId, token, this.#followUpId);
    return { route, expiresAt: this.receivedAt + TOKEN_LIFETIME };
  }

  /** The message that `editToken` edits, if its id is known. */
  get writtenMessageId(): string | null {
    return this.#writtenMessageId ?? this.#messageId;
  }

  get mayAttach(): boolean {
    return this.handle.mayAttach && !this.#areUploadsLimited;
  }

  /** Whether a command's sender would still be left waiting. */
  get owesReply(): boolean {
    return this.#answersApart && (this.#state === 'unanswered' || this.#state === 'deferred');
  }

  /** For a click that `privately` is to answer: `editToken` then leads to that answer even before it is sent, however slowly. */
  expectNewMessage(): void {
    if (this.#state !== 'unanswered' || this.#deferral) return;
    this.#answersApart = true;
    this.#messageId = null;
  }

  /** Tells Discord that the interaction arrived, unless it knows. Never fails. */
  async acknowledge(): Promise<void> {
    if (this.#state === 'unanswered') this.#deferral ??= this.#defer();
    await this.#deferral;
  }

  /** Call it after the handler. It acknowledges the interaction if nothing else has. */
  async finish(): Promise<void> {
    await this.acknowledge();
    this.#markFinished();
  }

  /** Shows a message that only the user who asked can see. */
  privately(answer: Answer): Promise<void> {
    return this.#orWithoutFiles(answer, 'private', async (view) => {
      if (await this.#answerWith(Callback.ChannelMessageWithSource, view, MessageFlags.Ephemeral)) {
        this.#messageId = null;
      } else if (this.#state === 'deferred' && this.#deferredFor === 'private') {
        await this.#webhook('patch', view);
        this.#state = 'answered';
      } else {
        if (this.#state === 'deferred') await this.#deleteThinkingMessage();
        await this.#webhook('post', view, MessageFlags.Ephemeral);
      }
    });
  }

  /** Answers with a private message that says "wait", or rewrites that. The next private answer replaces it. */
  async showProgress(content: string): Promise<void> {
    if (this.#state === 'deferred') return void (await this.#webhook('patch', { content }));
    if (!(await this.#answerWith(Callback.ChannelMessageWithSource, { content }, MessageFlags.Ephemeral)))
      return;
    this.#messageId = null;
    this.#state = 'deferred';
  }

  /** Answers a click by opening a form. False when it is too late, since a form cannot follow an acknowledgement. */
  async showModal(data: APIModalInteractionResponseCallbackData): Promise<boolean> {
    if (this.#state !== 'unanswered' || this.#deferral) return false;
    this.#triedToAnswer = true;
    try {
      await this.#callback({ type: Callback.Modal, data });
      this.#setState('answered');
      return true;
    } catch (error) {
      return this.#arrivedDespite(error);
    }
  }

  /** Answers with a message for the channel and gives its id, or null when it is too late to answer that way. */
  publicly(answer: Answer): Promise<string | null> {
    // The edit that replaces a "thinking" message pings nobody.
    if (this.owesReply && !this.#deferral && !answer.notify) this.#deferredFor = 'public';
    return this.#orWithoutFiles(answer, 'public', async (view) => {
      const sent = await this.#answerWith(Callback.ChannelMessageWithSource, view);
      if (!sent && !(this.#state === 'deferred' && this.#deferredFor === 'public')) return null;
      this.#messageId = sent?.messageId ?? (await this.#webhook('patch', view)).id;
      this.#state = 'answered';
      return this.#messageId;
    });
  }

  /** Like `edit`, but when Discord limits edits of a message that old, the user gets a new, private one. */
  update(answer: Answer): Promise<void> {
    return this.edit(answer).catch((error) => {
      if (!(error instanceof OldEditsLimited)) throw error;
      return this.privately(answer);
    });
  }

  /** Rewrites the clicked message, or the one that this interaction posted. */
  edit(answer: Answer): Promise<void> {
    return this.#orWithoutFiles(answer, 'private', async (view) => {
      if (!(await this.#answerWith(Callback.UpdateMessage, view))) await this.#webhook('patch', view);
      if (view.files?.length && !this.#hasSentPicture) this.setup.metrics.pictureSent(this.#age);
      this.#hasSentPicture = true;
    });
  }

  /** Changes only the text of the clicked message. False if another answer may have been sent, or if this one fails. */
  async reword(content: string): Promise<boolean> {
    if (this.#triedToAnswer || this.#writtenMessageId !== null) return false;
    // As the answer itself, an update without the picture would drop that.
    await this.acknowledge();
    if (!this.#usable) return false;
    const route = Routes.webhookMessage(this.handle.applicationId, this.handle.token);
    return this.setup.rest
      .patch(route, { auth: false, body: { content, allowed_mentions: { parse: [] } } })
      .then(
        () => true,
        () => false,
      );
  }

  /** Posts in the clicked message's channel, which works even where the bot may not send. It is tried once. */
  async followUp(answer: Answer): Promise<string> {
    return (await this.#post(answer)).id;
  }

  /** Like `followUp`. False if Discord made it private, as it does for a member who may not use external apps. */
  async share(answer: Answer): Promise<boolean> {
    const { flags = 0 } = await this.#post(answer);
    return (flags & MessageFlags.Ephemeral) === 0;
  }

  async #post(answer: Answer): Promise<APIMessage> {
    await this.acknowledge();
    return this.#orWithoutFiles(answer, 'public', (view) => this.#webhook('post', view));
  }

  /** Answers publicly, or privately if the command was already deferred as private. */
  async publiclyIfPossible(answer: Answer): Promise<void> {
    if ((await this.publicly(answer)) !== null) return;
    await (this.handle.messageId === null ? this.privately(answer) : this.followUp(answer));
  }

  /** Where Discord refuses all uploads, sends the text with the files' alt texts instead. */
  async #orWithoutFiles<T>(
    answer: Answer,
    audience: Audience,
    send: (view: Answer) => Promise<T>,
  ): Promise<T> {
    const { files = [], needsFiles } = answer;
    const { serverId } = this.handle;
    if (files.length === 0) return send(answer);
    try {
      if (needsFiles || !this.#areUploadsLimited) return await send(answer);
    } catch (error) {
      if (failureOf(error) !== 'uploads-limited') throw error;
      if (serverId) this.setup.uploadsLimitedAt.set(serverId, this.setup.clock.now());
      if (needsFiles) throw error;
    }
    const why = smallPrint(await this.handle.whyNoFiles(audience));
    const text = lines(answer.content, ...files.map(({ description }) => description));
    const content = lines(clipped(text, DISCORD_LIMITS.content - why.length - 1), why);
    return send({ ...answer, content, files: [] });
  }

  get #areUploadsLimited(): boolean {
    const limitedAt = this.setup.uploadsLimitedAt.get(this.handle.serverId ?? '');
    return isRecent(this.setup.clock, limitedAt, UPLOADS_LIMITED_FOR);
  }

  /** A follow-up would take the place of a public "thinking" message, and so be public too. */
  async #deleteThinkingMessage(): Promise<void> {
    if (!this.#usable) throw new TokenExpired();
    const route = Routes.webhookMessage(this.handle.applicationId, this.handle.token);
    await this.setup.rest.delete(route, { auth: false }).catch(tolerate('message-gone'));
    this.#state = 'answered';
  }

  get #usable(): boolean {
    return this.#state !== 'expired' && Math.abs(this.#age) < TOKEN_LIFETIME;
  }

  get #age(): number {
    return this.setup.clock.now() - this.receivedAt;
  }

  /** Null when the interaction was acknowledged in another way, so that the view is still to be sent. */
  async #answerWith(type: Callback, view: Answer, flags?: number): Promise<{ messageId?: string } | null> {
    const { files = [] } = view;
    const { clock } = this.setup;
    if (
      this.#state !== 'unanswered' ||
      this.#deferral ||
      (files.length > 0 && isRecent(clock, this.setup.slowUploadAt, SLOW_UPLOADS_FOR))
    ) {
      await this.acknowledge();
      return null;
    }
    const sentAt = clock.now();
    this.#triedToAnswer = true;
    try {
      const wantsId = type === Callback.ChannelMessageWithSource && (flags === undefined || view.needsId);
      const result = await this.#callback({ type, data: { ...messageOf(view), flags } }, files, wantsId);
      this.#setState('answered');
      this.#writtenMessageId = result?.resource?.message?.id ?? null;
      return { messageId: result?.resource?.message?.id };
    } catch (error) {
      // The interaction is still unanswered, so the same answer can follow without its files.
      if (failureOf(error) === 'uploads-limited') throw error;
      return (await this.#arrivedDespite(error)) && type !== Callback.UpdateMessage ? {} : null;
    } finally {
      if (files.length > 0 && clock.now() - sentAt > ACKNOWLEDGE_AFTER_MS)
        this.setup.slowUploadAt = clock.now();
    }
  }

  /** Whether an answer got through although its request failed. An update is simply sent again, which is harmless. */
  async #arrivedDespite(error: unknown): Promise<boolean> {
    const failure = failureOf(error);
    // "Already acknowledged", and not by our deferral: this was a retry, and the first try did arrive.
    if (failure === 'acknowledged' && !(await this.#deferral)) this.#setState('answered');
    await this.acknowledge();
    const mayHaveArrived = failure === 'acknowledged' || failure === 'transient';
    return mayHaveArrived && this.#state === 'answered' && !(await this.#deferral);
  }

  /** True if this is what acknowledged the interaction. */
  async #defer(): Promise<boolean> {
    const isApart = this.#answersApart;
    const flags = this.#deferredFor === 'private' ? MessageFlags.Ephemeral : undefined;
    const body = isApart
      ? { type: Callback.DeferredChannelMessageWithSource, data: { flags } }
      : { type: Callback.DeferredMessageUpdate };
    const failure = await this.#callback(body)
      .catch((error) => {
        if (failureOf(error) !== 'refused-for-now' || error instanceof RateLimited) throw error;
        // discord.js does not retry a 4xx, so retry here, at once because the deadline is near.
        return this.#callback(body);
      })
      .then(() => null, failureOf);
    // If we sent nothing else, "already acknowledged" means that this request's own first try arrived.
    const didAcknowledge = failure === null || (failure === 'acknowledged' && !this.#triedToAnswer);
    if (didAcknowledge) this.#setState(isApart ? 'deferred' : 'answered');
    else this.#setState(failure === 'acknowledged' ? 'answered' : 'expired');
    return didAcknowledge;
  }

  #setState(state: 'deferred' | 'answered' | 'expired'): void {
    this.#cancelTimer?.();
    // The presenter keeps responders for a long time, so let go of the timer.
    this.#cancelTimer = null;
    if (this.#state === 'unanswered') this.setup.metrics.acknowledged(this.#age);
    if (this.#state !== 'answered') this.#state = state;
  }

  async #callback(body: object, files?: View['files'], withResponse = false) {
    const query = new URLSearchParams({ with_response: String(withResponse) });
    const route = Routes.interactionCallback(this.handle.id, this.handle.token);
    const result = await this.setup.rest.post(route, { auth: false, query, ...withUploads(body, files) });
    return withResponse ? (result as RESTPostAPIInteractionCallbackWithResponseResult) : undefined;
  }

  async #webhook(method: 'patch' | 'post', view: View, flags?: number): Promise<APIMessage> {
    // Discord bans addresses that keep using expired tokens.
    if (!this.#usable) throw new TokenExpired();
    const { applicationId, token } = this.handle;
    const query = new URLSearchParams(method === 'post' && flags === undefined ? SEND_ONCE : '');
    const request = { auth: false, query, ...withUploads({ ...messageOf(view), flags }, view.files) };
    const sentAt = this.#age;
    try {
      const sent =
        method === 'patch'
          ? this.setup.rest.patch(Routes.webhookMessage(applicationId, token), request)
          : this.setup.rest.post(Routes.webhook(applicationId, token), request);
      const message = (await sent) as APIMessage;
      this.#followUpId = method === 'post' ? message.id : undefined;
      this.#writtenMessageId = message.id;
      if (view.files?.length && this.#age - sentAt < QUICK_UPLOAD_MS) this.setup.slowUploadAt = undefined;
      return message;
    } catch (error) {
      if (failureOf(error) === 'token-expired') this.#state = 'expired';
      throw error;
    }
  }
}
