import { expect, test } from 'vitest';
import { loginDelayMs } from '../../src/app/discord-check.ts';
import { DAY, SECOND } from '../../src/clock.ts';
import { Logins } from '../../src/sandbox/gateway/logins.ts';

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
