import { type ChildProcessByStdio, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { UserError } from '../../app/user-error.ts';
import type { Action } from '../../engine/action.ts';
import type { Parsed } from '../../engine/position-text.ts';
import { type Clock, SECOND } from '../../platform/clock.ts';
import { type Line, readLines } from '../referee/read-lines.ts';
import { MAX_REQUEST_BYTES } from '../referee/request-json.ts';
import type { Turn } from './game.ts';
import { makeTurnLine, parseReply } from './protocol.ts';

const WINDOWS = process.platform === 'win32';
/** How long a program has to exit after its input ends, before it is killed. */
const GRACE_MS = SECOND;

/** An outside player in a process of its own. */
export class Program {
  readonly #command: string;
  readonly #timeoutMs: number;
  readonly #clock: Clock;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #lines: AsyncGenerator<Line>;
  /** Resolves with a description of how the process ended. */
  readonly #ended: Promise<string>;

  constructor(command: string, timeoutMs: number, clock: Clock) {
    this.#command = command;
    this.#timeoutMs = timeoutMs;
    this.#clock = clock;
    // A process group of its own, so that whatever the shell starts can be ended with it.
    this.#child = spawn(command, { shell: true, detached: !WINDOWS, stdio: ['pipe', 'pipe', 'inherit'] });
    this.#ended = new Promise((resolve) => {
      this.#child.on('error', ({ message }) => resolve(`could not be run (${message})`));
      this.#child.on('exit', (code, signal) => resolve(`ended with ${signal ?? `exit code ${code}`}`));
    });
    // Ignore a broken pipe: the program has exited or will time out, and `choose` reports both.
    this.#child.stdin.on('error', () => {});
    this.#lines = readLines(this.#child.stdout, MAX_REQUEST_BYTES);
  }

  async choose(turn: Turn): Promise<Action> {
    const turnLine = makeTurnLine(turn);
    this.#child.stdin.write(`${turnLine}\n`);
    const reply = (await this.#within(this.#timeoutMs, this.#reply(turn))) ?? {
      ok: false,
      error: `gave no answer within ${this.#timeoutMs / SECOND} s. Does it end and flush each line?`,
    };
    if (reply.ok) return reply.value;
    throw new UserError(
      `In game ${turn.game + 1}, the program "${this.#command}" ${reply.error}\nIt was asked: ${turnLine}`,
    );
  }

  async close(): Promise<void> {
    this.#child.stdin.end();
    await this.#within(GRACE_MS, this.#ended);
    this.#kill();
    await this.#ended;
    this.#child.stdout.destroy();
  }

  async #reply(turn: Turn): Promise<Parsed<Action>> {
    for (;;) {
      const { done, value: line } = await this.#lines.next();
      if (done) return { ok: false, error: `${await this.#ended} before it answered` };
      if (line.tooLong) return { ok: false, error: 'answered with a line over 1 MiB' };
      if (line.encodingError) return { ok: false, error: 'answered with a line that is not UTF-8' };
      if (line.text.trim() !== '') return parseReply(line.text, turn);
    }
  }

  #within<T>(ms: number, promise: Promise<T>): Promise<T | null> {
    return new Promise((resolve, reject) => {
      const stopTimer = this.#clock.after(ms, () => resolve(null));
      promise.then(resolve, reject).finally(stopTimer);
    });
  }

  #kill(): void {
    const { pid, exitCode } = this.#child;
    if (pid === undefined) return;
    if (WINDOWS) {
      if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
      return;
    }
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // The whole process group has already exited.
    }
  }
}
