import { expect, test } from 'vitest';
import { dailyScene } from '../../src/bot/features/daily/board.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { playThrough } from '../../src/practice/daily/playthrough.ts';
import { parsePuzzle, parseTaps } from '../../src/practice/daily/puzzle.ts';
import { layOutBoard } from '../../src/render/board/board.ts';
import { withBotWords } from '../render/played-scenes.ts';
import { PUZZLE } from './set-up.ts';

const puzzle = parsePuzzle(PUZZLE);

const sceneAfter = (taps) =>
  withBotWords(dailyScene(wordsFor('en'), puzzle, playThrough(puzzle, taps ? parseTaps(taps) : []), null));

test.each([
  ['', '3 rounds left'],
  ['1:n W:n push:o....', '2 rounds left'],
  ['1:n W:n push:o.... 1:e W:n', 'Last round'],
])("after '%s' the puzzle's picture says %s, and not the round of its game", (taps, heading) => {
  const scene = sceneAfter(taps);
  const drawn = (changes) => layOutBoard({ ...scene, ...changes }).placements.map(({ sprite }) => sprite.key);
  expect(scene.forecast.heading).toBe(heading);
  expect(drawn({ forecast: { ...scene.forecast, heading: 'Other' } })).not.toEqual(drawn({}));
  expect(drawn({ words: { ...scene.words, round: 'Other' } })).toEqual(drawn({}));
});
