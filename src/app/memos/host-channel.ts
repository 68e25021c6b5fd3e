import type { Logger } from 'pino';
import type { Report } from '../../community/ranked/reports.ts';
import { type Clock, DAY, HOUR, isRecent, MINUTE, SECOND } from '../../platform/clock.ts';
import * as rows from '../../platform/store/queries/memos.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { type ErrorTally, MOST_KINDS, OTHER_KINDS } from './error-tally.ts';
import { messageOf, reportText } from './memo-text.ts';
import { postToWebhook, type WebhookFailure } from './webhook.ts';

const LOOK_EVERY = 10 * SECOND;
/** Between two messages of all processes together. */
const GAP = MINUTE;
const LONGEST_PAUSE = HOUR;
/** A kind of error that goes on is told of again after this long. */
const QUIET = DAY;
const ERRORS_KEPT_FOR = 7 * DAY;
const MOST_LINES = 20;
/** Without the database only memory bounds the rate, so a process must have run this long since its start or last message. */
const GAP_WITHOUT_DATABASE = HOUR;
const LONGEST_STOP = 3 * SECOND;

export interface HostChannelSetup {
  readonly url: string;
  readonly errors: ErrorTally;
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Logger;
}

/**
 * Sends memos to the webhook of ALERT_WEBHOOK_URL. They wait in the database, and so does the time of the next message,
 * so neither restarts nor other processes lose one or raise the rate. Its own failures are warnings, which make no memo.
 */
export class HostChannel {
  readonly #stopping = new AbortController();
  #work = Promise.resolve();
  #cancel = () => {};
  #stopped: Promise<void> | undefined;
  #lastSentAt: number;
  #isGone = false;
  #isLimited = false;
  #warnedAt: number | undefined;

  constructor(private readonly setup: HostChannelSetup) {
    this.#lastSentAt = setup.clock.now();
    this.#look();
  }

  /** Resolves once the report is stored. Reports of one person for one reason are told together. */
  addReport(report: Report, reportId: string): Promise<void> {
    const { store, clock } = this.setup;
    const memo = { kind: `${report.reason} ${report.reportedId}`, text: reportText(report), untold: 1 };
    return store.write((db) => rows.addMemo(db, { ...memo, noted_at: clock.now(), report_id: reportId }));
  }

  whenIdle(): Promise<void> {
    return this.#work;
  }

  /** Sends a last message, for which it may take the next turn early. What is left waits for the next start. */
  stop(): Promise<void> {
    this.#stopped ??= (async () => {
      this.#cancel();
      const cancel = this.setup.clock.after(LONGEST_STOP, () => this.#stopping.abort());
      await this.#work;
      await this.#round(this.#isLimited ? 0 : GAP);
      cancel();
    })();
    return this.#stopped;
  }

  #look(): void {
    this.#work = this.#round(0).then(() => {
      if (!this.#stopped) this.#cancel = this.setup.clock.after(LOOK_EVERY, () => this.#look());
    });
  }

  async #round(earlyMs: number): Promise<void> {
    try {
      await this.#storeErrors();
      if (!this.#isGone) await this.#sendDue(earlyMs);
    } catch (error) {
      this.#warn(error);
    }
  }

  async #storeErrors(): Promise<void> {
    const { errors, store, clock } = this.setup;
    const memos = errors.take();
    if (memos.length === 0) return;
    try {
      await store.write(async (db) => {
        await rows.lockTurn(db);
        await rows.deleteErrorsBefore(db, clock.now() - ERRORS_KEPT_FOR);
        const kinds = new Set(await rows.kindsOfErrors(db));
        for (const memo of memos) {
          if (kinds.size < MOST_KINDS) kinds.add(memo.kind);
          const kept = kinds.has(memo.kind) ? memo : { ...memo, ...OTHER_KINDS };
          await rows.addMemo(db, { ...kept, noted_at: clock.now(), report_id: null });
        }
      });
    } catch (error) {
      // A full disk fails a backup and the database alike.
      const { content, told } = messageOf(memos);
      const maySend = !this.#isGone && !isRecent(clock, this.#lastSentAt, GAP_WITHOUT_DATABASE);
      const isSent = maySend && !(await this.#send(content));
      for (const memo of memos.slice(isSent ? told.length : 0)) errors.add(memo);
      throw error;
    }
  }

  async #sendDue(earlyMs: number): Promise<void> {
    const { store, clock } = this.setup;
    const due = (db: Db) => rows.dueMemos(db, clock.now(), QUIET, MOST_LINES);
    if ((await store.read(due)).length === 0) return;
    const memos = await store.write(async (db) => {
      const freeAt = await rows.lockTurn(db);
      const now = clock.now();
      // A turn that is further off than any can be was timed before the clock went back.
      const waitMs = freeAt - now > LONGEST_PAUSE + GAP ? 0 : Math.max(0, freeAt - now);
      const found = waitMs > earlyMs ? [] : await due(db);
      if (found.length > 0) await rows.setTurn(db, now + waitMs + GAP);
      return found;
    });
    if (memos.length === 0) return;
    const { content, told } = messageOf(memos);
    const failure = await this.#send(content);
    await store.write(async (db) => {
      const freeAt = await rows.lockTurn(db);
      const now = clock.now();
      if (failure)
        await rows.setTurn(db, Math.max(freeAt, now + Math.min(failure.retryAfterMs, LONGEST_PAUSE)));
      else for (const memo of told) await rows.markTold(db, memo, now);
    });
  }

  async #send(content: string): Promise<WebhookFailure | null> {
    this.#lastSentAt = this.setup.clock.now();
    const failure = await postToWebhook(this.setup.url, content, this.#stopping.signal).then(
      () => null,
      (error: WebhookFailure) => error,
    );
    this.#isGone = failure?.isGone ?? false;
    this.#isLimited = Boolean(failure?.retryAfterMs);
    if (this.#isGone) this.#warnedAt = undefined;
    if (failure) this.#warn(failure);
    return failure;
  }

  #warn(error: unknown): void {
    const { clock, log } = this.setup;
    if (isRecent(clock, this.#warnedAt, HOUR)) return;
    this.#warnedAt = clock.now();
    log.warn({ err: error }, 'The channel of ALERT_WEBHOOK_URL could not be told');
  }
}
