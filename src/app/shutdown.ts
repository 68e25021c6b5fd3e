import { setTimeout as pause } from 'node:timers/promises';
import type { Logger } from 'pino';
import { SECOND } from '../clock.ts';

/** The longest that a stop takes. kill_timeout in ecosystem.config.js must be longer. */
export const STOP_WITHIN_MS = 10 * SECOND;

/** The process was asked to stop. */
export class Stopped extends Error {}

/** Hears the signals to stop, and takes down whatever has been started by then. */
export class Shutdown {
  readonly #endings: (() => unknown)[] = [];
  readonly #stopped: Promise<never>;

  constructor(private readonly log: Logger) {
    this.#stopped = new Promise((_resolve, reject) => {
      // Not `once`: under npm, one Ctrl+C arrives twice.
      for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reject(new Stopped(signal)));
    });
    this.#stopped.catch(() => {});
  }

  /** Throws `Stopped` as soon as a signal has come. */
  unlessStopped<T>(work: Promise<T>): Promise<T> {
    return Promise.race([this.#stopped, work]);
  }

  onEnd(ending: () => unknown): void {
    this.#endings.push(ending);
  }

  /** Runs the endings, last first. Giving up is safe, since every action is stored before it is shown. */
  async end(): Promise<void> {
    const finished = await Promise.race([this.#runEndings().then(() => true), pause(STOP_WITHIN_MS, false)]);
    if (!finished) this.log.warn('Stopped before everything was sent; the next start shows it');
  }

  async #runEndings(): Promise<void> {
    for (const ending of this.#endings.toReversed()) {
      try {
        await ending();
      } catch (error) {
        this.log.error({ err: error }, 'A part of the bot failed to stop');
      }
    }
  }
}
