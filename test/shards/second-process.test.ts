import { describe, expect, onTestFinished, test } from 'vitest';
import { ShardHold } from '../../src/platform/cluster/shard-hold.ts';
import { parseScope } from '../../src/platform/cluster/shards.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { StorageUnavailable } from '../../src/platform/store/store.ts';
import { startDiscord } from '../cli/discord.ts';
import { launch } from '../cli/host.ts';
import { startRelay } from '../postgres/relay.ts';
import { freshPostgres, hasPostgres } from '../support/database.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const READY = /^Invite /m;

async function take(url, scope = 'bot') {
  const hold = await ShardHold.take(url, parseScope(scope));
  onTestFinished(() => hold.release());
  return hold;
}

test.for(['SQLite', 'PostgreSQL'])(
  'on %s, one of two processes that start together is refused before it logs in, and a kill frees the shard',
  async (kind, { skip }) => {
    skip(kind === 'PostgreSQL' && !hasPostgres);
    const requests = [];
    const { env } = await startDiscord({ onRequest: ({ path }) => requests.push(path) });
    const [folder, DATABASE_URL] = [scratchFolder(), kind === 'SQLite' ? 'a.db' : await freshPostgres()];
    const start = () => launch(folder, ['start'], { ...env, DATABASE_URL });
    const runs = [start(), start()];
    const refused = await Promise.race(runs.map((run) => run.exited));
    expect(refused).toEqual({
      code: 1,
      output: expect.stringMatching(/^.*already running.*shard 0 of 1.*\n$/),
    });
    const winner = runs.find(({ child }) => child.exitCode === null);
    await winner.waitForOutput(READY);
    expect(requests.filter((path) => path === '/gateway/bot')).toHaveLength(2);
    await winner.stop('SIGKILL');
    await start().waitForOutput(READY);
  },
);

describe.skipIf(!hasPostgres)('on PostgreSQL', () => {
  test('only processes with the same servers are refused', async () => {
    const url = await freshPostgres();
    await take(url, '0-2/6');
    const others = [take(url, '1-3/6'), take(url, '1/2'), take(url, '4-5/6'), take(await freshPostgres())];
    expect((await Promise.allSettled(others)).map(({ reason }) => reason?.message)).toEqual([
      expect.stringMatching(/running shards 1-2 of 6 .*SHARD_IDS/),
      expect.stringMatching(/running shards 0-2 of 6 .*has shard 1 of 2.*SHARD_COUNT/),
      undefined,
      undefined,
    ]);
    await take(url, '3/6');
  });

  test('of many that ask in the same instant, exactly one wins', async () => {
    const url = await freshPostgres();
    const results = await Promise.allSettled(
      ['bot', '0/2', '0/2', '1/3', '0-1/3'].map((scope) => take(url, scope)),
    );
    expect(results.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  });

  test('a hold comes back after an outage, unless another has taken it', async () => {
    const direct = await freshPostgres();
    const relay = await startRelay(direct);
    const hold = await take(relay.url);
    const store = hold.guard(await openStore(direct));
    onTestFinished(() => store.close());
    const write = () => store.write(async () => 'written');
    const cutOff = async () => {
      relay.stop();
      await expect.poll(() => hold.isSure).toBe(false);
      await expect(write()).rejects.toThrow(StorageUnavailable);
    };
    await cutOff();
    await relay.repair();
    await expect.poll(write).toBe('written');
    await cutOff();
    await take(direct);
    await relay.repair();
    expect((await hold.lost).message).toContain('Another process took over');
    await expect(write()).rejects.toThrow(StorageUnavailable);
  });

  test('silence frees a shard only after its holder has begun to doubt, and a holder outlives its own dead session', async () => {
    const direct = await freshPostgres();
    const [gone, flaky] = [await startRelay(direct), await startRelay(direct)];
    // As on a real network, the server does not hear that the client has given up.
    for (const relay of [gone, flaky]) relay.hideClosing();
    const [vanished, returning] = [await take(gone.url, '0/2'), await take(flaky.url, '1/2')];
    for (const relay of [gone, flaky]) relay.silence();
    await flaky.repair();
    await expect(take(direct, '0/2')).rejects.toThrow('already running');
    await expect.poll(() => take(direct, '0/2').then(() => vanished.isSure)).toBe(false);
    expect(await returning.confirm()).toBe(true);
    await expect(take(direct, '1/2')).rejects.toThrow('already running');
  });

  test('a process that is cut off leaves the answer to its successor, and stops', async () => {
    const discord = await startDiscord();
    const direct = await freshPostgres();
    const relay = await startRelay(direct);
    const start = (DATABASE_URL) => launch(scratchFolder(), ['start'], { ...discord.env, DATABASE_URL });
    const first = start(relay.url);
    await first.waitForOutput(READY);
    relay.stop();
    await start(direct).waitForOutput(READY);
    await discord.command('new');
    await expect.poll(discord.board).toBeTruthy();
    expect(await first.exited).toEqual({
      code: 1,
      output: expect.stringContaining('Another process took over'),
    });
  });
});
