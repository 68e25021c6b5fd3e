import { expect, test } from 'vitest';
import { padRows } from '../../src/bot/messages/game/pad.ts';
import { effectsOfWays } from '../../src/bot/messages/game/push-words.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { makeAction, parseAction } from '../../src/engine/action.ts';
import { columnOf } from '../../src/engine/cell.ts';
import { planMove } from '../../src/engine/route.ts';
import { boardLayoutOf, layOutBoard } from '../../src/render/board/board.ts';
import { centreOf } from '../../src/render/board/grid.ts';
import { figureOf } from '../../src/render/board/scene.ts';
import { withBotWords } from './played-scenes.ts';
import { PUSHING, randomGameScenes, SCENES, sceneFrom } from './scenes.ts';

const scenes = [{}, { mode: 'coop', length: 'long' }, { seats: 2, length: 'short', die: 'wild' }].flatMap(
  (rules, seed) => [...randomGameScenes(rules, seed + 11)].filter((_, ply) => ply % 2 === 0),
);

/** What is drawn over the floor and above it, leaving out the panel. */
function marksOf(scene) {
  const { grid, parts } = boardLayoutOf(scene);
  const marks = layOutBoard(scene).placements.slice(parts.flat().length);
  const named = (start) => marks.filter(({ sprite }) => sprite.key.startsWith(start));
  const isOn = (cell, { x, y }) =>
    Math.abs(x - centreOf(grid, cell).x) < grid.cell.width / 2 &&
    Math.abs(y - centreOf(grid, cell).y) < grid.cell.height / 2;
  return { grid, named, has: (cell, start) => named(start).some((mark) => isOn(cell, mark)) };
}

test('a landing has a warning or a strike exactly when its button has a warning or is red', () => {
  const seen = new Set();
  for (const scene of scenes.filter(({ mover }) => mover !== null)) {
    const { position, mover } = scene;
    const lineup = { rules: position.rules, colours: scene.seats.map(({ colour }) => colour), names: [] };
    const buttons = padRows(wordsFor('en'), { position, lineup, mover, actionId: makeAction, switchId: null })
      .flatMap(({ components }) => components)
      .filter(({ disabled }) => !disabled);
    const { named, has } = marksOf(scene);
    const isWarned = ({ label }) => label.includes('⚠');
    for (const button of buttons) {
      const { direction } = parseAction(button.custom_id);
      const cell = direction ? planMove(position, mover, direction).to : position.pawns[mover];
      const shown = [has(cell, 'warning'), has(cell, 'strike')];
      expect(shown).toEqual([isWarned(button), button.style === 4]);
      seen.add(String(shown));
    }
    expect(named('warning')).toHaveLength(buttons.filter(isWarned).length);
  }
  expect(seen.size).toBe(4);
});

test('each way shows the figures that its button names, in their columns, and the floor warns of the rest', () => {
  let victims = 0;
  for (const scene of scenes.filter(({ position, words }) => position.pushes > 0 && !words.outcome)) {
    const { common, ways } = effectsOfWays(scene.position);
    const { grid, named, has } = marksOf(scene);
    const letters = [...'ABCD'].flatMap((letter) => named(`glyph:${letter}:`));
    expect(letters).toHaveLength(ways.length);
    for (const [index, effects] of ways.entries()) {
      const drawn = named('figure')
        .filter(({ y }) => Math.abs(y - letters[index].y) < 16)
        .map(({ sprite, x }) => [sprite.key.split(':')[1], Math.floor((x - grid.x) / grid.cell.width)]);
      const firsts = effects.filter((one) => effects.find(({ pawn }) => pawn === one.pawn) === one);
      expect(drawn.sort()).toEqual(
        firsts.map(({ pawn, cell }) => [figureOf(scene, pawn), columnOf(cell)]).sort(),
      );
      expect(letters[index].y).toBeLessThan(grid.y);
      victims += drawn.length;
    }
    for (const { pawn } of common) expect(has(scene.position.pawns[pawn], 'warning')).toBe(true);
  }
  expect(victims).toBeGreaterThan(20);
});

test.each([
  ['after the alarm', () => SCENES.dangers(), 'Push5in6'],
  ['in the first round', () => SCENES.opening(), 'Floorisstill'],
  [
    'when this round can set off the alarm',
    () => sceneFrom({ pawns: PUSHING.pawns, alarm: false, round: 4 }),
    'Ifalarm5in6',
  ],
  ['at the first push of two', () => SCENES.pushing(), 'Push1/2'],
  ['in a lesson', () => ({ ...SCENES.dangers(), isScripted: true }), 'Fox'],
])('the panel %s begins with what the floor will do', (_, make, start) => {
  const keys = layOutBoard(withBotWords(make())).placements.map(({ sprite }) => sprite.key);
  expect(
    keys
      .map((key) => /^glyph:(.)/.exec(key)?.[1] ?? '')
      .join('')
      .slice(0, start.length),
  ).toBe(start);
});
