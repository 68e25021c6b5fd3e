import { expect, onTestFinished, test } from 'vitest';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { BotCluster } from '../shards/bot-cluster.ts';
import { serverIdOf } from '../shards/server-ids.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/database.ts';

test.runIf(hasPostgres)(
  'each shard welcomes its own servers, also one that came while it was dead',
  async () => {
    const standIn = await startStandIn({ maxConcurrency: 2 });
    onTestFinished(() => standIn.close());
    const servers = [0, 1, 3].map((key) => {
      const guild = standIn.addGuild({ id: serverIdOf(key), withoutBot: true });
      const channel = standIn.addChannel(guild);
      standIn.setSystemChannel(guild, channel);
      return { guild, channel };
    });
    const counts = () => servers.map(({ channel }) => standIn.messages(channel).length);
    const database = await freshPostgres();
    const cluster = new BotCluster(standIn, database);
    const [, second] = await cluster.startAll(2);

    for (const { guild } of servers.slice(0, 2)) standIn.restoreBot(guild);
    await expect.poll(counts).toEqual([1, 1, 0]);
    await second.kill();
    standIn.restoreBot(servers[2].guild);
    await cluster.start(1, 2);
    await expect.poll(counts).toEqual([1, 1, 1]);
    await expect.poll(() => queryPostgres(database, "select 1 from jobs where type = 'welcome'")).toEqual([]);
    expect(counts()).toEqual([1, 1, 1]);

    const channelsOf = ({ requests }) =>
      requests.flatMap((line) => /^POST .*channels\/(\d+)/.exec(line)?.[1] ?? []);
    expect(cluster.processes.map(channelsOf)).toEqual(servers.map(({ channel }) => [channel.id]));
  },
);
