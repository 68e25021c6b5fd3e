import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createServices } from '../../src/app/services.ts';
import { systemClock } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { cli } from '../cli/host.ts';
import { BotCluster } from '../shards/bot-cluster.ts';
import { serverIdOf } from '../shards/server-ids.ts';
import { freshPostgres, hasPostgres } from '../support/database.ts';
import { openMatchMaker } from '../support/match-maker.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { labelsOf, Table } from '../support/table.ts';
import { noteActivity, poll } from '../support/waiting.ts';
import { BANNED, LONGEST_LINE, SERVER_BANNED } from './support.ts';

const commandsOn =
  (DATABASE_URL, folder = scratchFolder()) =>
  async (...args) => {
    const { code, output } = await cli(folder, args, { DATABASE_URL });
    return `${code} ${output}`;
  };

async function besideProcesses(database, count) {
  const standIn = await startStandIn({ maxConcurrency: 2 });
  onTestFinished(() => standIn.close());
  const servers = [0, 1].map((key) => standIn.addGuild({ id: serverIdOf(key) }));
  const [fox, owl] = ['Fox', 'Owl'].map((name) => standIn.addUser({ name }));
  const bots = await new BotCluster(standIn, database).startAll(count);
  const store = await openStore(database);
  onTestFinished(() => store.close());
  const world = { standIn, store, services: createServices({ store, clock: systemClock }) };
  const ticker = setInterval(noteActivity, 10);
  onTestFinished(() => clearInterval(ticker));
  const tables = servers.map((server) => new Table(world, standIn.addChannel(server)));
  for (const table of tables) await table.lobby([owl, fox]);
  const run = commandsOn(database);
  const onEachBoard = (holds) => poll(() => tables.every((table) => holds(table.messages()[0].content)));

  expect(await run('announce', 'Down at 20:00')).toMatch(/^0 Announced "Down at 20:00" until/);
  await onEachBoard((content) => content.includes('📣 Down at 20'));
  expect(await run('ban', fox.id)).toMatch(new RegExp(`^0 Banned the person ${fox.id}.*\\(2 open\\)`, 's'));
  for (const table of tables) await table.settled(({ people }) => people.length === 1);
  for (const table of tables) expect((await table.command(fox, 'me')).content).toContain(BANNED);
  expect(await run('announce', '--clear')).toBe('0 Took down "Down at 20:00".\n');
  await onEachBoard((content) => !content.includes('📣'));

  expect(await run('unban', fox.id)).toMatch(/^0 Lifted the ban/);
  expect(await run('ban', servers[1].id)).toMatch(/^0 Banned the server/);
  await tables[1].settled(({ status }) => status === 'closed');
  expect((await tables[1].command(fox, 'me')).content).toContain(SERVER_BANNED);
  expect(labelsOf(await tables[0].command(fox, 'play'))).toContain('Find a game');
  expect(bots.flatMap(({ errors }) => errors)).toEqual([]);
}

describe('the commands reach', () => {
  test('a process on SQLite', () => besideProcesses(join(scratchFolder(), 'bot.db'), 1));
  test.skipIf(!hasPostgres)('two on PostgreSQL', async () => besideProcesses(await freshPostgres(), 2));
});

test('a host finds an id by its name, bans and lists it, and a restore keeps the bans as they were', async () => {
  const folder = scratchFolder();
  const database = join(folder, 'bot.db');
  const [rude, owl] = [
    { id: '1100000000000000001', name: '𝓡𝓾𝓭𝓮 \u001b[2JVole' },
    { id: '1100000000000000002', name: 'Owl' },
  ];
  const [serverId, unknown] = [serverIdOf(0), '1100000000000000003'];
  const maker = await openMatchMaker(database);
  await maker.win([rude, owl], { serverId });
  await maker.share(serverId, 'Rude Den');
  await maker.records.sharedNames.setShared(rude.id, true);
  await maker.store.close();
  const run = commandsOn(database, folder);
  const named = `person ${rude.id} "𝓡𝓾𝓭𝓮 \ufffd[2JVole"`;

  expect(await run('ban', '--find', 'rude')).toBe(
    `0 server ${serverId} "Rude Den": shares its leaderboards\n${named}: shown in the results of "Rude Den"\n`,
  );
  expect(await run('ban', 'Rude')).toMatch(/^1 "Rude" is not a Discord id.*--find/);
  expect(await run('ban', unknown)).toMatch(/^1 Nobody was banned: the bot knows no person or server/);
  expect(await run('ban', unknown, '--as', 'server')).toMatch(/^0 Banned the server/);
  await run('backup', 'then.db');
  await run('unban', unknown);
  expect(await run('unban', unknown)).toMatch(/^0 \d+ is not banned/);
  expect(await run('ban', rude.id)).toContain(`0 Banned the ${named}.`);
  expect(await run('ban', rude.id)).toMatch(/^0 The person .* has been banned since .* Nothing changed/);

  expect(await run('restore', 'then.db')).toContain('The bans are as they were before the restore (1).');
  expect((await run('ban', '--list')).replace(/\S+ \S+ UTC/, 'TIME')).toBe(`0 TIME  ${named}\n`);
  const restored = await openMatchMaker(database);
  restored.serverId = serverId;
  expect(await restored.standings('wins', { scope: 'all' })).toEqual(['1 Owl 0']);
});

test('a restore says so if the bans made it upgrade a backup of an older release', async () => {
  const folder = scratchFolder();
  const database = join(folder, 'bot.db');
  await (await openStore(database)).close();
  copyFileSync('test/fixtures/databases/0034.db', join(folder, 'old.db'));
  const run = commandsOn(database, folder);
  await run('ban', '1100000000000000003', '--as', 'person');
  expect(await run('restore', 'old.db')).toMatch(
    /^0 .*was upgraded.*restore it with that release.*as they were before the restore \(1\)/s,
  );
});

test('a line that is too long or empty is refused, and so is a database on which the bot never ran', async () => {
  const run = commandsOn('missing.db');
  expect(await run('announce', 'W'.repeat(100))).toMatch(/^1 Nothing was announced: .* 2 lines of a phone/);
  expect(await run('announce', '\u200b')).toMatch(/^1 Nothing was announced: the text is empty/);
  expect(await run('announce', LONGEST_LINE)).toMatch(/^1 Nothing was announced. The bot has never run on/);
});
