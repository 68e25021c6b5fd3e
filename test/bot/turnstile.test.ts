import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { EventLoopLimiter } from '../../src/bot/presenter/event-loop-limiter.ts';

test('a crowd passes in order, eight for each turn of the event loop', async () => {
  const limiter = new EventLoopLimiter();
  const passed = [];
  const counts = [];
  for (let i = 0; i < 20; i++) void limiter.pass().then(() => passed.push(i));
  await Promise.resolve();
  for (let turn = 0; turn < 3; turn++, await setImmediate()) counts.push(passed.length);

  expect(counts).toEqual([8, 16, 20]);
  expect(passed).toEqual([...Array(20).keys()]);
});
