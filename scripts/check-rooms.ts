// Checks which folders of the source import which. Biome checks for circles. Usage: check-rooms.ts [FOLDER]
import { posix } from 'node:path';
import type { ParseResult } from 'oxc-parser';
import { parseFolder, report } from './source-files.ts';

/** A room imports only from the rows below it. `bot` is what the other rows leave of that folder. */
const ROWS = [
  ['cli'],
  ['app'],
  ['bot/features/*'],
  ['bot'],
  ['bot/discord'],
  ['bot/messages'],
  ['community', 'practice', 'accounts'],
  ['records'],
  ['matches'],
  ['computers', 'render'],
  ['platform'],
  ['engine'],
];

/** The sandbox stands in for Discord, so it shares only the clock and the path of the assets with the bot. */
const SANDBOX = { usedBy: ['cli', 'app'], uses: ['platform/clock.ts', 'platform/assets.ts'] };

/** For each library, the only files that may import it. */
const LIBRARIES: [library: RegExp, files: RegExp][] = [
  [/^(pg|better-sqlite3)(\/|$)/, /^platform\/store\//],
  [/^kysely(\/|$)/, /^platform\/|\/queries(\/|\.ts$)/],
  [/^discord\.js$/, /^(app|bot)\//],
  [/^@napi-rs\/canvas$/, /^render\//],
  [/^node:/, /^(?!engine\/)/],
];

const roomOf = (path: string) => /^bot\/(features\/[^/]+|discord|messages)|^[^/]+/.exec(path)?.[0] ?? '';

const rowOf = (room: string) =>
  ROWS.findIndex((row) => row.includes(room.replace(/^bot\/features\/.+/, 'bot/features/*')));

function mayImport(path: string, specifier: string): boolean {
  if (!specifier.startsWith('.'))
    return LIBRARIES.every(([library, files]) => !library.test(specifier) || files.test(path));
  const target = posix.join(posix.dirname(path), specifier);
  const [from, to] = [roomOf(path), roomOf(target)];
  if (from === to) return true;
  if (from === 'sandbox') return SANDBOX.uses.includes(target);
  if (to === 'sandbox') return SANDBOX.usedBy.includes(from);
  if (target.startsWith('../migrations/')) return from === 'platform';
  return rowOf(to) > rowOf(from);
}

const importsOf = ({ module }: ParseResult, text: string): string[] => [
  ...module.staticImports.map(({ moduleRequest }) => moduleRequest.value),
  ...module.staticExports.flatMap(({ entries }) =>
    entries.flatMap((entry) => entry.moduleRequest?.value ?? []),
  ),
  ...module.dynamicImports.map(({ moduleRequest: { start, end } }) => text.slice(start + 1, end - 1)),
];

report(
  parseFolder(process.argv[2] ?? 'src').flatMap(({ path, text, parsed }) => {
    const room = roomOf(path);
    if (room !== 'sandbox' && rowOf(room) < 0) return `${path} is in no room: see scripts/check-rooms.ts`;
    return [...new Set(importsOf(parsed, text))]
      .filter((specifier) => !mayImport(path, specifier))
      .map((specifier) => `${path} may not import ${specifier}: see scripts/check-rooms.ts`);
  }),
);
