import { expect, test } from 'vitest';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { HOUR, MINUTE, SECOND } from '../../src/platform/clock.ts';
import { until } from '../support/waiting.ts';
import { choicesOn, startRun } from './voting.ts';

const switchMover = async (world, user, board) =>
  (await world.standIn.click(user, board, board.components[1].components[1].custom_id)).reply();

test("a run has no lobby, and a vote for the wizard is cast on the voter's own board", async () => {
  const { world, table, advance, fox } = await startRun();
  const { board } = await table.settled();
  const actionsOn = (message) =>
    choicesOn(message).map(({ custom_id }) => custom_id.split(':').slice(-2).join(':'));
  expect(board.content).toContain('Vote: move ❤️ Red');
  expect(actionsOn(board)).toEqual(['1:n', '1:ne']);

  const pad = await switchMover(world, fox, board);
  expect([pad.privateTo, actionsOn(pad)]).toEqual([fox.id, ['W:nw', 'W:n']]);
  await world.standIn.click(fox, pad, choicesOn(pad)[1].custom_id);
  await world.idle();
  advance(2 * SECOND);
  expect(table.reread(pad, fox).content).toContain('Your vote: 🧙 ⬆️');
  expect(actionsOn(table.reread(pad, fox))).toEqual(['W:nw', 'W:n']);
  expect((await table.settled()).board.content).toMatch(/🧙 ⬆️ \w1 \*\*×1/);
});

test('a late vote for the mover who did not go first counts in the next ballot', async () => {
  const { world, table, closed, played, vote, playFirstBallot, fox, owl } = await startRun();
  const { board } = await table.settled();
  await playFirstBallot([fox]);
  const late = await world.standIn.click(owl, board, choicesOn(board)[1].custom_id);
  expect((await late.reply()).content).toContain('yours counts in the next: ❤️ ↗️ b1');
  await vote(fox, '1:ne');
  await closed(2);
  expect(await played()).toEqual(['W:n', '1:ne']);
});

test('a late tap holds open a ballot that was about to close, once for each person', async () => {
  const { world, table, vote, advance, closed, playFirstBallot, fox, owl, newt } = await startRun();
  await playFirstBallot([fox, owl, newt]);
  const tapLate = async () =>
    (await world.standIn.click(newt, table.messages()[0], `vote:${table.matchId}:1:W:n`)).reply();
  const timeLeft = async () => (await table.stored()).timer.at - world.clock.now();
  for (const user of [fox, owl]) await vote(user, '1:n');
  advance(4 * SECOND);
  expect(await timeLeft()).toBe(SECOND);

  expect((await tapLate()).content).toContain('Good call');
  expect(await timeLeft()).toBe(15 * SECOND);
  advance(10 * SECOND);
  await tapLate();
  expect(await timeLeft()).toBe(5 * SECOND);
  await vote(newt, '1:ne');
  await closed(2);
});

test('a first vote joins, a vote can be changed, and the tally shows without an edit for each vote', async () => {
  const { world, table, vote, advance, fox, owl, newt } = await startRun();
  expect((await (await vote(fox, '1:n')).reply()).content).toContain('You are in');
  await table.settled();
  const { edits } = table.messages()[0];
  for (const [user, action] of [
    [owl, '1:ne'],
    [newt, '1:n'],
    [newt, '1:n'],
    [fox, '1:ne'],
    [fox, 'W:n'],
    [fox, '1:ne'],
  ]) {
    await vote(user, action);
  }
  advance(2 * SECOND);

  const { board, match } = await table.settled();
  expect(board.content).toContain('❤️ ↗️ b1 **×2** · ❤️ ⬆️ a1 **×1**');
  expect([match.run.voters, board.edits - edits]).toEqual([3, 1]);
  expect(world.standIn.notifications).toEqual([]);
});

test('a tie goes to the choice with the oldest standing vote', async () => {
  const { vote, advance, played, closed, fox, owl } = await startRun();
  await vote(fox, '1:n');
  await vote(owl, '1:ne');
  await vote(fox, 'W:n');
  advance(15 * SECOND);

  await closed(1);
  expect(await played()).toEqual(['1:ne']);
});

test('a vote closes early once most recent voters agree and the rest could see it, and not for one fast clicker', async () => {
  const { vote, advance, played, closed, playFirstBallot, fox, owl, newt, moth } = await startRun({
    vote: 3600,
  });
  await playFirstBallot([fox, owl, newt, moth]);

  for (let taps = 0; taps < 5; taps++) await vote(fox, '1:n');
  await vote(owl, '1:n');
  expect(await played()).toEqual(['W:n']);
  await vote(newt, '1:n');
  expect(await played()).toEqual(['W:n']);
  advance(5 * SECOND);
  await closed(2);
  expect(await played()).toEqual(['W:n', '1:n']);
});

test('somebody alone is never kept waiting, until a late tap shows that they are not alone', async () => {
  const { world, table, vote, played, closed, playFirstBallot, fox, owl } = await startRun({ vote: 3600 });
  const { board } = await playFirstBallot([fox]);
  await vote(fox, '1:n');
  await closed(2);

  const late = await world.standIn.click(owl, board, choicesOn(board)[0].custom_id);
  expect((await late.reply()).content).toContain('Good call');
  await vote(fox, '2:n');
  expect(await played()).toEqual(['W:n', '1:n']);
  expect((await table.stored()).run.tally).toEqual([{ action: '2:n', votes: 1 }]);
});

test('after a late tap, two quick voters leave the third 15 s in each of the next ballots', async () => {
  const { world, table, vote, advance, closed, playFirstBallot, fox, owl, newt } = await startRun({
    vote: 3600,
  });
  const { board } = await playFirstBallot([fox, owl, newt]);
  const ballot = async () => (await table.stored()).run.ballot;
  async function twoAgree(action) {
    for (const user of [fox, owl]) await vote(user, action);
  }
  await twoAgree('1:n');
  advance(5 * SECOND);
  await closed(2);
  const late = await world.standIn.click(newt, board, choicesOn(board)[0].custom_id);
  expect((await late.reply()).content).toContain('wait up to 15 seconds for you');

  for (const [number, action] of [
    [3, '2:n'],
    [4, '3:n'],
  ]) {
    await twoAgree(action);
    advance(14 * SECOND);
    await world.idle();
    expect(await ballot()).toBe(number);
    await vote(newt, action);
    await closed(number);
  }
  await twoAgree('4:n');
  advance(15 * SECOND);
  await closed(5);
});

test.each([
  [0, 'expire'],
  [1, 'vote'],
])(
  'a run that is resumed on its first ballot, with %d votes, is not held for a whole vote',
  async (votes, kind) => {
    const { world, table, vote, fox, moderator } = await startRun({ vote: 43_200 });
    if (votes) await vote(fox, '1:n');
    for (const _ of ['pause', 'resume']) await table.command(moderator, 'pause');
    expect((await table.stored()).timer.kind).toBe(kind);
    await vote(fox, '1:n');
    expect((await table.stored()).timer.at - world.clock.now()).toBe(72 * MINUTE);
  },
);

test('a moderator changes the vote time of an open run, and others are told that they cannot', async () => {
  const { world, table, playFirstBallot, fox, owl, moderator } = await startRun({ vote: 43_200 });
  await playFirstBallot([fox, owl]);
  expect((await table.command(owl, 'run', { vote: 60 })).content).toContain('Only an organiser can change');

  const reply = await table.command(moderator, 'run', { vote: 60, die: 'wild' });
  expect(reply.content).toMatch(/up to 1 minute\.\n.*house rules.*cannot be changed/);
  const { match, board } = await table.settled();
  expect([match.timer.at - world.clock.now(), match.options.die]).toEqual([MINUTE, 'gentle']);
  expect(board.content).toContain('1 minute a vote');
});

test('those who stop voting stop counting after three ballots', async () => {
  const { table, vote, advance, closed, playFirstBallot, fox, owl } = await startRun();
  await playFirstBallot([fox, owl]);
  for (const [i, action] of ['1:n', '2:n', '3:n'].entries()) {
    await vote(fox, action);
    expect((await table.stored()).run.ballot).toBe(i + 2);
    advance(30 * SECOND);
    await closed(i + 2);
  }
  await vote(fox, '4:n');
  expect((await table.stored()).run.ballot).toBe(6);
});

test('with no votes the run sleeps, silently, until the next one', async () => {
  const { world, table, vote, advance, closed, playFirstBallot, fox, owl } = await startRun();
  await playFirstBallot([fox]);
  advance(30 * SECOND);
  expect((await table.settled(({ timer }) => timer.kind === 'expire')).board.content).toContain('next vote');
  world.requests.length = 0;
  advance(5 * HOUR);
  expect((await table.settled()).match.game.plies).toBe(1);
  expect(world.requests).toEqual([]);

  await vote(owl, '1:ne');
  advance(15 * SECOND);
  expect((await closed(2)).match.game.plies).toBe(2);
});

test('votes survive a restart, and the time that it took is given back', async () => {
  const { world, table, vote, advance, played, closed, fox, owl, newt } = await startRun();
  await vote(fox, '1:n');
  await vote(owl, '1:ne');
  await world.restart(() => world.clock.advance(10 * MINUTE));
  expect((await table.settled(({ timer }) => timer.at > world.clock.now())).board.content).toContain(
    'b1 **×1**',
  );

  await vote(newt, '1:ne');
  advance(MINUTE);
  await until(async () => (await played()).length > 0);
  expect([await played(), (await closed(1)).match.run.voters]).toEqual([['1:ne'], 3]);
});

test('an illegal or made-up vote counts for nothing', async () => {
  const { world, table, vote, fox } = await startRun();
  for (const action of ['1:s', '2:n', 'roll:2']) {
    expect((await (await vote(fox, action)).reply()).content).toContain('not a legal move');
  }
  const seatClick = await world.standIn.clickPlanted(fox, table.messages()[0], `play:${table.matchId}:1:1:n`);
  expect((await seatClick.reply()).content).toContain('Nobody holds a seat');
  expect((await table.stored()).run).toMatchObject({ tally: [], voters: 0 });
});

test('only a moderator pauses, resumes or ends a run that others have joined', async () => {
  const { table, vote, advance, played, fox, owl, moderator } = await startRun();
  await vote(fox, '1:n');
  await vote(owl, '1:n');
  for (const name of ['pause', 'end'])
    expect((await table.command(fox, name)).content).toContain('Only an organiser');

  await table.command(moderator, 'pause');
  await table.settled();
  advance(HOUR);
  const { board } = await table.settled();
  expect((await (await vote(owl, '1:ne')).reply()).content).toContain('paused');
  expect((await table.ask(fox, board, 'Resume')).content).toContain('Only an organiser');
  expect(await played()).toEqual([]);

  await table.press(moderator, board, 'Resume');
  expect((await table.settled(({ status }) => status === 'playing')).board.content).toContain('**×2**');
  await table.press(moderator, await table.command(moderator, 'end'), 'Yes, end it');
  await table.settled(({ status }) => status === 'closed');
  expect(table.messages().at(-1).content).toContain('**Played by** Fox (1 vote) and Owl (1)');
});

test.each([
  [30, 1],
  [3600, 2],
])('with votes of %d s, the role has been pinged %d times after three ballots', async (seconds, pings) => {
  const { world, table, role, playFirstBallot, vote, advance, closed, fox } = await startRun(
    { role: 'Raiders', vote: seconds },
    'moderator',
  );
  await playFirstBallot([fox, world.owl]);
  for (const user of [fox, world.owl]) await vote(user, '1:n');
  await closed(2);
  await vote(fox, '2:n');
  advance(seconds * SECOND);
  await closed(3);

  expect(world.standIn.notifications.map(({ roleId }) => roleId)).toEqual(Array(pings).fill(role));
  expect(table.messages()).toHaveLength(1);
  expect((await world.table().command(fox, 'run', { role })).content).toContain('Only an organiser');
});

test('a run is voted to its end, credits its voters and is placed on the leaderboard', async () => {
  const { world, table, vote, advance, playFirstBallot, fox, owl, newt } = await startRun({
    length: 'short',
  });
  const random = seededRandom(3);
  await playFirstBallot([fox, owl, newt]);
  for (;;) {
    const { match, board } = await table.settled(({ timer }) => timer?.kind !== 'act');
    if (match.status === 'finished') break;
    const action = makeAction(chooseNormal(viewOf(match.game.position), random));
    const offers = (message) => choicesOn(message).some(({ custom_id }) => custom_id.endsWith(`:${action}`));
    expect(offers(board) || offers(await switchMover(world, owl, board))).toBe(true);
    for (const user of [fox, owl]) await vote(user, action);
    advance(5 * SECOND);
    await table.settled(({ version }) => version > match.version);
  }

  const result = table.messages().at(-1);
  expect(result.content).toMatch(
    /The team wins![\s\S]*\*\*Played by\*\* Fox \(\d+ votes\), Owl \(\d+\) and Newt \(1\)/,
  );
  expect(result.content).toMatch(/#1|1st|first/);
  await table.press(owl, result, 'Rematch');
  await table.world.idle();
  expect(table.messages().at(-1).content).toContain('Community run: tap to vote!');
});

test('/booty forget-me removes a voter, and the run goes on', async () => {
  const { world, table, vote, playFirstBallot, closed, fox, owl } = await startRun();
  await playFirstBallot([fox, owl]);
  await table.press(fox, await table.command(fox, 'forget-me'), 'Yes, forget me');
  await until(async () => (await table.stored()).people[0].userId !== fox.id);

  expect(await world.services.votes.topVoters(table.matchId, 10)).toEqual([{ name: 'Owl', ballots: 1 }]);
  await vote(owl, '1:n');
  expect((await closed(2)).match.status).toBe('playing');
});
