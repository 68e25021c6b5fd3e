import { expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/clock.ts';
import { descriptionText } from '../support/description.ts';
import { buttonsOf, movesOn } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

const ARROWS = {
  north: '⬆️',
  'north-east': '↗️',
  east: '➡️',
  'south-east': '↘️',
  south: '⬇️',
  'south-west': '↙️',
  west: '⬅️',
  'north-west': '↖️',
};

/** Picks a choice from Describe's words alone: its line, and for a move the arrow and the cell that it names. */
function readAndChoose(text, currentCell) {
  const [, who, from, carrying, body] = [
    ...text.matchAll(/\*\*(.+) is on (\w+)(, carrying a coin,)? and can go:\*\*\n((?:- .*\n)+)/g),
  ].find((section) => section[2] === currentCell);
  const rowOf = (cell) => Number(cell.slice(1));
  const coins = [...text.matchAll(/([a-e]\d+) (?:[\w ]+, )?(?:\d+ )?coins?[,;.]/g)].map(([, cell]) => cell);
  const steps = (a, b) =>
    Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(a.charCodeAt(0) - b.charCodeAt(0)));
  const isDone = who === 'Wizard' && text.includes('Wizard: 1 banked');
  const scoreOf = ([line, , cell]) =>
    (isDone
      ? 0
      : carrying || line.includes('picks up')
        ? -rowOf(cell)
        : -Math.min(...coins.map((coin) => steps(cell, coin)))) -
    (line.includes('is eaten') ? 20 : 0) -
    (line.includes('next push brings') ? 4 : 0) +
    (line.includes('banks') ? 20 : 0);
  const [best] = [...body.matchAll(/- ([a-z-]+) to (\w+).*/g)].sort((a, b) => scoreOf(b) - scoreOf(a));
  return { from, arrow: ARROWS[best?.[1]], label: best?.[0].includes('warning') ? '⚠️' : best?.[2] };
}

test('a player who reads only text brings coins home and finishes a match', async () => {
  const world = await startWorld();
  const { fox } = world;
  const table = await world.table().begin([fox], { mode: 'coop', length: 'short' }, 'Play every seat');
  for (let { board } = await table.turn(); board.components.length > 0; { board } = await table.turn()) {
    const text = await descriptionText(table, fox, board);
    expect(text).not.toMatch(/\p{Extended_Pictographic}/u);

    const buttons = buttonsOf(board);
    if (text.includes('The new strip can lie')) {
      const ways = [...text.matchAll(/- ([A-D]): (.*)/g)];
      expect(ways.map(([, letter]) => letter)).toEqual(movesOn(board).map(({ label }) => label[0]));
      const harmless = ways.findIndex(([, , outcome]) => outcome.includes('nobody is caught'));
      await world.standIn.click(fox, board, movesOn(board)[Math.max(0, harmless)].custom_id);
    } else {
      const { arrow, label: wanted } = readAndChoose(text, buttons[4].label);
      const chosen = buttons.find(({ emoji, label }) =>
        arrow ? emoji?.name === arrow && label === wanted : label.endsWith('Stay put'),
      );
      await world.standIn.click(fox, board, chosen.custom_id);
    }
  }
  expect(table.messages().at(-1).content).toMatch(/All five coins came home|with [34] of the 5 coins home/);
});

test('without Attach Files a match is played on a text board, until the permission is back', async () => {
  const world = await startWorld();
  const table = world.table();
  world.standIn.denyPermissions(table.channel, ['AttachFiles']);
  await table.begin([world.fox], { length: 'long' });
  const { board } = await table.play(({ game }) => game.position.pushes > 0);

  expect(board.attachments).toEqual([]);
  expect(board.content).toMatch(/```\n10 .*\n( \d .*\n){10} {3}a {4}b {4}c {4}d {4}e\n\n A /);
  expect(board.content).toContain('**Attach Files**');

  world.standIn.denyPermissions(table.channel, []);
  await table.decide();
  const after = (await table.turn()).board;
  expect([after.attachments.length, after.content.includes('```')]).toEqual([1, false]);
});

test('a timeout is shown as text when Attach Files was taken away meanwhile', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl]);
  await world.restart(() => world.standIn.denyPermissions(table.channel, ['AttachFiles']));
  world.clock.advance(2 * MINUTE);

  const { board } = await table.settled(({ version }) => version === 2);
  expect(board).toMatchObject({ attachments: [], content: expect.stringContaining('```') });
  expect((await table.display()).blocked).toBe(false);
});
