import { expect, onTestFinished, test } from 'vitest';
import { createServices } from '../../src/app/services.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { newRun } from '../../src/matches/runs/run.ts';
import { HOUR, systemClock } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { freshPostgres, hasPostgres } from '../support/database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { BotCluster } from './bot-cluster.ts';
import { serverIdOf } from './server-ids.ts';

const WAIT = { timeout: 60_000, interval: 50 };

test.runIf(hasPostgres)(
  'a follower is called once by the server’s process, which is killed as it calls, and stops that through another',
  async () => {
    const cluster = new BotCluster(null, await freshPostgres());
    let killed = null;
    const standIn = await startStandIn({
      onRequest({ method, path }) {
        if (method === 'POST' && path.includes(`/${standIn.chatWith(fox)?.id}/`))
          killed ??= cluster.processes.find(({ id }) => id === 1).bot.kill();
      },
    });
    onTestFinished(() => standIn.close());
    cluster.standIn = standIn;
    const fox = standIn.addUser({ name: 'Fox' });
    const channel = standIn.addChannel(standIn.addGuild({ id: serverIdOf(1) }));
    const place = { serverId: channel.guildId, channelId: channel.id };

    const store = await openStore(cluster.database);
    onTestFinished(() => store.close());
    const clock = new ManualClock(systemClock.now() - 2 * HOUR);
    const { matches, alerts } = createServices({
      store,
      clock,
      random: seededRandom(1),
      limits: { perServer: 1 },
    });
    const request = {
      place,
      starter: null,
      options: DEFAULT_OPTIONS,
      choices: { voteMs: HOUR, roleId: null },
    };
    const { match } = await matches.open(place, null, (context) => newRun(request, context));
    const key = { kind: 'run', subject: match.id, user_id: fox.id };
    await alerts.start(key, place, 'en');

    await cluster.start(0, 2);
    // It may be killed before it has reported that it is ready.
    await cluster.start(1, 2).catch(() => {});
    await expect.poll(() => killed, WAIT).toBeTruthy();
    await cluster.start(1, 2);
    await expect.poll(() => alerts.find(key), WAIT).toMatchObject({ unanswered: 1 });
    const calls = standIn.messages(standIn.chatWith(fox));
    expect(calls).toHaveLength(1);

    await standIn.click(fox, calls[0], `alert-stop:run:${match.id}`);
    await expect.poll(() => alerts.find(key), WAIT).toMatchObject({ state: 'off' });
  },
);
