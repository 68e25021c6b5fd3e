import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { BotProcess } from '../support/bot-process.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

/** Passes one process's requests on to the stand-in, so that a test can tell who sent which. */
async function startRecordingProxy(standIn, requests) {
  const { host, origin } = new URL(standIn.apiUrl);
  const server = createServer({ keepAliveTimeout: 300_000 }, (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    requests.push(`${method} ${url}`);
    const onward = request(origin + url, { method, headers: { ...headers, host } }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.on('error', () => onward.destroy()).pipe(onward.on('error', () => outgoing.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { apiUrl: `http://127.0.0.1:${server.address().port}/api` };
}

/** Real bot processes of one shard each, on one database. */
export class BotCluster {
  /** Every process that was started, including those that have exited. */
  processes = [];

  constructor(standIn, database) {
    this.standIn = standIn;
    this.database = database;
  }

  async start(id, count) {
    const requests = [];
    const bot = new BotProcess({
      standIn: await startRecordingProxy(this.standIn, requests),
      folder: scratchFolder(),
      env: { DATABASE_URL: this.database, SHARD_COUNT: count, SHARD_IDS: id, COMPUTER_DELAY_MS: 0 },
    });
    onTestFinished(async () => void (await bot.kill()));
    this.processes.push({ id, count, bot, requests });
    expect(await bot.ready, bot.lines.join('\n')).toBe(true);
    return bot;
  }

  startAll(count) {
    return Promise.all(Array.from({ length: count }, (_, id) => this.start(id, count)));
  }
}
