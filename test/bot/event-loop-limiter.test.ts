import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { EventLoopLimiter } from '../../src/bot/boards/event-loop-limiter.ts';

test('tasks start in order, eight for each turn of the event loop', async () => {
  const limiter = new EventLoopLimiter();
  const started = [];
  const counts = [];
  for (let i = 0; i < 20; i++) void limiter.wait().then(() => started.push(i));
  await Promise.resolve();
  for (let turn = 0; turn < 3; turn++, await setImmediate()) counts.push(started.length);

  expect(counts).toEqual([8, 16, 20]);
  expect(started).toEqual([...Array(20).keys()]);
});
