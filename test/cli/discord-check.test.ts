import { expect, test } from 'vitest';
import { fetchGatewayInfo, loginDelayMs } from '../../src/app/discord-check.ts';
import { DAY, SECOND } from '../../src/platform/clock.ts';
import { Logins } from '../../src/sandbox/gateway/logins.ts';
import { startDiscord } from './discord.ts';
import { TOKEN } from './host.ts';
import { occupyPort } from './ports.ts';

test('a bad token is a one-line error with exit code 78', async () => {
  const { standIn } = await startDiscord();
  await expect(fetchGatewayInfo('old', standIn.apiUrl)).rejects.toMatchObject({
    exitCode: 78,
    message: expect.stringMatching(/^Discord refused .*Reset Token.*$/),
  });
});

test('an unreachable REST API is a one-line error with exit code 1', async () => {
  await expect(fetchGatewayInfo(TOKEN, `http://127.0.0.1:${await occupyPort()}/api`)).rejects.toMatchObject({
    exitCode: 1,
    message: expect.stringMatching(/^Cannot reach Discord at .*$/),
  });
});

test.each([
  [1, SECOND],
  [1, 15 * SECOND],
  [1, 60 * SECOND],
  [16, SECOND],
])('a crash loop with %i shards and %i ms per restart stays within the daily logins', (shards, restartMs) => {
  let now = 0;
  const clock = { now: () => now };
  const logins = new Logins({ clock, rateClock: clock });
  const delays = [];
  let fewestLeft = 1000;
  while (now < 3 * DAY) {
    delays.push(loginDelayMs({ shards, session_start_limit: logins.limit }));
    now += delays.at(-1) + restartMs;
    for (let shard = 0; shard < shards; shard++) logins.admit(shard);
    fewestLeft = Math.min(fewestLeft, logins.limit.remaining);
  }
  expect(fewestLeft).toBeGreaterThanOrEqual(100);
  expect(delays.findIndex((delay) => delay > 0)).toBe(Math.ceil(500 / shards));
});
