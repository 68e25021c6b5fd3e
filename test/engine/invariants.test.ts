import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { makeAction, parseAction } from '../../src/engine/action.ts';
import { playLegal } from '../../src/engine/play.ts';
import { makePosition, parsePosition } from '../../src/engine/position-text.ts';
import { playRequest } from '../../src/engine/request.ts';
import { resultOf } from '../../src/engine/result.ts';
import { actorOf, legalActions } from '../../src/engine/turn.ts';
import { normalPlayer, playGame, randomPlayer, SAMPLE_HOUSE_RULES } from './games.ts';

const games = SAMPLE_HOUSE_RULES.map((rules, i) =>
  playGame(rules, 1000 + i, i % 5 ? normalPlayer : randomPlayer),
);
const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);

/** Fails with the first request that breaks the invariant. */
function always(invariant) {
  const broken = games.flat().find((step) => !invariant(step));
  expect(
    broken && { position: makePosition(broken.before), actions: [makeAction(broken.action)] },
  ).toBeUndefined();
}

test('ten coins are conserved', () => {
  always(({ position: { coins, carrying, banked } }) => coins.length + sum(carrying) + sum(banked) === 10);
});

test('a cell holds at most one pawn', () => {
  always(({ position: { pawns } }) =>
    pawns.every((cell, pawn) => cell === null || pawns.indexOf(cell) === pawn),
  );
});

test('there is an actor and a legal action exactly until the game is over', () => {
  always(({ position }) => {
    const running = resultOf(position) === null;
    return legalActions(position).length > 0 === running && (actorOf(position) !== null) === running;
  });
});

test('every game ends, with one `ended` event that comes last', () => {
  for (const steps of games) {
    const events = steps.flatMap((step) => step.events);
    expect(events.findIndex(({ type }) => type === 'ended')).toBe(events.length - 1);
    expect(events.at(-1).result).toEqual(resultOf(steps.at(-1).position));
  }
  const endings = games
    .map((steps) => steps.at(-1).position)
    .map((end) => `${end.rules.mode} ${resultOf(end).reason}`);
  expect(new Set(endings)).toEqual(new Set(['ffa coins', 'ffa time', 'coop coins', 'coop time']));
});

test('positions and actions round-trip through text, finished games included', () => {
  always(({ position, action }) => {
    const { value } = parsePosition(JSON.parse(JSON.stringify(makePosition(position))));
    return isDeepStrictEqual(value, position) && isDeepStrictEqual(parseAction(makeAction(action)), action);
  });
});

test('a first position and its actions replay to the same end', () => {
  for (const steps of games) {
    const actions = steps.map(({ action }) => makeAction(action));
    const played = playRequest({ position: makePosition(steps[0].before), actions });
    expect(played.value.last).toEqual(steps.at(-1).position);
  }
});

test('the events account for every pawn that changes its cell', () => {
  always(({ before, events, position }) => {
    const pawns = [...before.pawns];
    for (const event of events) {
      if ('to' in event) pawns[event.pawn] = event.to;
      if (event.type === 'warded') pawns[event.pawn] = event.frog;
      if (event.by === 'swap') pawns[4] = event.from;
      if (event.finished) pawns[event.pawn] = null;
    }
    return isDeepStrictEqual(pawns, position.pawns);
  });
});

test('playing never writes to its inputs', () => {
  const frozen = (value) => {
    if (Object.isFrozen(value)) return value;
    Object.values(value).forEach(frozen);
    return Object.freeze(value);
  };
  // A write to a frozen object throws. Positions share their parts, so replaying also finds earlier writes.
  always(({ before, action, position }) =>
    isDeepStrictEqual(playLegal(frozen(before), frozen(action)).position, position),
  );
});
