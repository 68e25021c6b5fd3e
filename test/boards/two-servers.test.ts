import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { createServices } from '../../src/app/services.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { awaitedPerson } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { newLobby } from '../../src/matches/play/lobby.ts';
import { systemClock } from '../../src/platform/clock.ts';
import { parseScope } from '../../src/platform/cluster/shards.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { BotCluster } from '../shards/bot-cluster.ts';
import { serverIdOf } from '../shards/server-ids.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/database.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { movesOn, Table } from '../support/table.ts';

async function servicesOn(database, setup) {
  const store = await openStore(database);
  const limits = { perPerson: 9, perServer: 9 };
  const services = createServices({
    store,
    log: pino({ level: 'silent' }),
    random: seededRandom(1),
    limits,
    ...setup,
  });
  onTestFinished(async () => {
    await services.jobs.stop();
    await services.uptime.stop();
    await store.close();
  });
  return services;
}

test.skipIf(!hasPostgres)(
  'a change reaches the other process while its clock, and so its poll, stands still',
  async () => {
    const database = await freshPostgres();
    const clock = new ManualClock();
    const here = await servicesOn(database, { clock, shards: parseScope('0/2') });
    const there = await servicesOn(database, { clock, shards: parseScope('1/2') });
    const heard = [];
    there.matches.onChange(({ match }) => heard.push(match.revision));
    there.uptime.setOnline(true);
    there.jobs.start();
    const name = new URL(database).searchParams.get('application_name');
    const listeners = async () => {
      const statement =
        "select pid from pg_stat_activity where application_name = $1 and query like 'listen %' and state = 'idle'";
      return (await queryPostgres(database, statement, [name])).map(({ pid }) => pid);
    };
    await expect.poll(listeners).toHaveLength(1);
    await there.jobs.work.whenIdle();

    const place = { serverId: serverIdOf(0), channelId: '1' };
    const host = { userId: '7', name: 'Fox' };
    const { match } = await here.matches.open(place, null, (context) =>
      newLobby(place, host, DEFAULT_OPTIONS, context),
    );
    await here.matches.addBoard(match.id, { serverId: serverIdOf(1), channelId: '2' });
    await expect.poll(() => heard).toEqual([2]);

    const [lost] = await listeners();
    await queryPostgres(database, 'select pg_terminate_backend($1)', [lost]);
    await expect.poll(async () => (await listeners()).filter((pid) => pid !== lost)).toHaveLength(1);
    await here.matches.change(match.id, null, (lobby) => ({ ...lobby }));
    await expect.poll(() => heard).toEqual([2, 3]);
  },
);

test.skipIf(!hasPostgres)(
  'one match on two servers, in two processes, stays in step through kills',
  async () => {
    const standIn = await startStandIn({ maxConcurrency: 2 });
    onTestFinished(() => standIn.close());
    const database = await freshPostgres();
    const servers = [0, 1].map((key) => standIn.addGuild({ id: serverIdOf(key), name: `Den ${key}` }));
    const users = ['Fox', 'Owl'].map((name) => standIn.addUser({ name }));
    const cluster = new BotCluster(standIn, database);
    const bots = await cluster.startAll(2);
    const { matches } = await servicesOn(database, { clock: systemClock, shards: parseScope('0/2') });
    const tables = servers.map((server) => new Table({ standIn }, standIn.addChannel(server)));
    const boardOn = (side) => tables[side].messages().findLast(({ components }) => components.length > 0);

    await tables[0].command(users[0], 'new', { seats: 4, computers: 'easy' });
    const { id } = await matches.openIn(tables[0].channel.id);
    await matches.addBoard(id, { serverId: servers[1].id, channelId: tables[1].channel.id });
    await expect.poll(() => boardOn(1)).toBeDefined();
    expect((await tables[1].command(users[1], 'new')).content).toContain(boardOn(1).id);
    await tables[1].press(users[1], boardOn(1), 'Join');
    await expect.poll(() => boardOn(0).content).toContain('Owl');
    await tables[0].press(users[0], boardOn(0), 'Start');

    /** Waits for a person's turn that both boards show. */
    async function nextTurn(afterVersion) {
      let match = null;
      await expect
        .poll(async () => {
          match = await matches.find(id);
          const shows = (side) =>
            movesOn(boardOn(side))[0]?.custom_id.startsWith(`play:${id}:${match.version}:`);
          return match.version > afterVersion && [0, 1].every(shows);
        })
        .toBe(true);
      return { version: match.version, user: users.find((user) => user.id === awaitedPerson(match).userId) };
    }
    const tap = (side, { user }) => standIn.click(user, boardOn(side), movesOn(boardOn(side))[0].custom_id);

    let turn = await nextTurn(0);
    for (let moves = 0; moves < 4; moves++) {
      await tap(users.indexOf(turn.user), turn);
      turn = await nextTurn(turn.version);
    }
    // Shard 0 has the timers, so while it is dead the computers wait.
    for (const dead of [1, 0]) {
      await bots[dead].kill();
      await tap(1 - dead, turn);
      await expect.poll(async () => (await matches.find(id)).version).toBeGreaterThan(turn.version);
      await cluster.start(dead, 2);
      turn = await nextTurn(turn.version);
    }

    await expect.poll(() => tables.map((table) => table.messages().length)).toEqual([1, 1]);
    expect(boardOn(1).components).toEqual(boardOn(0).components);
    for (const { id: shard, requests, bot } of cluster.processes) {
      expect(requests.filter((request) => request.includes(tables[1 - shard].channel.id))).toEqual([]);
      expect(bot.errors).toEqual([]);
    }
    expect(standIn.violations).toEqual([]);
  },
);
