import { REST, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { failureOf, waitAskedFor } from '../../src/bot/discord/errors.ts';
import { Http } from '../../src/bot/discord/http.ts';
import { restOptions } from '../../src/bot/discord/transport.ts';
import { HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { NO_METRICS } from '../../src/platform/metrics.ts';
import { pass } from '../finding/helpers.ts';
import { homeWorld } from '../home/home-world.ts';
import { setUp, TOKEN } from '../sandbox/setup.ts';
import { startWorld } from '../support/world.ts';

// A world fails if the bot logs an error, as it does for a bug of its own.
const LONG = { status: 429, retryAfterMs: 280 * SECOND };

test.each([
  ['en-US', 'Discord is limiting'],
  ['hu', 'A Discord most korlátozza'],
])(
  'somebody whose thread meets a long limit is told when to try again, and can (%s)',
  async (locale, text) => {
    const world = await startWorld();
    const { standIn, clock } = world;
    const hare = standIn.addUser({ name: 'Hare', locale });
    const table = world.table();
    await table.lobby([world.owl]);
    const offer = await table.command(hare, 'new');
    const tap = () => standIn.click(hare, offer, offer.components[0].components[0].custom_id);
    standIn.faults.add({ ...LONG, shared: true, path: /threads$/ });
    const { content } = await (await tap()).reply();
    expect(content).toContain(text);
    expect(content).toContain(`<t:${clock.now() / SECOND + 280}:R>`);

    await pass(world, LONG.retryAfterMs);
    await tap();
    await world.idle();
    expect(table.reread(offer, hare).content).toMatch(/<#\d+>/);
  },
);

test('a job waits as long as Discord asks, also across a restart, and is never given up for that', async () => {
  const { world, standIn, setHome, posts } = await homeWorld({ off: ['daily', 'heist', 'champions'] });
  const limit = standIn.faults.add({ ...LONG, method: 'POST', path: /messages$/, times: 12 });
  await setHome();
  await world.restart();
  for (let hits = 1; hits <= 12; hits++) {
    await pass(world, LONG.retryAfterMs - SECOND);
    expect([limit.hits, posts()]).toEqual([hits, []]);
    await pass(world, SECOND);
  }
  expect(posts()).toEqual(['standing']);
});

test('the commands are registered when a long limit has ended', async () => {
  const world = await startWorld({ started: false });
  world.standIn.faults.add({ status: 429, retryAfterMs: HOUR, method: 'PUT' });
  await world.start();
  await pass(world, HOUR - MINUTE);
  expect(world.app.registrationError()).toContain('pause of 3600 s');
  await pass(world, MINUTE);
  await expect.poll(() => world.app.registrationError()).toBeNull();
});

/** Requests as the bot makes them, with what it counts in its metrics. */
async function setUpRest(options = {}) {
  const { standIn, channel, requests } = await setUp(options);
  const http = new Http(standIn.apiUrl);
  onTestFinished(() => http.close());
  const counted = [];
  const rest = new REST(restOptions(http, { ...NO_METRICS, discordError: (code) => counted.push(code) }));
  rest.setToken(TOKEN);
  const post = () =>
    rest.post(Routes.channelMessages(channel.id), { body: { content: 'Hello' } }).then(
      () => 'posted',
      (error) => [failureOf(error), Math.round(waitAskedFor(error) / MINUTE)],
    );
  return { standIn, requests, counted, post };
}

test('a long limit that the headers announce fails the next request at once, unsent', async () => {
  const routeLimits = [{ method: 'POST', path: /messages$/, limit: 2, periodMs: 10 * MINUTE }];
  const { requests, counted, post } = await setUpRest({ routeLimits });
  expect([await post(), await post(), await post()]).toEqual(['posted', 'posted', ['refused-for-now', 10]]);
  expect([requests.length, counted]).toEqual([2, []]);
});

test('a long global limit is counted once as a 429, and holds back what follows', async () => {
  const { standIn, requests, counted, post } = await setUpRest();
  standIn.faults.add({ status: 429, retryAfterMs: HOUR, global: true });
  expect([await post(), await post()]).toEqual(Array(2).fill(['refused-for-now', 60]));
  expect([requests.length, counted]).toEqual([1, ['429']]);
});
