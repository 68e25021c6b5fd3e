// A drawn cell is its tile, a `$` for each loose coin, its pawn, and a `*` if that pawn carries a coin.
// Free floor is drawn only when nothing is on it. The last line is row 0.
import { expect } from 'vitest';
import { makePosition, parsePosition } from '../../src/engine/position-text.ts';
import { makeAnswer, playRequest } from '../../src/engine/request.ts';

const tokens = (drawing) =>
  drawing
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));

/** The text form of a drawing, with the alarm on and plain strips in the pile. */
function dungeon(drawing, fields = {}) {
  const rows = tokens(drawing);
  const text = { pawns: { 1: null, 2: null, 3: null, 4: null }, coins: [], carrying: [] };
  const faces = rows.map((cells, i) =>
    cells
      .map((token, column) => {
        const [, tile, coins, pawn, carrying] = token.match(/^([.os^v<>]?)(\$*)([1-4W]?)(\*?)$/);
        const cell = `${'abcde'[column]}${rows.length - 1 - i}`;
        text.coins.push(...[...coins].map(() => cell));
        if (pawn) text.pawns[pawn] = cell;
        if (carrying) text.carrying.push(pawn);
        return tile || '.';
      })
      .join(''),
  );
  return { ...text, floor: faces.slice(0, -2), pile: Array(4).fill('.....'), alarm: true, ...fields };
}

function draw({ floor, pawns, coins, carrying }) {
  return [...floor, '.....', '.....'].map((face, i) =>
    [...'abcde']
      .map((letter, column) => {
        const cell = `${letter}${floor.length + 1 - i}`;
        const pawn = Object.keys(pawns).find((name) => pawns[name] === cell) ?? '';
        const loose = '$'.repeat(coins.filter((coin) => coin === cell).length);
        return `${face[column].replace('.', '')}${loose}${pawn}${carrying.includes(pawn) ? '*' : ''}` || '.';
      })
      .join(' '),
  );
}

export function positionOf(drawing, fields = {}) {
  const parsed = parsePosition(dungeon(drawing, fields));
  expect(parsed.error).toBeUndefined();
  return parsed.value;
}

/** Plays from the drawing left of the bars and expects the one on their right. Gives the answer and events. */
export function expectChange(drawings, actions, fields = {}) {
  const side = (index) =>
    drawings
      .trim()
      .split('\n')
      .map((line) => line.split('|')[index])
      .join('\n');
  const events = [];
  const request = { position: dungeon(side(0), fields), actions: actions.split(' ') };
  const played = playRequest(request, (step) => events.push(...step.events));
  expect(played.error).toBeUndefined();
  expect(draw(makePosition(played.value.last))).toEqual(tokens(side(1)).map((cells) => cells.join(' ')));
  return { ...makeAnswer(played.value.last), events };
}
