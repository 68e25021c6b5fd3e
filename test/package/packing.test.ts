import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import lock from '../../package-lock.json' with { type: 'json' };
import { assetPath, packageRoot } from '../../src/platform/assets.ts';
import { copyProject, filesIn, npm, run, runExample } from './project.ts';

const scratch = mkdtempSync(join(tmpdir(), 'booty-packing-'));
const [checkout, consumer] = [join(scratch, 'checkout'), join(scratch, 'consumer')];
const unpacked = join(consumer, 'node_modules/booty-hunter');
const dependency = (name) => join(packageRoot, 'node_modules', name);
const tarball = join(checkout, `booty-hunter-${manifest.version}.tgz`);

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

beforeAll(async () => {
  copyProject(checkout);
  symlinkSync(dependency(''), join(checkout, 'node_modules'), 'junction');
  for (const unwanted of ['.env', 'data/booty-hunter.db', 'dist/src/stale.js'])
    write(join(checkout, unwanted), '');
  await npm(checkout, ['pack', '--offline']);
  mkdirSync(unpacked, { recursive: true });
  await run('tar', ['-xzf', tarball, '--strip-components=1'], { cwd: unpacked });
  // The engine may load only these. Importing anything else fails.
  for (const name of ['zod', 'lru-cache'])
    symlinkSync(dependency(name), join(unpacked, '..', name), 'junction');
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test('the package is small, and contains only what it needs to run', () => {
  const compiled = ['src', 'migrations'].flatMap((folder) =>
    filesIn(join(checkout, folder))
      .filter((path) => /(?<!\.d)\.ts$/.test(path))
      .map((path) => join('dist', folder, path.replace(/ts$/, 'js'))),
  );
  const expected = [
    ...[
      '.env.example',
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'package.json',
      'index.js',
      'ecosystem.config.js',
      'bin/booty-hunter.js',
      'docs/pictures/avatar.png',
    ],
    ...['dist/src/engine/library.d.ts', 'dist/src/engine/library/types.d.ts'],
    ...filesIn(assetPath('')).map((path) => join('assets', path)),
    ...filesIn(join(checkout, 'src/sandbox/page')).map((path) => join('src/sandbox/page', path)),
    ...filesIn(join(checkout, 'docs')).flatMap((path) => (path.endsWith('.md') ? [join('docs', path)] : [])),
    ...compiled,
  ];
  expect(filesIn(unpacked)).toEqual(expected.sort());
  expect(statSync(tarball).size).toBeLessThan(1_200_000);
});

test('what the product imports is what it depends on', () => {
  const imports = /(?:^import |\bfrom |\bimport\(|\(import\.meta\.url\)\()'((?:@[\w-]+\/)?\w[\w.-]*)['/]/gm;
  const imported = filesIn(unpacked)
    .filter((path) => path.endsWith('.js'))
    .flatMap((path) => [...readFileSync(join(unpacked, path), 'utf8').matchAll(imports)])
    .map(([, name]) => name);
  // src/platform/store/sqlite/driver.ts loads better-sqlite3 by a name that it is given.
  const fonts = Object.keys(JSON.parse(readFileSync(join(unpacked, 'assets/fonts/coverage.json'), 'utf8')));
  expect(new Set([...imported, ...fonts, 'better-sqlite3'])).toEqual(
    new Set(Object.keys(manifest.dependencies)),
  );
});

test('every install script is allowed or denied', () => {
  const scripted = Object.entries(lock.packages).filter(([path, it]) => path && it.hasInstallScript);
  const names = scripted.map(([path]) => path.split('node_modules/').at(-1));
  expect(new Set(names)).toEqual(new Set(Object.keys(manifest.allowScripts)));
});

describe('booty-hunter/engine', () => {
  test("plays the manual's example without Discord or native code", async () => {
    const lines = await runExample(consumer, ['--no-addons']);
    expect(lines[0]).toMatch(/^Seat 1 plays [1W]:n[ew]?: moved/);
    expect(lines.at(-1)).toMatch(/^\{"reason":"(coins|time)","winners":\[/);
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['preserve', 'bundler'],
  ])('has self-contained types, with module %s', async (module, moduleResolution) => {
    const compilerOptions = { module, moduleResolution, strict: true, skipLibCheck: false, noEmit: true };
    const config = {
      compilerOptions: { ...compilerOptions, lib: ['es2022'], types: [] },
      files: ['use.mts'],
    };
    write(join(consumer, 'tsconfig.json'), JSON.stringify(config));
    write(
      join(consumer, 'use.mts'),
      `import { makePosition, newGame, play, type Position, type Reason } from 'booty-hunter/engine';
      import type { GameEvent, HouseRules, Parsed, Played, PositionText, Result } from 'booty-hunter/engine';
      const position: Position = newGame({ mode: 'coop' }, 1);
      const played = play(position, '1:n');
      export const cells: string[] | Reason = played.ok
        ? played.events.flatMap((event) => (event.type === 'moved' ? event.over : []))
        : played.reason;
      // @ts-expect-error
      newGame({ seats: 3 });
      // @ts-expect-error
      position.pile;
      // @ts-expect-error
      play(makePosition(position), '1:n');`,
    );
    expect(await run(process.execPath, [dependency('typescript/bin/tsc')], { cwd: consumer })).toBe('');
  });

  test('is the only module that can be imported', async () => {
    const script = "import('booty-hunter/dist/src/engine/play.js')";
    await expect(run(process.execPath, ['-e', script], { cwd: consumer })).rejects.toThrow('NOT_EXPORTED');
  });
});

test('in a checkout the command runs from source, whatever is in dist', async () => {
  write(join(checkout, 'dist/src/cli/main.js'), "console.log('stale')");
  const args = [join(checkout, 'bin/booty-hunter.js'), '--version'];
  expect(await run(process.execPath, args, { cwd: scratch })).toBe(`${manifest.version}\n`);
});

test('without TypeScript a checkout still installs, but refuses to pack', async () => {
  const bare = copyProject(join(scratch, 'bare'));
  await npm(bare, ['run', 'prepare']);
  await expect(npm(bare, ['pack', '--offline'])).rejects.toThrow('without TypeScript');
});
