import { expect, test } from 'vitest';
import { lessonView } from '../../src/bot/features/learn/view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { makeAction, parseAction } from '../../src/engine/action.ts';
import { legalActions, moversOf } from '../../src/engine/turn.ts';
import { attemptOf, verdictOf } from '../../src/practice/lessons/attempt.ts';
import { LESSON_NAMES, LESSONS } from '../../src/practice/lessons/lessons.ts';

const attemptAfter = (name, taps) => attemptOf(LESSONS[name], taps.split(' ').map(parseAction));

test.each([
  ['moving', '1:n 1:ne', 'solved'],
  ['moving', '1:ne 1:n', 'solved'],
  ['moving', '1:w 1:ne 1:ne', 'solved'],
  ['moving', '1:n 1:s', 'missed'],
  ['sunstones', '1:n', 'missed'],
  ['floor', '1:n', 'open'],
  ['floor', '1:n push:s...o', 'missed'],
  ['floor', '1:s push:s...o', 'missed'],
  ['floor', '1:ne push:o....', 'solved'],
  ['coins', '1:se', 'solved'],
  ['coins', '1:e 1:sw', 'solved'],
  ['coins', '1:n', 'missed'],
  ['theft', '1:e 1:s', 'solved'],
  ['theft', '1:n 1:se', 'solved'],
  ['theft', '1:w', 'missed'],
])('%s after %s is %s', (name, taps, verdict) => {
  expect(verdictOf(LESSONS[name], attemptAfter(name, taps))).toBe(verdict);
});

test.each(LESSON_NAMES)('the pad of %s offers exactly the legal actions', (name) => {
  const attempt = attemptOf(LESSONS[name], []);
  const offered = lessonView(wordsFor('en'), name, attempt)
    .components.flatMap((row) => row.components)
    .filter(({ custom_id, disabled }) => !disabled && custom_id.startsWith('learn-play:'))
    .map(({ custom_id }) => custom_id);
  const legal = legalActions(attempt.position).map((action) => `learn-play:${name}::0:${makeAction(action)}`);
  expect(offered.sort()).toEqual(legal.sort());
});

test.each(LESSON_NAMES)('the pad of %s never offers a switch, which lessons do not handle', (name) => {
  const openAfter = (taps) => {
    const attempt = attemptOf(LESSONS[name], taps);
    if (verdictOf(LESSONS[name], attempt) !== 'open') return [];
    return [attempt, ...legalActions(attempt.position).flatMap((tap) => openAfter([...taps, tap]))];
  };
  for (const { position } of openAfter([])) expect(moversOf(position).length).toBeLessThan(2);
});

test('the text says whether a jump can reach a coin yet', () => {
  const textAfter = (taps) => lessonView(wordsFor('en'), 'moving', attemptAfter('moving', taps)).content;
  expect(textAfter('1:w')).toContain('No jump reaches a coin from here');
  expect(textAfter('1:w 1:ne')).toContain('Now jump to a coin');
});
