import { expect, test } from 'vitest';
import { findDamaged } from '../../src/app/find-damaged.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { CupHall } from '../support/cup-hall.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

async function signUp(options = { start: '2h' }) {
  const world = await startWorld();
  const hall = new CupHall(world, {});
  const table = hall.hall;
  const reply = await table.command(world.moderator, 'run', options);
  await world.idle();
  const message = () => table.messages().find(({ content }) => content.startsWith('### 🗳️'));
  return {
    ...world,
    world,
    table,
    reply,
    message,
    tap: (user, id, on = message(), value = undefined) => hall.tap(user, on, id, value),
    pinged: () => hall.pingedIn(table.channel).sort(),
    run: () => world.services.matches.openIn(table.channel.id),
    async wait(ms) {
      world.clock.advance(ms);
      await world.idle();
    },
  };
}

test('those who joined and want pings are called once at the start, across a restart, above the board', async () => {
  const { world, table, message, tap, wait, pinged, run, fox, owl, newt, moth } = await signUp({
    start: '2h',
    vote: 60,
  });
  expect(labelsOf(message()).slice(0, 3)).toEqual(['Join', 'Leave', 'Start']);
  await world.services.accounts.setPings(moth.id, false);
  for (const user of [fox, fox, owl, newt]) await tap(user, 'run-join');
  expect((await tap(moth, 'run-join')).content).toContain('pings are off');
  await tap(newt, 'run-leave');
  await wait(2 * SECOND);
  expect(message().content).toMatch(/\*\*3\*\* in so far/);
  expect((await table.command(fox, 'me')).content).toContain('A run that you joined');
  expect((await table.command(newt, 'me')).content).not.toContain('A run that you joined');

  await world.restart();
  await wait(2 * HOUR - MINUTE);
  expect([await run(), pinged()]).toEqual([null, []]);
  await wait(MINUTE);
  await world.restart();
  await wait(MINUTE);
  expect(pinged()).toEqual([fox.id, owl.id].sort());
  expect((await run()).run.voteMs).toBe(MINUTE);
  expect(table.messages().map(({ content }) => content)).toEqual([
    expect.stringContaining('the run has started'),
    expect.stringContaining('you joined has started'),
    expect.stringContaining('tap to vote'),
  ]);

  await wait(DAY);
  expect(await world.store.read((db) => db.selectFrom('run_entrants').selectAll().execute())).toEqual([]);
});

test('a call whose answer was lost is not made again after a kill', async () => {
  const { world, standIn, table, tap, wait, pinged, fox } = await signUp();
  await tap(fox, 'run-join');
  await wait(2 * HOUR);
  // What a kill leaves between the post and the note of it.
  await world.store.write(async (db) => {
    await db.updateTable('announcements').set({ message_id: null }).execute();
    const { id, state } = await db.selectFrom('run_sign_ups').selectAll().executeTakeFirstOrThrow();
    const stored = JSON.parse(state);
    const before = { ...stored, message: { ...stored.message, occasion: 'open' } };
    await db
      .updateTable('run_sign_ups')
      .set({ state: JSON.stringify(before) })
      .where('id', '=', id)
      .execute();
  });
  const { id } = await world.store.read((db) =>
    db.selectFrom('run_sign_ups').select('id').executeTakeFirst(),
  );
  await world.services.signUps.showAgain(await world.services.signUps.find(id));
  await world.restart(() => world.clock.advance(20 * MINUTE));
  await world.idle();
  expect([pinged(), standIn.messages(table.channel).length]).toEqual([[fox.id], 3]);
});

test('only an organiser sets a start, starts early or calls off, and a channel has one sign-up', async () => {
  const { world, table, message, tap, pinged, run, wait, fox, moderator } = await signUp();
  expect((await world.table().command(fox, 'run', { start: '1h' })).content).toContain('Only an organiser');
  for (const id of ['run-start', 'run-call-off'])
    expect((await tap(fox, id)).content).toContain('Only an organiser');
  const again = await table.command(moderator, 'run', { start: '1h' });
  expect(again.content).toContain('already has a sign-up');

  await tap(fox, 'run-join');
  await tap(moderator, 'yes-run-call-off', await tap(moderator, 'run-call-off'));
  expect([message().content, labelsOf(message())]).toEqual([expect.stringContaining('Called off'), []]);
  expect((await tap(moderator, 'run-join', again)).content).toContain('sign-up is over');
  await wait(3 * HOUR);
  expect([await run(), pinged()]).toEqual([null, []]);

  await storeWeeklyHeists(world);
  await table.command(moderator, 'run', { start: '1h', format: 'heist' });
  await world.idle();
  const second = table.messages().at(-1);
  await tap(fox, 'run-join', second);
  await tap(moderator, 'yes-run-start', await tap(moderator, 'run-start', second));
  expect([(await run()).run.heist.week, pinged()]).toEqual([expect.any(Number), [fox.id]]);
});

test('the choices of a sign-up hold for its run', async () => {
  const { wait, run } = await signUp({ start: '2h', 'every-push': true, vote: 60 });
  await wait(2 * HOUR);
  expect((await run()).run).toMatchObject({ votesOnEveryPush: true, voteMs: MINUTE });
});

test('an unclear start is asked about as for a cup', async () => {
  const { world, table, reply, message, tap, moderator } = await signUp({ start: '20:00' });
  expect([reply.content, message()]).toEqual([expect.stringContaining('time zone'), undefined]);
  const zones = await tap(moderator, 'run-when-region', reply, 'europe');
  const opened = await tap(moderator, 'run-when-zone', zones, 'Europe/London');
  expect(opened.content).toContain('The sign-up is open');
  expect(new Date((await world.services.signUps.openIn(table.channel.id)).startsAt).getUTCHours()).toBe(20);
  expect((await world.table().command(moderator, 'run', { start: 'soon' })).content).toContain('cannot read');
});

test('the run waits for a match that has its channel', async () => {
  const { world, table, message, tap, wait, pinged, run, fox } = await signUp({ start: '5m' });
  await tap(fox, 'run-join');
  await table.lobby([world.owl]);
  await wait(5 * MINUTE);
  expect([message().content, pinged()]).toEqual([expect.stringContaining('Waiting for room'), []]);
  await table.end();
  await wait(15 * SECOND);
  expect([(await run()).kind, pinged()]).toEqual(['run', [fox.id]]);
});

test('after a long outage it is called off, and calls nobody', async () => {
  const { world, message, tap, pinged, run, fox } = await signUp();
  await tap(fox, 'run-join');
  await world.restart(() => world.clock.advance(4 * HOUR));
  await world.idle();
  expect([message().content, await run(), pinged()]).toEqual([expect.stringContaining('in time'), null, []]);
});

test('somebody who is forgotten leaves the list, and a deleted message comes back', async () => {
  const { world, standIn, table, message, tap, wait, pinged, fox } = await signUp();
  await tap(fox, 'run-join');
  await wait(2 * SECOND);
  standIn.deleteMessage(message());
  await world.idle();
  await wait(2 * SECOND);
  expect(message().content).toContain('Fox');
  await table.press(fox, await table.command(fox, 'forget-me'), 'Yes, forget me');
  await world.idle();
  await wait(2 * SECOND);
  expect(message().content).not.toContain('Fox');
  await wait(2 * HOUR);
  expect(pinged()).toEqual([]);
});

test('somebody who is barred is not called', async () => {
  const { world, server, tap, wait, pinged, fox, owl } = await signUp();
  for (const user of [fox, owl]) await tap(user, 'run-join');
  await world.services.bars.add(server.id, { userId: fox.id, name: fox.name }, async () => {});
  await world.catchUp();
  await world.idle();
  await wait(2 * HOUR);
  expect(pinged()).toEqual([owl.id]);
});

test('a damaged sign-up is set aside, and frees its channel', async () => {
  const { world, table, moderator } = await signUp();
  await world.store.write((db) => db.updateTable('run_sign_ups').set({ state: '{' }).execute());
  expect(await world.store.read(findDamaged)).toHaveLength(1);
  expect((await table.command(moderator, 'run', { start: '1h' })).content).toContain('The sign-up is open');
  expect(world.errors.splice(0)).toMatchObject([{ kind: 'sign-up of a run' }]);
});
