import { expect, test } from 'vitest';
import { tellEvents } from '../../src/bot/messages/game/narration.ts';
import { padRows } from '../../src/bot/messages/game/pad.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { COLOURS } from '../../src/engine/colours.ts';
import { playRequest } from '../../src/engine/request.ts';
import cases from '../fixtures/rules-cases.json' with { type: 'json' };

const words = wordsFor('en');
const ruleCase = (name) => cases.find((candidate) => candidate.name === name);

test.each([
  ['a pawn jumps its neighbour', 'Red hopped over Blue to c4.'],
  ['frogs bounce in a straight chain', 'Red hopped over 2 frogs to c5.'],
  ['three cards pay for a frog that faces the mover', 'That cost 3 sun cards'],
  ['a coin is taken on stepping off, one at a time', '**Red picked up a coin.**'],
  ['a stolen coin is banked in the same move', "**Red stole Blue's coin!** **Red banked a coin!**"],
  ['two seats: the hand is shared', "Blue's pawn 4 stepped to c3. Blue's pawn 4 got a sun card on c3."],
  [
    'the third card arrives before the strike',
    '**Red warded off a frog** with three sun cards and stands on it at d3.',
  ],
  ['eaten: out on the nearest frog below, coin left behind', 'came out at d4. The coin stays on d6.'],
  ['a frog slid alongside strikes', '**Red was eaten by a frog** and is back at the start.'],
  [
    'one falls: swap with the wizard, coin stuck',
    '**Red fell** into the hole on c3. The coin stays on c3. The wizard swapped places and **rescued Red**, now on e5.',
  ],
  ['one and the wizard fall', 'now on e3. Without his ring, the wizard is back at the start.'],
  ['the wizard alone falls', 'A hole opened under the wizard on e3. The wizard hovers over e3 on his ring.'],
  ['two fall: no swap', 'Red is back at the start. Blue is back at the start.'],
  ['the third pawn on row 3 sets it off', 'at least three pawns are past row 2'],
  ['round 8 sets it off anyway', 'it is round 8'],
  ['a 0 pushes nothing and passes the die', 'Orange rolled 0: the floor holds still.'],
  ['co-op: a pawn that banks leaves the board', 'is home for good'],
])('%s', (name, sentence) => {
  const events = [];
  const { last } = playRequest(ruleCase(name), (step) => events.push(...step.events)).value;
  expect(tellEvents(words, { rules: last.rules, colours: COLOURS }, events)).toContain(sentence);
});

const BLANK = /[\s\u200b]/g;

function padOf(name, mover) {
  const position = playRequest({ position: ruleCase(name).position }).value.last;
  const lineup = { rules: position.rules, colours: COLOURS };
  const styles = { 1: '', 2: '', 3: ' green', 4: ' red' };
  return padRows(words, { position, lineup, mover, actionId: String, switchId: String }).map((row) =>
    row.components.map(({ label, style, disabled }) =>
      disabled ? `(${label.replace(BLANK, '')})` : label.replace(/[\u2007\u200b]/g, '') + styles[style],
    ),
  );
}

test('an arrow names its landing, is red at a tongue and disabled when illegal', () => {
  expect(padOf('a frog strikes the pawn that steps off in front of it', 0)).toEqual([
    ['b5', 'c5 red', 'd5'],
    ['b4', '(c4)', 'd4'],
    ['b3', 'c3', 'd3'],
  ]);
  expect(padOf('a boxed-in pawn stays', 0)).toEqual([
    ['()', '()', '()'],
    ['()', '(a6)', '()'],
    ['()', 'Stay put', '()'],
  ]);
});

test('a push offers a letter for each way that the strip can lie', () => {
  expect(padOf('a strip lies four ways', null)).toEqual([
    ['(Pickaletter)'],
    ['A: misses all', 'B: misses all'],
    ['C: misses all', 'D: misses all'],
  ]);
});
