import { expect, test } from 'vitest';
import { findDamaged } from '../../src/app/find-damaged.ts';
import { updateBoard } from '../../src/matches/queries/boards.ts';
import { findMatch, updateMatch } from '../../src/matches/queries/matches.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import { labelsOf, movesOn } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

async function damagedMatch(damage, update = updateMatch) {
  const world = await startWorld({ limits: { perPerson: 1, perServer: 1 } });
  const table = await world.table().begin([world.fox, world.owl]);
  const turn = await table.turn();
  await world.idle();
  await world.store.write((db) => update(db, table.matchId, damage));
  return { world, table, id: table.matchId, ...turn };
}

const commandAnswers =
  (name) =>
  async ({ table, user }) =>
    expect((await table.command(user, name)).content).toContain('No match is open');

test.each([
  ['/booty end', { state: '{"people":[{"userId":"1' }, commandAnswers('end')],
  ['/booty leave', { state: '{}' }, commandAnswers('leave')],
  ['/booty board', { position: '{"floor":7}' }, commandAnswers('board')],
  ['/booty new', { position: null }, () => {}],
  [
    'a move',
    { state: 'null' },
    async ({ world, user, board }) => {
      const click = await world.standIn.click(user, board, movesOn(board)[0].custom_id);
      expect((await click.reply()).content).toContain('damaged');
    },
  ],
  ['its timer', { position: '' }, ({ world }) => world.clock.advance(2 * MINUTE)],
  ['a restart', { state: '[]' }, ({ world }) => world.restart()],
])('a damaged match found by %s is set aside, kept and logged', async (_what, damage, trigger) => {
  const context = await damagedMatch(damage);
  const { world, table, id } = context;
  await trigger(context);
  await world.idle();

  expect(labelsOf(await table.command(world.fox, 'new'))).toContain('Join');
  expect(await world.store.read((db) => findMatch(db, id))).toMatchObject({ ...damage, status: 'set-aside' });
  expect(world.errors.splice(0)).toMatchObject([{ kind: 'match', id }]);
  expect(await world.store.read(findDamaged)).toMatchObject([{ kind: 'match', id }]);
});

test('a match whose display is damaged plays on', async () => {
  const { world, table, user } = await damagedMatch({ display: '{"mess' }, updateBoard);
  await world.restart();
  await table.command(user, 'board');
  await world.idle();
  expect(await table.decide()).toBe(true);
  expect(world.errors.splice(0)).toMatchObject([{ kind: 'display of the match' }]);
});
