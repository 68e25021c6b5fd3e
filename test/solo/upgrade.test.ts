import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { stripSetOf } from '../../src/engine/setup.ts';
import { actorOf, phaseOf } from '../../src/engine/turn.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { playGame } from '../engine/games.ts';
import { freshDatabase } from '../support/database.ts';
import { labelsOf } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const steps = playGame({ seats: 2, goal: 1, length: 'short' }, 3, (position, random) =>
  phaseOf(position) === 'roll' ? { type: 'roll', value: 1 } : chooseNormal(viewOf(position), random),
);
const log = steps.map(({ action }) => makeAction(action));
const pliesSoFar = steps.findIndex(
  ({ before }, ply) => ply > 5 && actorOf(before) === 0 && phaseOf(before) === 'move',
);

/** Starts the bot on a database from before the upgrade, with the rows that `gamesOf` gives for Fox and Owl. */
async function upgraded(gamesOf) {
  const database = await freshDatabase();
  const migrations = Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 18));
  const old = await openStore(database, { migrations });
  const world = await startWorld({ database, started: false, userInstalls: true });
  const users = [world.fox, world.owl];
  for (const user of users) world.standIn.installFor(user);
  const chat = world.table(world.standIn.addChat(users));
  const [red, blue] = users.map(({ id, name }, seat) => ({
    userId: id,
    name,
    colour: ['red', 'blue'][seat],
  }));
  const stage = {
    kind: 'stage',
    stage: 'first-coin',
    version: 4,
    status: 'playing',
    userId: red.userId,
    channelId: null,
    strips: 'all',
    seats: [red, { colour: 'blue', userId: null, name: '', computer: 'sleepy', rival: 'dozy' }],
    position: makePosition(steps[0].before),
    actions: log.slice(0, pliesSoFar),
  };
  const duel = {
    ...stage,
    kind: 'duel',
    stage: null,
    channelId: chat.channel.id,
    language: 'en',
    seats: [red, blue],
  };
  const rows = Object.entries(gamesOf({ stage, duel, red, blue })).map(([id, game], index) => ({
    id,
    user_id: game.userId,
    open_slot: ['invited', 'playing'].includes(game.status) ? id : null,
    created_at: world.clock.now() + index,
    version: game.version,
    state: JSON.stringify({ id, ...game }),
  }));
  await old.write((db) => db.insertInto('private_games').values(rows).execute());
  await old.close();
  await world.start();
  const [fox, owl] = users.map((user) => new Visitor(world, user, chat));
  return { world, fox, owl, rows };
}

test('an open stage and retry go on from where they were, and games that are over can be reviewed', async () => {
  const { world, fox } = await upgraded(({ stage }) => ({
    open: stage,
    retry: { ...stage, kind: 'retry', stage: null, strips: stripSetOf({ strips: 'all' }) },
    finished: { ...stage, status: 'finished', actions: log },
    quit: { ...stage, status: 'given-up', quitterId: stage.userId },
  }));
  for (const [verb, id] of [
    ['solo-begin', 'open'],
    ['show-board', 'retry'],
  ]) {
    const board = await fox.tap(await fox.command('solo'), verb);
    expect(await fox.gameOf(board)).toMatchObject({ id, game: { position: steps[pliesSoFar].before } });
    expect(labelsOf(await fox.giveUp(await fox.move(board)))).toContain('Review');
  }
  for (const id of ['finished', 'quit'])
    expect((await fox.clickPlanted(await fox.command('solo'), `review:private:${id}`)).content).toContain(
      'I looked at your',
    );
  await world.services.accounts.forget(world.fox.id);
  expect(await world.services.matches.find('finished')).toBeNull();
});

test('both of two duels in one chat play on, and an invitation can be accepted', async () => {
  const { fox, owl } = await upgraded(({ duel, red, blue }) => ({
    invited: {
      ...duel,
      status: 'invited',
      actions: [],
      inviteeId: blue.userId,
      seats: [red, { ...blue, userId: null, name: '' }],
    },
    first: duel,
    second: duel,
  }));
  for (const id of ['second', 'first']) {
    const board = await fox.move(await owl.command('new'));
    expect((await fox.gameOf(board)).id).toBe(id);
    await owl.giveUp(board);
  }
  expect(buttonWith(await owl.tap(await owl.command('new'), 'accept'), 'play')).toBeDefined();
});

test('a duel whose log does not replay is set aside, and its chat is free', async () => {
  const { world, fox, rows } = await upgraded(({ duel }) => ({ broken: { ...duel, actions: ['1:s'] } }));
  await fox.command('solo');
  await world.idle();
  expect(fox.table.messages(world.fox).at(-1).content).toContain('damaged');
  expect(labelsOf(await fox.command('new'))).toContain('Join');
  expect(await world.store.read((db) => db.selectFrom('set_aside').select(['id', 'copy']).execute())).toEqual(
    [{ id: 'broken', copy: rows[0].state }],
  );
});
