import { expect, onTestFinished, test } from 'vitest';
import { createServices } from '../../src/app/services.ts';
import { systemClock } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { shardOf } from '../../src/sandbox/world/snowflakes.ts';
import { freshPostgres, hasPostgres, queryPostgres } from '../support/database.ts';
import { Table } from '../support/table.ts';
import { noteActivity } from '../support/waiting.ts';
import { BotCluster } from './bot-cluster.ts';
import { serverIdOf } from './server-ids.ts';

const NAMES = ['Fox', 'Owl', 'Newt'];
/** Their servers are on shards 0, 1, 1 of two, and 2, 1, 0 of three. */
const KEYS = [2, 1, 3];
const fromRound = (round) => (match) => match.game.position.round >= round;

async function setUp() {
  const requests = [];
  // Shards 0 and 2 share a bucket of logins.
  const standIn = await startStandIn({ maxConcurrency: 2, onRequest: (request) => requests.push(request) });
  onTestFinished(() => standIn.close());
  const database = await freshPostgres();
  const servers = NAMES.map((name, i) => standIn.addGuild({ id: serverIdOf(KEYS[i]), name: `${name} Den` }));
  const users = NAMES.map((name) => standIn.addUser({ name, moderator: true }));
  const cluster = new BotCluster(standIn, database);
  const bots = await cluster.startAll(2);
  const store = await openStore(database);
  onTestFinished(() => store.close());
  const world = { standIn, store, services: createServices({ store, clock: systemClock }) };
  standIn.subscribe(noteActivity);
  // The other processes' writes send no events to this one.
  const ticker = setInterval(noteActivity, 10);
  onTestFinished(() => clearInterval(ticker));
  const tableOn = (server) => new Table(world, standIn.addChannel(server));
  return { standIn, requests, database, servers, users, cluster, bots, tableOn };
}

/** The command is given on shard 0, and the match that waits for that person is on shard 1. */
async function forgetAcrossProcesses({ standIn, servers, tableOn }) {
  const pair = ['Vole', 'Wren'].map((name) => standIn.addUser({ name }));
  const remoteTable = await tableOn(servers[1]).begin(pair);
  const { user, match } = await remoteTable.turn();
  const localTable = tableOn(servers[0]);
  const question = await localTable.command(user, 'forget-me');
  await standIn.click(user, question, question.components[0].components[0].custom_id);
  const { board } = await remoteTable.settled(({ game }) => game.plies > match.game.plies);
  expect(board.content).not.toContain(user.name);
}

async function expectOnePuzzle({ database, servers, users, tableOn }) {
  const boards = await Promise.all([0, 1].map((i) => tableOn(servers[i]).command(users[i], 'daily')));
  expect(boards[0].content).toBe(boards[1].content);
  expect(boards[0].attachments).toHaveLength(1);
  expect(await queryPostgres(database, 'select day from daily_puzzles')).toHaveLength(1);
}

function expectEachServedOnlyItsShard({ standIn, servers, cluster }) {
  const serverOf = new Map(
    servers.flatMap((server) => standIn.channels(server).map(({ id }) => [id, server.id])),
  );
  for (const [order, { id, count, requests, bot }] of cluster.processes.entries()) {
    const channels = requests.flatMap((request) => /\/channels\/(\d+)/.exec(request)?.[1] ?? []);
    const reached = new Set(channels.map((channel) => shardOf(serverOf.get(channel), count)));
    // The first two found no matches to catch up on, and may have done all through interactions.
    if (order < 2) reached.add(id);
    expect([...reached], `shard ${id} of ${count}`).toEqual([id]);
    expect(requests.some((request) => request.includes('/commands'))).toBe(id === 0);
    expect(bot.errors).toEqual([]);
  }
}

test.skipIf(!hasPostgres)(
  'on PostgreSQL, matches outlive a killed process and a change from two shards to three',
  async () => {
    const context = await setUp();
    const { standIn, servers, users, cluster, bots, tableOn } = context;
    const tables = servers.map(tableOn);
    for (const [i, table] of tables.entries()) {
      const settings = await table.command(users[i], 'settings', { share: true });
      await standIn.clickPlanted(users[i], settings, 'own-name-share:true');
      await table.begin([users[i]], { mode: 'coop', length: 'short' }, 'Play every seat');
    }
    const playAll = (some, enough) => Promise.all(some.map((table) => table.play(enough)));
    await playAll(tables, fromRound(2));
    await expectOnePuzzle(context);
    await forgetAcrossProcesses(context);

    await bots[1].kill();
    await tables[0].play(fromRound(3));
    bots[1] = await cluster.start(1, 2);
    await playAll(tables, fromRound(4));

    for (const { code } of await Promise.all(bots.map((bot) => bot.kill('SIGTERM')))) expect(code).toBe(0);
    await cluster.startAll(3);
    const ends = await playAll(tables);
    expect(ends.map(({ match }) => match.status)).toEqual(NAMES.map(() => 'finished'));

    for (const [i, table] of tables.entries()) {
      const options = { board: 'teams', scope: 'all', length: 'short' };
      const { attachments } = await table.command(users[i], 'leaderboard', options);
      for (const name of NAMES) expect(attachments[0].description).toContain(`${name} (${name} Den)`);
    }
    expect(
      context.requests.filter(({ method, path }) => method === 'PUT' && /commands$/.test(path)),
    ).toHaveLength(1);
    expect(await queryPostgres(context.database, 'select id from guilds where removed_at > 0')).toEqual([]);
    expectEachServedOnlyItsShard(context);
    expect(standIn.violations).toEqual([]);
  },
);
