import { GatewayCloseCodes } from 'discord.js';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { refusalError } from '../../src/app/discord-check.ts';
import { LoginRefused } from '../../src/bot/bot.ts';
import { createClient } from '../../src/bot/discord/client.ts';
import { Http } from '../../src/bot/discord/http.ts';
import { LoginQueue } from '../../src/platform/cluster/login-queue.ts';
import { parseScope } from '../../src/platform/cluster/shards.ts';
import { NO_METRICS } from '../../src/platform/metrics.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { BotProcess } from '../support/bot-process.ts';
import { freshPostgres, hasPostgres } from '../support/database.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { serverIdOf } from './server-ids.ts';

test.each([
  ['bot', 50],
  ['0/2', 25],
  ['0-1/3', 33],
  ['7/100', 1],
])('the process %s makes %i requests a second', async (scope, requests) => {
  const client = createClient(new Http('http://127.0.0.1/api'), NO_METRICS, { shards: parseScope(scope) });
  expect(client.rest.options.globalRequestsPerSecond).toBe(requests);
  await client.destroy();
});

test.skipIf(!hasPostgres)(
  'on PostgreSQL, a bucket takes one login in 5 s, and holds up no other',
  async () => {
    const store = await openStore(await freshPostgres());
    onTestFinished(() => store.close());
    const turn = (bucket, signal = new AbortController().signal) =>
      new LoginQueue(store, pino({ level: 'silent' }))
        .waitForTurn(bucket, signal)
        .then(() => performance.now());
    const began = performance.now();
    const [a, b, other] = await Promise.all([turn(0), turn(0), turn(1)]);
    expect(Math.max(a, b) - began).toBeGreaterThan(5000);
    expect(other).toBeLessThan(Math.max(a, b));
    await expect(turn(0, AbortSignal.timeout(50))).rejects.toThrow(/abort/i);
  },
);

test('with 2,501 servers the bot asks for a higher SHARD_COUNT, and with that it serves them on SQLite', async () => {
  const standIn = await startStandIn({ shards: 3 });
  onTestFinished(() => standIn.close());
  const servers = Array.from({ length: 2501 }, (_, key) => standIn.addGuild({ id: serverIdOf(key) }));
  const start = (env) => {
    const bot = new BotProcess({ standIn, folder: scratchFolder(), env });
    onTestFinished(async () => void (await bot.kill()));
    return bot;
  };
  const refused = start({ SHARD_COUNT: '' });
  expect((await refused.exited).code).toBe(78);
  expect(refused.lines.join('\n')).toMatch(/"recommended":3.*\(4011\).*Raise SHARD_COUNT/s);

  expect(await start({ SHARD_COUNT: '3' }).ready).toBe(true);
  const fox = standIn.addUser({ name: 'Fox' });
  for (const server of servers.slice(0, 3)) {
    const lobby = await (await standIn.command(fox, standIn.addChannel(server), 'booty new')).reply();
    expect(lobby.content).toContain('Fox');
  }
  expect(standIn.violations).toEqual(['Gateway: Closed with 4011: Sharding required.']);
});

test('an invalid shard names the settings', () => {
  const error = refusalError(new LoginRefused(GatewayCloseCodes.InvalidShard));
  expect(error.message).toMatch(/4010.*SHARD_COUNT and SHARD_IDS/);
});
