import { expect, test } from 'vitest';
import { legalActions } from '../../src/engine/turn.ts';
import { DAY, HOUR } from '../../src/platform/clock.ts';
import { labelsOf } from '../support/table.ts';
import { choicesOn, runIn, startRun } from './voting.ts';

const HEIST = { format: 'heist' };

/** Taps the board's first arrow, and gives the private answer. */
async function vote(table, user) {
  const board = table.messages().findLast((message) => choicesOn(message).length > 0);
  const click = await table.world.standIn.click(user, board, choicesOn(board)[0].custom_id);
  await table.world.idle();
  return click.replies().at(-1);
}

async function wait(world, ms) {
  world.clock.advance(ms);
  await world.idle();
}

/** The week's try on another server, opened by Newt. */
async function elsewhere(world) {
  const channel = world.standIn.addChannel(world.standIn.addGuild());
  await world.idle();
  return (await runIn(world, world.table(channel), HEIST, 'newt')).table;
}

const castOf = (user, { version, game }) => ({
  voter: { userId: user.id, name: user.name },
  version,
  action: legalActions(game.position)[0],
});
const cast = ({ world, matchId, channel }, what) => world.services.votes.cast(matchId, channel.id, what);

test('a lone member moves nothing, by vote, plan or waiting, until a second one votes', async () => {
  const { world, table, fox, owl } = await startRun(HEIST);
  expect((await vote(table, fox)).content).toContain('waits for a second voter');
  expect((await table.settled()).board.content).toContain('Waiting for a second voter');
  const { action, ...rest } = castOf(fox, await table.stored());
  expect((await cast(table, { ...rest, actions: [action], text: null })).posted).toBeDefined();
  await world.restart();
  await wait(world, DAY);
  expect((await table.stored()).version).toBe(1);

  await vote(table, owl);
  await wait(world, HOUR);
  expect((await table.stored()).version).toBeGreaterThan(1);
});

test('a second voter who is forgotten before the first move leaves it waiting again', async () => {
  const { world, table, fox, owl } = await startRun(HEIST);
  for (const user of [fox, owl]) await vote(table, user);
  await world.services.accounts.forget(owl.id);
  await wait(world, HOUR);
  expect(await table.stored()).toMatchObject({ version: 1, status: 'playing' });
});

test("an organiser's vote is enough, and after the first move the starter cannot end the try", async () => {
  const { world, table, fox, moderator } = await startRun(HEIST);
  await vote(table, moderator);
  await wait(world, HOUR);
  expect((await table.stored()).version).toBeGreaterThan(1);
  expect((await table.command(fox, 'end')).content).toContain('Only an organiser');
});

test('its lone starter swaps it for a practice heist, which leaves the server its try', async () => {
  const { world, table, fox, owl } = await startRun(HEIST);
  const told = await vote(table, fox);
  const other = world.table();
  expect((await other.command(owl, 'run', HEIST)).content).toContain(`/${table.channel.id}/`);
  await table.press(fox, told, 'Practice heist');
  await expect.poll(() => table.messages().at(-1).content).toContain('Practice heist');
  expect((await runIn(world, other, HEIST, 'owl').then(() => other.stored())).run.heist.week).not.toBeNull();

  const alone = await vote(other, fox);
  expect([alone.content, labelsOf(alone)]).toEqual([
    expect.stringContaining('Your vote is in'),
    expect.not.arrayContaining(['Practice heist']),
  ]);
});

test('a member cannot keep the try in a channel that others cannot see', async () => {
  const { world, table, standIn, owl } = await startRun(HEIST);
  standIn.setOverwrite(table.channel, owl, { deny: ['ViewChannel'] });
  await world.idle();
  const { table: open } = await runIn(world, world.table(), HEIST, 'owl');
  expect([(await table.stored()).status, (await open.stored()).run.heist.week]).toEqual([
    'closed',
    expect.any(Number),
  ]);
});

test("a person votes in one server's try a week, by any means, even after being forgotten", async () => {
  const { world, table, fox, owl, moth } = await startRun(HEIST);
  for (const user of [fox, owl]) await vote(table, user);
  await wait(world, HOUR);
  await table.end();
  await world.services.accounts.forget(fox.id);

  const there = await elsewhere(world);
  const refused = await vote(there, fox);
  expect([refused.content, labelsOf(refused).length]).toEqual([
    expect.stringContaining("another server's try"),
    1,
  ]);
  const proposing = await world.standIn.click(fox, there.messages()[0], `propose:${there.matchId}`);
  await world.idle();
  expect(proposing.replies().at(-1).content).toContain("another server's try");
  const post = (user, { action, ...rest }) => cast(there, { ...rest, actions: [action], text: user.name });
  const match = await there.stored();
  const { posted } = await post(moth, castOf(moth, match));
  const { voter } = castOf(owl, match);
  expect([
    await post(owl, castOf(owl, match)),
    await cast(there, { voter, proposal: posted.number }),
  ]).toMatchObject([{ outcome: 'voted-elsewhere' }, { outcome: 'voted-elsewhere' }]);
  expect((await there.stored()).run.voters).toBe(1);

  await wait(world, 7 * DAY);
  expect((await vote(await elsewhere(world), fox)).content).toContain('Your vote is in');
  await wait(world, 14 * DAY);
  expect(await world.store.read((db) => db.selectFrom('heist_voters').selectAll().execute())).toEqual([]);
});

test('taking a lone vote back frees its voter, and a try that is given back frees all', async () => {
  const { world, table, fox, owl } = await startRun(HEIST);
  const there = await elsewhere(world);
  const told = await vote(table, fox);
  await table.press(fox, told, 'Take back my vote');
  await world.idle();
  expect((await table.stored()).run.tally).toEqual([]);
  for (const user of [fox, owl]) await vote(there, user);
  expect((await vote(table, owl)).content).toContain("another server's try");

  await there.end();
  for (const user of [fox, owl]) await vote(table, user);
  expect((await table.stored()).run.voters).toBe(2);
});

test('of votes on two servers at once, each person has exactly one counted', async () => {
  const { world, table } = await startRun(HEIST);
  const tables = [table, await elsewhere(world)];
  const match = await table.stored();
  const people = Array.from({ length: 300 }, (_, i) => ({ id: String(1000 + i), name: 'Vole' }));
  const [here, there] = await Promise.all(
    [people, people.toReversed()].map((order, i) =>
      Promise.all(order.map((user) => cast(tables[i], castOf(user, match)))),
    ),
  );
  there.reverse();
  expect(people.map((_, i) => [here[i].outcome, there[i].outcome].sort())).toEqual(
    people.map(() => ['joined', 'voted-elsewhere']),
  );
});

/** Two have begun the try. Fox has gone on alone, as fast as he can, up to his first vote in the next round. */
async function carriedOnAlone() {
  const run = await startRun(HEIST);
  const { world, table, fox, owl } = run;
  const round = async () => (await table.stored()).game.position.round;
  async function passTimer() {
    await wait(world, Math.max(1, (await table.stored()).timer.at - world.clock.now()));
  }
  async function finishRound() {
    for (const begun = await round(); (await round()) === begun; ) {
      const match = await table.stored();
      if (match.timer.kind === 'act' || match.run.tally.length > 0) await passTimer();
      else await vote(table, fox);
      await world.idle();
    }
    while ((await table.stored()).timer.kind === 'act') await passTimer();
    await vote(table, fox);
    return table.stored();
  }
  for (const user of [fox, owl]) await vote(table, user);
  return { ...run, finishRound, waiting: await finishRound() };
}

test('one member cannot race through the try: each round waits half a day for a second voter', async () => {
  const { world, table, fox, waiting, finishRound } = await carriedOnAlone();
  const { action, ...rest } = castOf(fox, waiting);
  await cast(table, { ...rest, actions: [action], text: null });
  await world.restart();
  await wait(world, 11 * HOUR);
  expect((await table.stored()).version).toBe(waiting.version);
  expect(table.messages()[0].content).toContain('Waiting for a second voter');
  await wait(world, HOUR);
  expect((await table.stored()).version).toBeGreaterThan(waiting.version);
  const { timer } = await finishRound();
  expect(timer.at - timer.since).toBe(12 * HOUR);
});

test.each(['owl', 'moderator'])('a round that waits goes on with the vote of the %s', async (name) => {
  const { world, table, fox, waiting } = await carriedOnAlone();
  await wait(world, HOUR);
  if (name === 'moderator') await world.services.accounts.forget(fox.id);
  await vote(table, world[name]);
  await wait(world, 30_000);
  expect((await table.stored()).version).toBeGreaterThan(waiting.version);
});
