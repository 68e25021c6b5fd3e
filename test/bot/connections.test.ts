import { expect, onTestFinished, test } from 'vitest';
import { Http } from '../../src/bot/discord/http.ts';
import { MINUTE } from '../../src/platform/clock.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { ManualClock } from '../support/manual-clock.ts';
import { noteActivity, until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';

test('clicks and channel requests reuse the open connections', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox, world.owl], { pace: 'relaxed' });
  await table.play(({ version }) => version > 6);
  const before = { connections: world.standIn.connectionCount(), requests: world.requests.length };
  await table.play(({ version }) => version > 16);
  expect(world.requests.length - before.requests).toBeGreaterThan(15);
  expect(world.standIn.connectionCount() - before.connections).toBeLessThanOrEqual(1);
});

test('a small request follows each minute without any other', async () => {
  const paths = [];
  const standIn = await startStandIn({ onRequest: ({ path }) => paths.push(path) && noteActivity() });
  const http = new Http(standIn.apiUrl);
  onTestFinished(() => http.close().then(() => standIn.close()));
  const clock = new ManualClock();
  const send = () => http.send(`${standIn.apiUrl}/v10/gateway`, { method: 'GET' });
  http.keepWarm(clock);

  await send();
  clock.advance(MINUTE);
  await send();
  clock.advance(MINUTE);
  expect(paths).toHaveLength(2);
  clock.advance(MINUTE);
  await until(() => paths.length > 2);
  await send();
  expect([paths, standIn.violations]).toEqual([Array(4).fill('/gateway'), []]);
});
