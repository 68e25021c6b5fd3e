import { expect, test } from 'vitest';
import { DIRECTIONS, rowOf } from '../../src/engine/cell.ts';
import { play } from '../../src/engine/play.ts';
import { WIZARD } from '../../src/engine/position.ts';
import { resultOf } from '../../src/engine/result.ts';
import { verdictOf } from '../../src/practice/lessons/attempt.ts';
import { LEARNER, LESSONS } from '../../src/practice/lessons/lessons.ts';
import { lessonAttempts, newAudit } from './positions.ts';

const nextEvents = ({ position }) =>
  DIRECTIONS.flatMap((direction) => play(position, { type: 'move', pawn: LEARNER, direction }).events ?? []);
const canJumpToCoin = (attempt) =>
  nextEvents(attempt).some(({ hops, to }) => hops?.length > 0 && attempt.position.coins.includes(to));
const happened = ({ events }, type) => events.some((event) => event.type === type);

/** What each text of a lesson asserts about the attempt. The others only give advice. */
const CLAIMS = {
  'moving.goal-closer': (attempt) => !canJumpToCoin(attempt),
  'moving.goal-jump': canJumpToCoin,
  'frogs.nudge-eaten': (attempt) => happened(attempt, 'eaten'),
  'sunstones.goal-collect': ({ position }) => position.cards[LEARNER] === 2,
  'sunstones.goal-ward': (attempt) =>
    attempt.position.cards[LEARNER] === 3 && nextEvents(attempt).some(({ type }) => type === 'warded'),
  'sunstones.nudge-eaten': (attempt) => happened(attempt, 'eaten') && attempt.position.cards[LEARNER] === 2,
  'floor.goal-push': ({ position }) => position.rolled === 1,
  'floor.nudge': (attempt) =>
    !happened(attempt, 'fell') &&
    rowOf(attempt.position.pawns[LEARNER]) <= rowOf(LESSONS.floor.start.pawns[LEARNER]),
  'floor.nudge-fell': (attempt) => happened(attempt, 'fell'),
  'wizard.nudge': ({ events, position }) =>
    position.pawns[LEARNER] === events.find(({ pawn }) => pawn === WIZARD).to,
  'coins.goal-take': ({ position }) => position.coins.includes(position.pawns[LEARNER]),
  'coins.goal-bank': ({ position }) => position.carrying[LEARNER],
  'theft.goal-steal': (attempt) => nextEvents(attempt).some(({ type }) => type === 'stole'),
  'theft.goal-bank': (attempt) => happened(attempt, 'stole'),
  'theft.nudge-astray': (attempt) => happened(attempt, 'stole'),
  'theft.learnt': ({ position }) => resultOf(position).winners.includes(LEARNER),
};

function textOf(lesson, attempt) {
  const verdict = verdictOf(lesson, attempt);
  if (verdict === 'solved') return 'learnt';
  const parts =
    verdict === 'open' ? ['goal', lesson.nextStep?.(attempt)] : ['nudge', lesson.mistake?.(attempt)];
  return parts.filter(Boolean).join('-');
}

test('what a lesson says is true after every sequence of taps', () => {
  const { check, falsehoods, kinds } = newAudit();
  for (const { name, attempt } of lessonAttempts) {
    const id = `${name}.${textOf(LESSONS[name], attempt)}`;
    if (CLAIMS[id]) check(id, CLAIMS[id](attempt), () => attempt.taps);
  }
  expect(falsehoods).toEqual({});
  expect([...kinds].sort()).toEqual(Object.keys(CLAIMS).sort());
});
