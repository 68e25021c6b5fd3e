import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkChannel } from '../../src/app/channel-check.ts';
import { checkDatabase } from '../../src/cli/commands/doctor.ts';
import { updateMatch } from '../../src/matches/queries/matches.ts';
import { FOX, OWL, openMatchMaker } from '../support/match-maker.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startDiscord } from './discord.ts';
import { cli, TOKEN } from './host.ts';

test('in an empty folder every check passes, and no file is created', async () => {
  const folder = scratchFolder();
  const { code, output } = await cli(folder, ['doctor']);
  expect([code, output.match(/^ok /gm).length, readdirSync(folder)]).toEqual([0, 6, []]);
});

test('a bad token and a wrong database are both reported', async () => {
  const folder = scratchFolder();
  const { env } = await startDiscord();
  writeFileSync(join(folder, 'a.db'), 'Not a database at all.');
  const { code, output } = await cli(folder, ['doctor'], {
    ...env,
    DISCORD_TOKEN: 'old',
    DATABASE_URL: 'a.db',
  });
  expect(output).toMatch(/FAIL token .*Reset Token.*FAIL database .*not a Booty Hunter database/s);
  expect(code).toBe(1);
});

test('a damaged match is named', async () => {
  const database = join(scratchFolder(), 'a.db');
  const maker = await openMatchMaker(database);
  const { id } = await maker.win([FOX, OWL]);
  expect(await checkDatabase(database)).toContain('is valid');
  await maker.store.write((db) => updateMatch(db, id, { state: '{"peo' }));
  await expect(checkDatabase(database)).rejects.toThrow(
    new RegExp(`Damaged data: 1.*${id} cannot be read`, 's'),
  );
});

test('it still runs when settings and native modules are broken', async () => {
  const { code, output } = await cli(scratchFolder(), ['doctor'], {
    NODE_OPTIONS: '--no-addons',
    LOG_LEVEL: 'loud',
  });
  expect(output).toMatch(/FAIL settings.*FAIL better-sqlite3 .*npm ci.*FAIL @napi-rs\/canvas .*npm ci/s);
  expect(code).toBe(1);
});

test('--version is the version of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await cli(scratchFolder(), ['--version'])).toEqual({ code: 0, output: `${version}\n` });
});

test('--channel takes a board through its life, times each step, and leaves nothing behind', async () => {
  const { standIn, env } = await startDiscord();
  const channel = standIn.addChannel(standIn.addGuild());
  const pictures = new Set();
  standIn.subscribe(() => {
    const file = standIn.attachment(standIn.messages(channel)[0]?.attachments[0].id);
    if (file) pictures.add(file.data.toString('base64'));
  });
  const { code, output } = await cli(scratchFolder(), ['doctor', '--channel', channel.id], env);
  const timedSteps = [...output.matchAll(/^ok +(\w+) .*\(\d+ ms\)$/gm)].map(([, step]) => step);
  expect(timedSteps).toEqual(['channel', 'post', 'edit', 'picture', 'delete']);
  expect([code, pictures.size, standIn.messages(channel), standIn.violations]).toEqual([0, 2, [], []]);
  expect(output).toMatch(/^note terms .*PRIVACY_URL/m);
});

test('a step that fails in the channel names its cause, and the board is still deleted', async () => {
  const { standIn } = await startDiscord();
  const [guild, limited] = [standIn.addGuild(), standIn.addGuild()];
  const [channel, muted] = [standIn.addChannel(guild), standIn.addChannel(guild)];
  standIn.denyPermissions(muted, ['SendMessages']);
  standIn.limitUploads(limited, true);
  standIn.faults.add({ method: 'PATCH', status: 403, code: 40004 });
  const cases = [
    ['1', /^channel: .*10003.*Copy Channel ID/],
    [standIn.addChannel(guild, { kind: 'forum' }).id, /^channel: .*holds no messages/],
    [muted.id, /^post: .*50013.*Send Messages/],
    [standIn.addChannel(limited).id, /^post: .*400001.*text board/],
    [channel.id, /^edit: .*40004.*Try again/],
  ];
  for (const [id, expected] of cases) {
    const failures = [];
    const check = (step, run) => run().then(Boolean, ({ message }) => !failures.push(`${step}: ${message}`));
    await checkChannel(check, TOKEN, standIn.apiUrl, id);
    expect(failures).toEqual([expect.stringMatching(expected)]);
  }
  expect(standIn.messages(channel)).toEqual([]);
});
