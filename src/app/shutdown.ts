import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';
import { SECOND } from '../platform/clock.ts';

/** The time limit for a graceful shutdown. kill_timeout in ecosystem.config.js must be longer. */
export const SHUTDOWN_TIMEOUT_MS = 10 * SECOND;

const LAST_WORDS_MS = 3 * SECOND;
const PARENT_CHECK_MS = SECOND / 2;

/**
 * npm and npx run a command through a shell and pass a signal only to that shell, which may die without passing it
 * on. The only sign of that is a new parent process.
 */
function onOrphanedByNpm(listener: () => void): void {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && listener(), PARENT_CHECK_MS).unref();
}

/** The process was asked to stop. */
export class Stopped extends Error {}

/** Listens for SIGINT, SIGTERM and the end of npm, and closes whatever has been started by then. */
export class Shutdown {
  readonly #cleanups: (() => unknown)[] = [];
  #lastWords: (() => Promise<unknown>) | undefined;
  #reject: (error: Error) => void = () => {};
  readonly #stopped: Promise<never>;

  constructor(private readonly log: Logger) {
    this.#stopped = new Promise((_resolve, reject) => {
      this.#reject = reject;
      // Not `once`: under npm, one Ctrl+C arrives twice.
      for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reject(new Stopped(signal)));
      onOrphanedByNpm(() => reject(new Stopped('npm has ended')));
    });
    this.#stopped.catch(() => {});
  }

  /** Throws `Stopped` as soon as a signal arrives. */
  unlessStopped<T>(work: Promise<T>): Promise<T> {
    return Promise.race([this.#stopped, work]);
  }

  /** Like a signal, but `unlessStopped` throws this error. */
  stopWith(error: Error): void {
    this.#reject(error);
  }

  addCleanup(cleanup: () => unknown): void {
    this.#cleanups.push(cleanup);
  }

  /** The one clean-up that is tried even after a crash. */
  addLastWords(lastWords: () => Promise<unknown>): void {
    this.#lastWords = lastWords;
    this.addCleanup(lastWords);
  }

  crash(): void {
    if (!this.#lastWords) process.exit(1);
    void Promise.race([this.#lastWords(), pause(LAST_WORDS_MS)]).finally(() => process.exit(1));
  }

  /** Runs the clean-ups in reverse order. Timing out is safe, since every action is stored before it is shown. */
  async run(): Promise<void> {
    const finished = await Promise.race([
      this.#runCleanups().then(() => true),
      pause(SHUTDOWN_TIMEOUT_MS, false),
    ]);
    if (!finished) this.log.warn('Stopped before everything was sent; the next start sends the rest');
  }

  async #runCleanups(): Promise<void> {
    for (const cleanup of this.#cleanups.toReversed()) {
      try {
        await cleanup();
      } catch (error) {
        this.log.error({ err: error }, 'A part of the bot failed to stop');
      }
    }
  }
}
