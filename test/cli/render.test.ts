import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  linkSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { UserError } from '../../src/app/user-error.ts';
import { sceneOfRequest } from '../../src/bot/messages/game/request-scene.ts';
import { runRender } from '../../src/cli/commands/render.ts';
import { renderBoard } from '../../src/render/board/board.ts';
import { frameCount } from '../replay/decode.ts';
import { botProgram } from '../support/bot-process.ts';

const folder = mkdtempSync(join(tmpdir(), 'booty-render-'));
afterAll(() => rmSync(folder, { recursive: true }));

const request = {
  position: {
    floor: ['..o..', '.s..>'],
    pile: ['o....'],
    pawns: { 1: 'b1', 2: 'b0', 3: 'c0', 4: 'd0', W: 'e0' },
    seats: 2,
  },
  actions: ['1:n', '2:n'],
};
const line = JSON.stringify(request);
const picture = renderBoard(sceneOfRequest(request).value);
const fox = { colour: 'orange', name: 'Fox', computer: false };
const owl = { colour: 'green', name: 'Owl', computer: true };

let files = 0;
const newPath = (extension) => join(folder, `${files++}.${extension}`);
function saved(content) {
  const path = newPath('json');
  writeFileSync(path, content);
  return path;
}
const command = (args, options) =>
  spawnSync(process.execPath, [...botProgram(), 'render', ...args], {
    encoding: 'utf8',
    ...options,
  });

test('the scene shows the last action and who moves next', () => {
  expect(sceneOfRequest(request).value).toMatchObject({ events: [{ type: 'moved', pawn: 1 }], mover: 4 });
  const over = { position: { ...request.position, banked: { 1: 2 } } };
  expect(sceneOfRequest(over).value).toMatchObject({
    mover: null,
    words: { outcome: expect.stringContaining('Red') },
  });
});

test("an export's players are used", () => {
  expect(sceneOfRequest({ ...request, players: [fox, owl] }).value.seats).toEqual([
    { ...fox, fallbackName: 'Orange' },
    { ...owl, fallbackName: 'Green' },
  ]);
});

test('a computer in an export has no name, and the other players keep theirs', () => {
  const { seats } = sceneOfRequest({
    ...request,
    players: [fox, { ...owl, name: null, computer: true }],
  }).value;
  expect(seats.map(({ name }) => name)).toEqual([fox.name, 'Green']);
});

test.each([[undefined], ['Fox'], [[fox]], [[fox, fox]], [[fox, { ...owl, colour: 'white' }]]])(
  'with players %j the seats are named by colour',
  (players) => {
    expect(sceneOfRequest({ ...request, players }).value.seats.map(({ name }) => name)).toEqual([
      'Red',
      'Blue',
    ]);
  },
);

test.each([
  ['one line', `${line}\n`],
  ['wrapped by hand', line.replace('"pile"', '\n"pile"')],
  [
    'saved by PowerShell',
    Buffer.from(`\uFEFF${JSON.stringify(request, null, 4).replaceAll('\n', '\r\n')}`, 'utf16le'),
  ],
])('it draws a request: %s', async (_name, content) => {
  const output = join(newPath('folder'), 'board.png');
  await runRender(saved(content), { output });
  expect(readFileSync(output).equals(picture)).toBe(true);
});

test.each([
  ['no such file', newPath('json')],
  ['directory', folder],
  ['there is no request', saved('\n')],
  ['not JSON', saved('{"position":')],
  ['UTF-16 without a byte-order mark', saved(Buffer.from(line, 'utf16le'))],
  [
    'Windows-1252',
    saved(
      Buffer.from(JSON.stringify({ ...request, players: [{ ...fox, name: 'Zoë Müller' }, owl] }), 'latin1'),
    ),
  ],
  ['several requests', saved(`${line}\n${line}\n`)],
  ['1 MiB', saved(line + ' '.repeat(2 ** 20))],
  ['out of turn', saved(line.replace('1:n', '3:n'))],
])('it writes nothing and says: %s', async (cause, input) => {
  const output = newPath('png');
  const error = await runRender(input, { output }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toContain(cause);
  expect(existsSync(output)).toBe(false);
});

test('it explains an output that it cannot write', async () => {
  await expect(runRender(saved(line), { output: folder })).rejects.toThrow(/^Cannot write .*directory/);
  await expect(runRender(saved(line), { output: newPath('jpg') })).rejects.toThrow('ending in .png');
});

test('it never overwrites its input, under any name', async () => {
  const input = saved(line);
  const link = newPath('png');
  linkSync(input, link);
  for (const output of [input, link])
    await expect(runRender(input, { output })).rejects.toThrow('the request itself');

  const descriptor = openSync(input);
  const { status, stderr } = command(['-o', link], { stdio: [descriptor, 'pipe', 'pipe'] });
  closeSync(descriptor);
  expect([status, stderr]).toEqual([1, expect.stringContaining('the request itself')]);
  expect(readFileSync(input, 'utf8')).toBe(line);
});

test('the command reads standard input', () => {
  const output = newPath('png');
  expect(command(['-', '-o', output], { input: line }).status).toBe(0);
  expect(readFileSync(output).equals(picture)).toBe(true);
});

test('a name ending in .gif gets the replay of a bare request, and a bad one is explained', async () => {
  const output = newPath('gif');
  await runRender(saved(line), { output });
  expect(frameCount(readFileSync(output))).toBeGreaterThan(2 * request.actions.length);

  const unwritten = newPath('gif');
  const illegal = saved(JSON.stringify({ ...request, actions: ['2:n'] }));
  await expect(runRender(illegal, { output: unwritten })).rejects.toThrow('action 1, "2:n", is illegal');
  expect(existsSync(unwritten)).toBe(false);
});

const withPosition = (fields) => ({ ...request, position: { ...request.position, ...fields } });

test.each([
  [
    '99,000 actions, and the limit for a replay is 10,000',
    { ...request, actions: Array(99_000).fill('1:n') },
  ],
  [
    '1,001 strips in the pile, and the limit for a replay is 1,000',
    withPosition({ pile: Array(1001).fill('.....') }),
  ],
  ['1,001 coins, and the limit for a replay is 1,000', withPosition({ coins: Array(1001).fill('e2') })],
])('a replay is refused before it is played: %s', async (cause, large) => {
  const output = newPath('gif');
  await expect(runRender(saved(JSON.stringify(large)), { output })).rejects.toThrow(cause);
  expect(existsSync(output)).toBe(false);
});

test('a replay may reach the limits, and a last position may pass them', async () => {
  for (const [size, extension] of [
    [1000, 'gif'],
    [1001, 'png'],
  ]) {
    const large = withPosition({ pile: Array(size).fill('.....'), coins: Array(size).fill('e2') });
    const output = newPath(extension);
    await runRender(saved(JSON.stringify(large)), { output });
    expect(readFileSync(output).toString('latin1', 0, 4)).toContain(extension.toUpperCase());
  }
});
