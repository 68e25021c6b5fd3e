import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/scratch-folder.ts';

const ROOT = join(import.meta.dirname, '..');

function folderOf(files) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const node = (args, cwd = ROOT) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

function faultsOf(script, ...folders) {
  const { status, stderr } = node(['--import', 'tsx', `scripts/${script}.ts`, ...folders]);
  expect(status).toBe(1);
  return stderr.trim().split('\n');
}

test('the rules of the rooms refuse each kind of forbidden import, and no other', () => {
  const to = (target) => (from) => posix.relative(from, `${target}/a.ts`);
  const forbidden = [
    ['platform', to('matches')],
    ['practice', to('community')],
    ['bot/features/play', to('bot/features/cups')],
    ['bot/boards', to('bot/features/play')],
    ['bot/messages', to('bot/boards')],
    ['sandbox', to('engine')],
    ['bot', to('sandbox')],
    ['matches', to('../migrations')],
    ['matches', to('../test')],
    ['matches', () => 'discord.js'],
    ['records', () => 'kysely'],
    ['bot', () => '@napi-rs/canvas'],
    ['engine', () => 'node:fs'],
    ['no-room', () => 'zod'],
  ];
  const allowed = [
    ['matches', to('platform')],
    ['bot/features/play/plan', to('bot/features/play')],
    ['bot/features/play', to('bot/boards')],
    ['app', to('sandbox')],
    ['records/queries', () => 'kysely'],
  ];
  const forms = ["import type { A } from '@';", "export { a } from '@';", "await import('@');"];
  const filesOf = (cases, name) =>
    cases.flatMap(([from, specifier], i) =>
      forms.map((form, j) => [`${from}/${name}-${i}-${j}.ts`, form.replace('@', specifier(from))]),
    );
  const faulty = filesOf(forbidden, 'forbidden');
  const folder = folderOf(Object.fromEntries([...faulty, ...filesOf(allowed, 'allowed')]));
  const named = faultsOf('check-rooms', folder).map((line) => line.split(' ')[0]);
  expect(named.sort()).toEqual(faulty.map(([path]) => path).sort());
});

test('the linter refuses a circle of imports, even of types', () => {
  const folder = folderOf({
    'a.ts': "import type { B } from './b.ts';\nexport type A = B[];\n",
    'b.ts': "import type { A } from './a.ts';\nexport type B = { a: A };\n",
  });
  copyFileSync(join(ROOT, 'biome.json'), join(folder, 'biome.json'));
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const { stdout } = node([biome, 'lint', '--vcs-enabled=false', '--reporter=github'], folder);
  expect(stdout).toContain('noImportCycles');
});

test('a text is unused unless the code names it, can build its id, or another text includes it', () => {
  const folder = folderOf({
    'src/a.ts': `const reasons = ['away']; words('named'); words(\`stop.\${reasons[0]}\`); // 'spare'`,
    'en/a.ftl': 'named = { included }\nincluded = A\nspare = B\nstop =\n  .away = C\n  .gone = D\n',
  });
  expect(faultsOf('check-texts', join(folder, 'src'), join(folder, 'en'))).toEqual([
    'The text spare is unused',
    'The text stop.gone is unused',
  ]);
});
