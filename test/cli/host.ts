import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { botProgram } from '../support/bot-process.ts';

/** An invented token in the format of a real one. */
export const TOKEN = ['M'.repeat(26), 'Gabcde', 'x'.repeat(38)].join('.');
/** For `expect.poll`, when it waits for a process on a busy machine. */
export const LONG_POLL = { timeout: 90_000, interval: 25 };

/** Starts `booty-hunter` in a child process, which inherits none of this process's settings. */
export const launch = (folder, args, env = {}) =>
  launchProgram(folder, [process.execPath, ...botProgram(), ...args], env);

/** `exited` also waits for any process that has inherited the program's output. */
export function launchProgram(folder, [program, ...args], env = {}) {
  const child = spawn(program, args, {
    cwd: folder,
    env: { PATH: process.env.PATH, ...env },
  });
  const run = {
    child,
    output: '',
    exited: once(child, 'close').then(([code]) => ({ code, output: run.output })),
    async waitForOutput(pattern) {
      await expect.poll(() => pattern.test(run.output) || child.stdout.closed, LONG_POLL).toBe(true);
      expect(run.output).toMatch(pattern);
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return run.exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.output += text));
  onTestFinished(() => run.stop('SIGKILL'));
  return run;
}

/** Runs a command to its end, and resolves with `{ code, output }`. */
export const cli = (folder, args, env = {}) => launch(folder, args, env).exited;
