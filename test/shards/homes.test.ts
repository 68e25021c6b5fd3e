import { expect, onTestFinished, test } from 'vitest';
import { createServices } from '../../src/app/services.ts';
import { DAY, systemClock } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { freshPostgres, hasPostgres } from '../support/database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { BotCluster } from './bot-cluster.ts';
import { serverIdOf } from './server-ids.ts';

const WAIT = { timeout: 60_000, interval: 50 };

test.runIf(hasPostgres)(
  'each home gets one post from its own shard, although a process is killed as it posts',
  async () => {
    const cluster = new BotCluster(null, await freshPostgres());
    let killed = null;
    const standIn = await startStandIn({
      onRequest({ method, path }) {
        // The post has arrived, and its process dies before it can store that.
        if (method === 'POST' && path.includes(homes[1].id))
          killed ??= cluster.processes.find(({ id }) => id === 1).bot.kill();
      },
    });
    onTestFinished(() => standIn.close());
    cluster.standIn = standIn;
    const homes = [0, 1, 2, 3].map((key) => standIn.addChannel(standIn.addGuild({ id: serverIdOf(key) })));

    const store = await openStore(cluster.database);
    onTestFinished(() => store.close());
    const yesterday = createServices({ store, clock: new ManualClock(systemClock.now() - DAY) });
    const off = ['standing', 'heist', 'champions'];
    for (const { id, guildId } of homes)
      await yesterday.homes.configure(guildId, (home) => ({ ...home, channelId: id, hour: 0, off }));

    await cluster.start(0, 2);
    await expect.poll(() => homes.map((home) => standIn.messages(home).length), WAIT).toEqual([1, 0, 1, 0]);
    // It may be killed before it has reported that it is ready.
    await cluster.start(1, 2).catch(() => {});
    await expect.poll(() => killed, WAIT).toBeTruthy();
    await cluster.start(1, 2);

    const isPosted = async ({ guildId }) => 'daily' in (await yesterday.homes.find(guildId)).posted;
    await expect.poll(() => Promise.all(homes.map(isPosted)), WAIT).not.toContain(false);
    expect(homes.map((home) => standIn.messages(home).length)).toEqual([1, 1, 1, 1]);
  },
);
