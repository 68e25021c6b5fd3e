import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/platform/assets.ts';
import { cli } from '../cli/host.ts';
import { decode } from '../render/pixels.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startWorld } from '../support/world.ts';
import { Author, STRIPS, setText } from './support.ts';

const PAGE = readFileSync(join(packageRoot, 'docs/workshop.md'), 'utf8');
const blocksOf = (language) =>
  [...PAGE.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\\n\`\`\``, 'gs'))].map(([, block]) => block);
const linesOf = (language) => blocksOf(language).flatMap((block) => block.split('\n'));

test("the workshop's page leads from a typed file to a comparison, a printout and a match", async () => {
  const folder = scratchFolder();
  const [typed] = blocksOf('text');
  writeFileSync(join(folder, 'mine.txt'), typed);
  const outputs = [];
  for (const line of linesOf('sh')) {
    const { code, output } = await cli(folder, line.split(' ').slice(1));
    expect(code, `${line}\n${output}`).toBe(0);
    outputs.push(output);
  }
  const [, checked, coop, otherDie, comparison] = outputs;
  expect(checked).toContain('name: Frog pond\ndie: 0 1 1 2 2 3\ngoal: 2\n\n..s.^/.v...\n');
  expect(coop).toMatch(/die 0,1,1,2,2,3.*strips 12.*Most harm/s);
  expect(otherDie).toMatch(/die 0,0,0,1,1,1.*goal 1/);
  expect(comparison).toContain('Co-op: fewer rounds, fewer team wins');
  expect((await decode(readFileSync(join(folder, 'comparison.png')))).width).toBeGreaterThan(800);
  expect(readFileSync(join(folder, 'mine.pdf'), 'latin1')).toMatch(/^%PDF-/);

  const world = await startWorld();
  const [[, , file], [, , set]] = linesOf('discord').map((line) =>
    /^\/booty (sets file|new set):(.*)$/.exec(line),
  );
  await new Author(world).attach(readFileSync(join(folder, file)), file);
  const { match } = await (await world.table().begin([world.fox], { set })).finish();
  expect([match.status, match.options.set.name]).toEqual(['finished', 'Frog pond']);
});

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const simulated = async (folder, options) =>
  JSON.parse(
    (await cli(folder, ['simulate', '--seed', '1', '--threads', '1', '--json', ...options.split(' ')]))
      .output,
  );

test("the built-in set's file gives the same games as no file, and a die's faces the same as its name", async () => {
  const folder = folderWith({});
  await cli(folder, ['set', '-o', 'start.txt']);
  const figures = ({ seats, length, events }) => ({ seats, length, events });
  const plain = await simulated(folder, '-n 20 --die wild');
  expect(plain.rules).toMatchObject({ die: 'wild', strips: 'all', goal: 2 });
  expect(figures(await simulated(folder, '-n 20 --strips start.txt --die 0,1,1,2,2,3'))).toEqual(
    figures(plain),
  );
});

test('harm is put down to the strips that did it', async () => {
  const strips = [...Array(20).fill('.....'), 'o.o.o', '>...</>...<', 'o.o.o'];
  const { harm, events, games } = await simulated(
    folderWith({ 'a.txt': strips.join('\n') }),
    '-n 50 --strips a.txt random',
  );
  const of = (strip) => harm.find((ranked) => ranked.strip === strip);
  expect(harm.at(-1)).toMatchObject({ strip: '...../.....', falls: 0, eaten: 0, harm: 0 });
  expect(of('o.o.o/o.o.o')).toMatchObject({
    lines: [21, 23],
    falls: Math.round(events.falls.mean * games),
    eaten: 0,
  });
  expect(of('>...</>...<')).toMatchObject({
    lines: [22],
    falls: 0,
    eaten: Math.round(events.eaten.mean * games),
  });
  expect(Math.min(events.falls.mean, events.eaten.mean)).toBeGreaterThan(0);
});

test('a comparison finds what holes in the plain strips do, and nothing in a change of order', async () => {
  const text = (strips) => setText({ die: '0 1 1 1 2 2', goal: 2, strips });
  const folder = folderWith({
    'filled.txt': text(STRIPS.map((strip, i) => (i < 36 ? strip : '.....'))),
    'reversed.txt': text(STRIPS.toReversed()),
  });
  const found = async (options) =>
    (await simulated(folder, `--no-chart ${options}`)).differences.filter(({ beyondChance }) => beyondChance);
  const [rounds, wins] = await found('--compare filled.txt --mode coop -n 300');
  expect([rounds.id, Math.sign(rounds.difference), wins.id]).toEqual(['rounds', -1, 'wins']);
  expect([wins.first, wins.second]).toEqual([expect.closeTo(0.76, 1), expect.closeTo(0.92, 1)]);
  expect(await found('--compare reversed.txt -n 100')).toEqual([]);
  expect(await found('--compare filled.txt --mode coop -n 99')).toEqual([]);
  expect(existsSync(join(folder, 'comparison.png'))).toBe(false);
});

test.each([
  ['simulate --strips bad.txt', 'Cannot use bad.txt. Line 2: The holes of'],
  ['simulate --compare short.txt --length long', 'Cannot use short.txt. Too few strips for the long dungeon'],
  ['simulate --strips paterned', 'the built-in sets are all and patterned'],
  ['simulate --die 0,0,0,0,0,0', 'This die never pushes'],
  ['simulate --die tame', '--die takes gentle, wild or a list of faces.'],
  ['simulate --chart short.txt', 'a name ending in .png'],
  ['set /dev/zero', 'The set is too large'],
  ['set -o short.txt', 'Cannot write short.txt: file already exists.'],
  ['render bad.txt -o out.pdf', 'Line 2: The holes of'],
  ['render all -o out.pdf --language xx', '--language is one of en, hu'],
])('`%s` is refused by name, and no file is harmed', async (line, cause) => {
  const short = '.....\n'.repeat(8);
  const folder = folderWith({ 'bad.txt': '.....\no..../.....', 'short.txt': short });
  expect(await cli(folder, line.split(' '))).toEqual({ code: 1, output: expect.stringContaining(cause) });
  expect([readFileSync(join(folder, 'short.txt'), 'utf8'), existsSync(join(folder, 'out.pdf'))]).toEqual([
    short,
    false,
  ]);
});
