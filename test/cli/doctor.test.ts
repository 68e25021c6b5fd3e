import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startDiscord } from './discord.ts';
import { cli } from './host.ts';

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
