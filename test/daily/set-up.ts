import { expect } from 'vitest';
import { parsePosition } from '../../src/engine/position-text.ts';
import { dayOf, makePuzzle, parseTaps } from '../../src/practice/daily/puzzle.ts';
import { keepPuzzle } from '../../src/practice/daily/queries.ts';
import { buttonsOf } from '../support/table.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';

export const AT_PAR = '1:s W:n push:o.... 1:s';
export const OVER_PAR = '1:e W:n push:o.... 1:s W:n 1:s';
export const LOSING = '1:n W:n push:o.... 1:e W:n 1:s';

/** Stored ahead, so that these tests do not depend on the generator. */
export const PUZZLE = makePuzzle({
  start: parsePosition({
    mode: 'coop',
    floor: Array(6).fill('.....'),
    pile: ['o....', '..o..', '.o.o.'],
    pawns: { 1: 'b2', 2: null, 3: null, 4: null, W: 'e0' },
    carrying: ['1'],
    banked: { 2: 1, 3: 1, 4: 1, W: 1 },
    round: 21,
    alarm: true,
  }).value,
  rolls: [1, 1, 1],
  par: 2,
  trick: 'hop',
  solution: parseTaps(AT_PAR),
});

export async function setUp({ stored = true } = {}) {
  const world = await startWorld();
  const { standIn, fox } = world;
  const table = world.table();
  const day = dayOf(world.clock.now());
  for (const offset of stored ? [-2, -1, 0, 1, 2, 3, 4, 5] : [])
    await world.store.write((db) => keepPuzzle(db, day + offset, PUZZLE));

  const open = (user = fox) => table.command(user, 'daily');
  const idFor = (message, ending) =>
    buttonsOf(message).find((part) => part.label === ending || part.custom_id.endsWith(`:${ending}`))
      ?.custom_id;
  /** Taps a button by its label or action, and gives the message as it then is. */
  async function tap(message, ending) {
    await standIn.click(fox, message, idFor(message, ending));
    return until(() => {
      const now = table.reread(message, fox);
      return now.edits > message.edits && now;
    });
  }
  async function play(message, taps) {
    let now = message;
    for (const action of taps.split(' ')) {
      if (!idFor(now, action)) now = await tap(now, 'wizard');
      now = await tap(now, action);
    }
    return now;
  }
  async function reasonFor(message, id, user = fox) {
    const click = await standIn.clickPlanted(user, message, id);
    await world.idle();
    const reply = click.replies()[0] ?? table.reread(message, fox);
    expect(reply.privateTo).toBe(click.replies().length > 0 ? user.id : fox.id);
    return reply.content;
  }
  const scores = () =>
    world.store.read((db) =>
      db.selectFrom('daily_scores').select(['day', 'points']).orderBy('day').execute(),
    );
  return { world, table, day, open, idFor, tap, play, reasonFor, scores };
}
