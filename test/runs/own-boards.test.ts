import { expect, test } from 'vitest';
import { SideBoards } from '../../src/bot/boards/side-boards.ts';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { rowsOf } from '../support/rows.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { choicesOn, startRun } from './voting.ts';

const sideBoards = async (world) => (await rowsOf(world, 'boards')).filter(({ viewer_id }) => viewer_id);

test("a first vote opens the voter's board, which follows the tally and the ballots until it sleeps", async () => {
  const { world, table, vote, advance, closed, fox, owl } = await startRun();
  const own = () => table.messages(fox).filter(({ privateTo }) => privateTo);
  await vote(fox, 'W:n');
  await vote(owl, 'W:n');
  await world.idle();
  advance(2 * SECOND);
  await world.idle();
  expect(own()).toMatchObject([{ content: expect.stringMatching(/×2.*Your vote: 🧙/s) }]);

  advance(15 * SECOND);
  const { board } = await closed(1);
  await world.idle();
  expect(choicesOn(own()[0])).toEqual(choicesOn(board));
  const voter = new Visitor(world, fox, table);
  expect((await voter.tap(own()[0], 'vote')).content).toContain('Your vote');

  advance(14 * MINUTE);
  await world.idle();
  expect([own()[0].content, await sideBoards(world)]).toEqual([expect.stringContaining('asleep'), []]);
  expect(choicesOn(await voter.tap(own()[0], 'board'))).toEqual(choicesOn((await table.settled()).board));
  expect(own()).toHaveLength(1);
});

test('a crowd gets one edit each for a ballot and none for a vote, and past a hundred a board is asked for', async () => {
  const { world, table, vote, advance, closed } = await startRun();
  const voters = Array.from({ length: 101 }, (_, i) => world.standIn.addUser({ name: `Voter ${i}` }));
  for (const voter of voters.slice(0, 100)) await (await vote(voter, 'W:n')).reply();
  // The first voters were few, so their boards still follow the tally.
  await world.idle();
  advance(2 * SECOND);
  await world.idle();
  const edits = () => world.requests.filter(({ method }) => method === 'PATCH').length;
  const before = edits();
  const offer = await (await vote(voters[100], 'W:n')).reply();
  expect([offer.attachments, await sideBoards(world)]).toMatchObject([[], { length: 100 }]);
  await new Visitor(world, voters[100], table).tap(offer, 'board');

  advance(15 * SECOND);
  const { board } = await closed(1);
  await world.idle();
  // A few are the public board's.
  expect(edits() - before).toBeLessThanOrEqual(101 + 3);
  for (const voter of voters)
    expect(buttonWith(table.messages(voter).at(-1), 'vote')).toEqual(buttonWith(board, 'vote'));
});

test("a thousand boards take turns, each waits once, and another match's does not wait for them", async () => {
  const begun = [];
  let answer = () => {};
  const answered = new Promise<void>((resolve) => {
    answer = resolve;
  });
  const boards = new SideBoards(async (id) => {
    begun.push(id);
    await answered;
  });
  const addAll = () => Array.from({ length: 1000 }, (_, i) => boards.add({ id: String(i), matchId: 'run' }));
  const work = [...addAll(), ...addAll(), ...addAll(), boards.add({ id: 'other', matchId: 'table' })];
  expect(begun).toEqual([...'01234567', 'other']);
  answer();
  await Promise.all(work);
  // The first eight were already on their way when the match changed again.
  expect([new Set(begun).size, begun.length]).toEqual([1001, 1009]);
});

test("a board that is about to be shown for the first time outlasts another person's vote", async () => {
  const { world, table, vote, fox, owl } = await startRun();
  const place = { serverId: world.server.id, channelId: table.channel.id };
  await world.services.matches.ownBoard(table.matchId, fox.id, place);
  await vote(owl, 'W:n');
  await world.idle();
  expect((await sideBoards(world)).map(({ viewer_id }) => viewer_id)).toContain(fox.id);
});
