import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStandIn } from '../src/sandbox/stand-in.ts';
import { BotProcess, compileBot } from '../test/support/bot-process.ts';
import { buttonsOf } from '../test/support/table.ts';
import { poll } from '../test/support/waiting.ts';

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export function spread(times) {
  const at = (share) => `${percentile(times, share).toFixed(1)} ms`;
  return `median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}`;
}

/** Prints whether a target holds, and fails the benchmark if not. */
export function verdict(target, holds) {
  console.log(`${holds ? 'holds' : 'FAILS'}: ${target}`);
  if (!holds) process.exitCode = 1;
}

/** Gives `work` a stand-in in this process, and a way to start the compiled bot, or `program`, in another. */
export async function withStandIn(work, { program, ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'booty-hunter-'));
  const standIn = await startStandIn(options);
  const bots = [];
  try {
    program ??= await compileBot(join(folder, 'program'));
    async function startBot(env = {}, nodeFlags = []) {
      const bot = new BotProcess({
        standIn,
        folder,
        program: [...nodeFlags, ...program],
        env: { METRICS_PORT: '0', ...env },
      });
      bots.push(bot);
      if (!(await bot.ready)) throw new Error(`The bot did not start:\n${bot.lines.join('\n')}`);
      const { metricsPort } = JSON.parse(bot.lines.find((line) => line.includes('metricsPort')));
      /** The bot's own metrics, by name. */
      async function metrics() {
        const text = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
        return Object.fromEntries(
          [...text.matchAll(/^([^#\s]\S*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
        );
      }
      return Object.assign(bot, { metrics });
    }
    return await work({ standIn, folder, startBot });
  } finally {
    await Promise.all(bots.map((bot) => bot.kill('SIGTERM')));
    await standIn.close();
    rmSync(folder, { recursive: true });
  }
}

/** Opens a lobby and starts it with the button of this label. */
export async function beginMatch(standIn, user, channel, options, label = 'Start') {
  const lobby = await (await standIn.command(user, channel, 'booty new', options)).reply();
  await standIn.click(user, lobby, buttonsOf(lobby).find((button) => button.label === label).custom_id);
  await poll(() => standIn.messages(channel).at(-1).attachments.length > 0);
}

/** Gives a function that clicks, and resolves with the milliseconds until the channel shows a new picture. */
export function pictureTimer(standIn) {
  // A channel can have several listeners, when a click comes before the previous click's picture.
  const waiting = new Map();
  standIn.subscribe((channelId) => {
    for (const listener of waiting.get(channelId) ?? []) listener();
  });
  return async (user, channel, board, customId) => {
    const began = performance.now();
    let listener = null;
    const shown = new Promise((resolve) => {
      listener = () => {
        const now = standIn.messages(channel).find(({ id }) => id === board.id);
        if (now?.attachments[0]?.id !== board.attachments[0].id) resolve(performance.now() - began);
      };
    });
    const listeners = waiting.get(channel.id) ?? new Set();
    waiting.set(channel.id, listeners.add(listener));
    try {
      const click = await standIn.click(user, board, customId);
      return click.replies().length > 0 ? null : await shown;
    } finally {
      listeners.delete(listener);
    }
  };
}
