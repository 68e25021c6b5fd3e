import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.ts';
import { homeWorld, TODAY } from './home-world.ts';

async function dailyHome(options = {}) {
  const context = await homeWorld({ off: ['standing', 'heist'], ...options });
  await context.setHome();
  return context;
}
const postsTried = ({ requests }) =>
  requests.filter(({ method, path }) => method === 'POST' && /messages$/.test(path));

test('the puzzle comes each day at its hour, and a change of the hour does not repeat it', async () => {
  const { setHome, tap, goTo, posts } = await dailyHome();
  await goTo(1, 11);
  expect(posts()).toEqual([]);
  await goTo(1, 12);
  expect(posts()).toEqual(['daily']);
  await tap(await tap(await setHome(), 'home-time'), 'home-hour', '15');
  await goTo(1, 16);
  await goTo(2, 14);
  expect(posts()).toHaveLength(1);
  await goTo(2, 15);
  expect(posts()).toHaveLength(2);
});

test("after three days down, only today's is posted", async () => {
  const { world, clock, settle, posts, stored } = await dailyHome();
  await world.restart(() => clock.advance(3 * DAY + HOUR));
  await settle();
  expect(posts()).toEqual(['daily']);
  expect((await stored()).posted.daily).toBe(TODAY + 3);
});

test.each(['before', 'after'])(
  'a bot that stops when the connection drops %s a post leaves one',
  async (drop) => {
    const { world, standIn, clock, goTo, settle, posts, stored } = await dailyHome();
    // The search for the post fails too, so it is still in doubt when the bot stops.
    const fault = standIn.faults.add({ path: /messages$/, drop, times: 100 });
    await goTo(1);
    expect(fault.hits).toBeGreaterThan(0);
    expect((await stored()).posted.daily).toBeUndefined();
    fault.remove();
    await world.restart(() => clock.advance(HOUR));
    await settle();
    expect(posts()).toEqual(['daily']);
    expect((await stored()).posted.daily).toBe(TODAY + 1);
  },
);

test('a post that keeps failing is given up, and the next day has its own', async () => {
  const { standIn, clock, errors, goTo, settle, posts } = await dailyHome();
  const fault = standIn.faults.add({ method: 'POST', path: /messages$/, status: 500, times: 1000 });
  await goTo(1, 12);
  for (let tries = 0; tries < 10; tries++) {
    clock.advance(65 * MINUTE);
    await settle();
  }
  expect(errors.splice(0).map(({ msg }) => msg)).toEqual(['Work on Discord was given up']);
  fault.remove();
  await goTo(2);
  expect(posts()).toEqual(['daily']);
});

test('a forbidden home is tried once, is shown in the settings, and goes on when it is permitted again', async () => {
  const { world, standIn, home, settings, tap, goTo, settle, posts, jobs } = await dailyHome({
    off: ['standing', 'heist', 'champions'],
  });
  standIn.denyPermissions(home.channel, ['SendMessages']);
  await goTo(1);
  const tried = postsTried(world).length;
  await goTo(2);
  expect([postsTried(world).length, await jobs()]).toEqual([tried, []]);
  const summary = await settings();
  expect(summary.content).toContain('barred from my home');
  expect((await tap(summary, 'home')).content).toContain('**Send Messages**');
  standIn.denyPermissions(home.channel, []);
  await settle();
  expect(posts()).toEqual(['daily']);
});

test('a post that AutoMod blocks is noted, and the next is made as usual', async () => {
  const { standIn, settings, tap, goTo, posts } = await dailyHome();
  const screenText = async () => (await tap(await settings(), 'home')).content;
  standIn.faults.add({ method: 'POST', path: /messages$/, status: 400, code: 200_000 });
  await goTo(1);
  expect([await screenText(), posts()]).toEqual([expect.stringContaining('AutoMod'), []]);
  await goTo(2);
  expect([await screenText(), posts()]).toEqual([expect.not.stringContaining('AutoMod'), ['daily']]);
});

test('a permission that is given back while the bot is down is noticed at the next tap', async () => {
  const { world, standIn, home, office, fox, goTo, settle, posts } = await dailyHome();
  standIn.denyPermissions(home.channel, ['ViewChannel']);
  await goTo(1);
  await world.restart(() => standIn.denyPermissions(home.channel, []));
  await office.command(fox, 'rules');
  await settle();
  expect(posts()).toEqual(['daily']);
});

test("on Monday, last week's champions share the puzzle's post, and come only once", async () => {
  const { world, office, fox, owl, goTo, posts } = await dailyHome();
  await office.begin([fox, owl], { format: 'sprint', seats: 2 });
  await office.play();
  await world.idle();
  await goTo(6);
  await goTo(7);
  expect(posts()).toEqual(['champions', 'daily']);
});

test.each(['up', 'down'])(
  'a home that is deleted while the bot is %s is noted, and can be moved',
  async (state) => {
    const { world, standIn, home, office, settings, tap, goTo, settle, posts, jobs } = await dailyHome({
      off: ['heist'],
    });
    const remove = () => standIn.deleteChannel(home.channel);
    await (state === 'up' ? remove() : world.restart(remove));
    await goTo(1);
    expect(await jobs()).toEqual([]);
    const summary = await settings();
    expect(summary.content).toContain('was deleted');
    await tap(await tap(summary, 'home'), 'home-channel', office.channel.id);
    await settle();
    expect(posts(office).toSorted()).toEqual(['daily', 'standing']);
  },
);

test('after two weeks without a tap a home is quiet until somebody taps', async () => {
  const { office, fox, goTo, settle, posts, jobs } = await dailyHome();
  await goTo(13);
  await goTo(14);
  await goTo(15, 13);
  expect([posts(), await jobs()]).toEqual([['daily'], []]);
  await office.command(fox, 'rules');
  await settle();
  expect(posts()).toHaveLength(1);
  await goTo(16);
  expect(posts()).toHaveLength(2);
});

test('taps are noted once an hour', async () => {
  const { world, clock, office, fox, stored } = await dailyHome();
  const start = clock.now();
  const notedAfter = async (ms) => {
    clock.advance(ms);
    await office.command(fox, 'rules');
    await world.idle();
    return (await stored()).tappedAt - start;
  };
  expect([await notedAfter(59 * MINUTE), await notedAfter(MINUTE)]).toEqual([0, HOUR]);
});

test('a home waits out an outage of its server', async () => {
  const { world, standIn, server, goTo, posts } = await dailyHome();
  standIn.setOutage(server, true);
  await world.idle();
  await goTo(1);
  expect(posts()).toEqual([]);
  standIn.setOutage(server, false);
  await world.idle();
  await goTo(1, 13);
  expect(posts()).toEqual(['daily']);
});

test('a home goes on when the bot is invited back, and is purged if it is not', async () => {
  const { world, standIn, server, goTo, settle, posts, stored, jobs } = await dailyHome();
  standIn.removeBot(server);
  await world.idle();
  await goTo(1);
  expect(postsTried(world)).toEqual([]);
  standIn.restoreBot(server);
  await settle();
  expect(posts()).toEqual(['daily']);
  standIn.removeBot(server);
  await world.idle();
  for (let day = 2; day <= 32; day++) await goTo(day, 13);
  expect([(await stored()).channelId, await jobs()]).toEqual([null, []]);
});
