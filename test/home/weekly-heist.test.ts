import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { choicesOn } from '../runs/voting.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { labelsOf } from '../support/table.ts';
import { homeWorld, TODAY } from './home-world.ts';

async function heistHome(off = ['daily', 'champions']) {
  const context = await homeWorld({ off: ['standing', ...off] });
  const { world, standIn, server } = context;
  await context.setHome();
  const threads = () => standIn.channels(server).filter(({ parentId }) => parentId);
  async function heistIn(channel) {
    const table = world.table(channel);
    table.matchId = (await world.services.matches.openIn(channel.id)).id;
    return table;
  }
  async function vote(table, user) {
    await world.idle();
    const { board } = await table.settled();
    await standIn.click(user, board, choicesOn(board)[0].custom_id);
    await world.idle();
    return table.stored();
  }
  return { ...context, threads, heistIn, vote };
}

test('the heist has a thread although the home is busy, and voters can catch up with its timetable but not get ahead', async () => {
  const { clock, home, fox, owl, goTo, settle, threads, heistIn, vote } = await heistHome();
  await home.lobby([owl], { pace: 'relaxed' });
  await goTo(1);
  const heist = await heistIn(threads()[0]);
  const post = home.messages().find(({ id }) => id === heist.channel.id);
  expect((await home.ask(fox, post, 'Go and vote')).content).toContain(`/${heist.channel.id}/`);

  await vote(heist, owl);
  const first = await vote(heist, fox);
  expect([first.run.ballot, Math.round((first.timer.at - first.timer.since) / HOUR)]).toEqual([1, 10]);
  await goTo(2, 0);
  await goTo(2, 12);
  await goTo(2, 18);

  const woken = await vote(heist, fox);
  expect([woken.run.ballot, woken.timer.at - clock.now()]).toEqual([2, 15 * SECOND]);
  clock.advance(15 * SECOND);
  let match = woken;
  for (let closed = true; closed; closed = match.run.tally.length === 0) {
    await settle();
    await settle();
    match = await vote(heist, fox);
    if (match.run.tally.length > 0) match = await vote(heist, owl);
  }
  // Half of the time to Saturday has passed.
  expect([match.timer.kind, match.game.plies]).toEqual(['vote', expect.toBeOneOf([15, 16, 17])]);
  expect(match.timer.at - clock.now()).toBeGreaterThan(MINUTE);
});

test("an unplayed heist is closed when next week's begins", async () => {
  const { home, fox, goTo, threads, heistIn, posts } = await heistHome();
  await goTo(1);
  const first = await heistIn(threads()[0]);
  await goTo(2);
  await goTo(6);
  expect(posts()).toEqual(['heist', 'heist']);
  expect((await first.stored()).status).toBe('closed');
  expect((await (await heistIn(threads()[1])).stored()).status).toBe('playing');
  const over = await home.ask(fox, home.messages()[0], 'Go and vote');
  expect(labelsOf(over)).toEqual(["This week's heist", 'Ranking']);
  expect((await home.ask(fox, over, 'Ranking')).content).toContain('Heist of the week');
});

test('a bot that stops before it hears of its new thread makes no second one', async () => {
  const { world, standIn, clock, goTo, settle, threads, heistIn, posts } = await heistHome();
  standIn.faults.add({ method: 'POST', path: /threads$/, drop: 'after' });
  const outage = standIn.faults.add({ method: 'POST', path: /threads$/, status: 500, times: 100 });
  await goTo(1);
  expect(await world.services.matches.openIn(threads()[0].id)).toBeNull();
  outage.remove();
  await world.restart(() => clock.advance(HOUR));
  await settle();
  expect([posts(), threads().length]).toEqual([['heist'], 1]);
  expect((await heistIn(threads()[0])).messages()).toHaveLength(1);
});

test.each([
  [
    'may not start one',
    ({ standIn, home }) => standIn.denyPermissions(home.channel, ['CreatePublicThreads']),
  ],
  ['is refused one', ({ standIn }) => standIn.faults.add({ path: /threads$/, status: 400, code: 160_006 })],
])('where the bot %s, a button starts the heist without a thread', async (_, arrange) => {
  const context = await heistHome();
  const { world, home, fox, goTo, heistIn, threads } = context;
  arrange(context);
  await world.idle();
  await goTo(1);
  expect([threads(), await world.services.matches.openIn(home.channel.id)]).toEqual([[], null]);
  await home.press(fox, home.messages()[0], 'Start the heist');
  await world.idle();
  expect((await (await heistIn(home.channel)).stored()).run.heist.week).not.toBeNull();
});

test('a server that has begun the heist by itself gets no post', async () => {
  const { world, office, goTo, posts } = await heistHome();
  await office.command(world.moderator, 'run', { format: 'heist' });
  await world.idle();
  await goTo(1);
  expect(posts()).toEqual([]);
});

test("a try that waits for a lone member's company gives way to the home's", async () => {
  const { world, office, fox, goTo, posts, threads, heistIn } = await heistHome();
  await office.command(fox, 'run', { format: 'heist' });
  await world.idle();
  await goTo(1);
  expect([posts(), await world.services.matches.openIn(office.channel.id)]).toEqual([['heist'], null]);
  expect((await (await heistIn(threads()[0])).stored()).run.heist.week).not.toBeNull();
});

test("Monday's heist, champions and puzzle are one post, also when it is retried on Tuesday", async () => {
  const { world, standIn, clock, home, fox, owl, goTo, settle, threads, posts } = await heistHome([]);
  const maker = new MatchMaker(world);
  await maker.win([fox, owl]);
  await maker.solve(owl, TODAY + 5, 3);
  const outage = standIn.faults.add({ method: 'POST', path: /threads$/, status: 500, times: 100 });
  await goTo(6);
  outage.remove();
  await world.restart(() => clock.advance(25 * HOUR));
  await settle();
  expect([posts(), threads().length]).toEqual([['heist'], 1]);

  const [post] = home.messages();
  expect(post.content).toMatch(
    /3\/4.*heist is on.*Champions:\*\* Fox, Owl.*Daily puzzle.*streak: \*\*1.*🥇 Owl/s,
  );
  expect(post.attachments.map(({ filename }) => filename)).toEqual(['expedition.png']);
  expect(standIn.notifications).toEqual([]);
  expect((await home.ask(owl, post, 'Champions')).content).toContain('Most wins: **Fox**');
  for (const { id } of [fox, owl]) await world.services.accounts.forget(id);
  expect((await home.ask(owl, post, 'Champions')).content).toContain('no longer');
});
