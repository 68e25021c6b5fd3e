import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/platform/clock.ts';
import { startPlanning } from './planning.ts';

async function startTalking() {
  const run = await startPlanning();
  const { world, table, owl } = run;
  const ids = () => table.messages().map(({ id }) => BigInt(id));
  async function talk(count) {
    for (let i = 0; i < count; i++) world.standIn.say(owl, table.channel);
    await world.standIn.delivered();
    await world.idle();
  }
  return { ...run, ids, talk };
}

test('five messages bring the board and its plans down', async () => {
  const { table, post, pass, plans, ids, talk, fox } = await startTalking();
  await post(fox, 0);
  await pass(4 * MINUTE);
  const first = ids();
  await talk(4);
  expect(ids()).toEqual(first);
  await talk(1);
  expect(ids()[0]).toBeGreaterThan(first[1]);
  expect(table.messages()).toEqual([(await table.settled()).board, plans()]);
});

test('in a busy chat the board stays in one place for a twentieth of the vote time', async () => {
  const { post, pass, ids, talk, fox } = await startTalking();
  await post(fox, 0);
  const first = ids();
  await talk(30);
  await pass(2 * MINUTE);
  expect(ids()).toEqual(first);
  await pass(2 * MINUTE);
  expect(ids()[0]).toBeGreaterThan(first[1]);
});

test('a run that nobody plays stays where it is', async () => {
  const { pass, ids, talk } = await startTalking();
  const before = ids();
  await pass(HOUR);
  await talk(10);
  expect(ids()).toEqual(before);
});
