import { describe, expect, test } from 'vitest';
import { makeAction, parseAction } from '../../src/engine/action.ts';
import { playLegal } from '../../src/engine/play.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { MOST_OPEN_PROPOSALS } from '../../src/matches/runs/post-proposal.ts';
import { leadingProposals, withoutProposalText } from '../../src/matches/runs/proposals.ts';
import { pauseRun, resumeRun } from '../../src/matches/runs/run.ts';
import { anonymisedText } from '../../src/platform/store/stored-json.ts';
import { startWorld } from '../support/world.ts';
import { votersOf, wholeLine } from './proposing.ts';
import { runIn } from './voting.ts';

const crowdOf = (size) =>
  Array.from({ length: size }, (_, i) => ({ id: String(1000 + i), name: `Voter ${i}` }));
const openOf = ({ run }) => run.proposals.map(({ number, backers }) => [number, backers]);

async function runWithPlans() {
  const world = await startWorld({ computerDelayMs: 1000 });
  const table = world.table();
  const run = await runIn(world, table);
  const { position } = (await table.stored()).game;
  return {
    ...run,
    ...votersOf(world, table),
    position,
    line: (...first) => wholeLine(position, first),
  };
}

describe('a plan with the majority', () => {
  test('waits out the gathering ballot, and is then played move by move, each with its picture', async () => {
    const { table, post, back, arrow, tick, played, line, fox, owl, newt } = await runWithPlans();
    const plan = line('W:n');
    expect(await post(fox, plan)).toMatchObject({
      outcome: 'joined',
      posted: { number: 1, isMerged: false },
    });
    await back(owl, 1);
    const { match } = await arrow(newt, '1:n');
    expect(match.run.tally).toEqual([
      { action: 'W:n', votes: 2 },
      { action: '1:n', votes: 1 },
    ]);
    const pictures = new Set();
    for (let count = 1; count <= plan.length; count++) {
      const { timer } = await tick();
      expect(await played()).toEqual(plan.slice(0, count));
      expect(timer.kind).toBe(count < plan.length ? 'act' : 'vote');
      pictures.add((await table.settled()).board.attachments[0].id);
    }
    expect(pictures.size).toBe(5);
    expect((await table.stored()).run).toMatchObject({
      ballot: 2,
      tally: [],
      proposals: [],
      played: { number: 1 },
    });
  });

  test('needs most of the recent voters to be played early, however many moves the last plan had', async () => {
    const { post, back, arrow, playOut, line, fox, owl, newt } = await runWithPlans();
    await post(fox, line('W:n'));
    await back(owl, 1);
    await arrow(newt, '1:n');
    const { game, timer, version } = await playOut();
    expect((await post(fox, wholeLine(game.position))).match.timer).toEqual(timer);
    expect((await back(owl, 2)).match.timer.at).toBe(timer.since + 5000);
    expect((await back(newt, 2)).match).toMatchObject({ version: version + 1, run: { playing: 2 } });
  });

  test('goes on after a pause and after a restart, and takes no votes meanwhile', async () => {
    const { world, change, post, back, tick, playOut, played, line, fox, owl } = await runWithPlans();
    const plan = line('W:n');
    await post(fox, plan);
    await tick();
    expect((await back(owl, 1)).outcome).toBe('too-late');
    expect((await post(owl, plan.slice(1, 2))).outcome).toBe('proposal-outdated');
    await change((match, context) => pauseRun(match, true, context));
    await world.restart();
    world.clock.advance(60_000);
    await world.idle();
    expect(await played()).toEqual(plan.slice(0, 1));
    await change((match, context) => resumeRun(match, true, context));
    await tick();
    await world.restart();
    await playOut();
    expect(await played()).toEqual(plan);
  });

  test('of 1,000 backers is carried into the next ballot, and played', async () => {
    const { table, post, back, arrow, tick, playOut, played, line, fox } = await runWithPlans();
    const plan = line('W:n');
    await post(fox, plan);
    const crowd = crowdOf(2000);
    await Promise.all(crowd.map((user, i) => (i < 999 ? back(user, 1) : arrow(user, 'W:n'))));
    expect((await tick()).run.tally).toEqual([{ action: plan[1], votes: 1000 }]);
    await playOut();
    expect(await played()).toEqual(plan);
    expect((await table.stored()).run).toMatchObject({ voters: 2001, played: { backers: 1000 } });
  });
});

describe('without a majority', () => {
  test('plans that the play follows keep their backers, and the others lapse', async () => {
    const { world, post, back, tick, line, fox, owl, newt } = await runWithPlans();
    await post(fox, line('W:n', '1:n'));
    await post(owl, line('W:n', '1:ne'));
    await post(newt, line('W:nw'));
    const match = await tick();
    expect(openOf(match)).toEqual([
      [1, 1],
      [2, 1],
    ]);
    expect(match.run.tally.map(({ action }) => action)).toEqual(['1:n', '1:ne']);
    expect((await back(newt, 3)).outcome).toBe('proposal-gone');
    expect((await world.services.votes.topVoters(match.id, 3)).map(({ ballots }) => ballots)).toEqual([
      2, 2, 1,
    ]);
    expect((await back(newt, 2)).match.run.playing).toBe(2);
  });

  test('a move on which the plans agree is not waited for', async () => {
    const { post, tick, position, line, fox, owl } = await runWithPlans();
    const after = ['W:n', '1:n'].reduce((now, text) => playLegal(now, parseAction(text)).position, position);
    const [one, another] = legalActions(after).map(makeAction);
    await post(fox, line('W:n', '1:n', one));
    await post(owl, line('W:n', '1:n', another));
    const { timer } = await tick();
    expect(timer.at - timer.since).toBeLessThan(5000);
    const next = await tick();
    expect(next.timer.at - next.timer.since).toBe(30_000);
  });

  test('a plan lives on when its two first moves are played in the other order', async () => {
    const { post, arrow, tick, line, fox, owl, newt } = await runWithPlans();
    const plan = line('W:n', '1:n');
    await post(fox, plan);
    for (const user of [owl, newt]) await arrow(user, '1:n');
    const { run } = await tick();
    expect(run.proposals[0].actions).toEqual(plan.toSpliced(1, 1));
    expect(run.tally).toEqual([{ action: 'W:n', votes: 1 }]);
  });

  test('another arrow ends a backing, and the plan’s own does not', async () => {
    const { post, arrow, line, fox } = await runWithPlans();
    await post(fox, line('W:n'));
    expect(openOf((await arrow(fox, 'W:n')).match)).toEqual([[1, 1]]);
    expect(openOf((await arrow(fox, '1:n')).match)).toEqual([[1, 0]]);
  });
});

describe('posting', () => {
  test('equal plans merge, in either order of their moves, under the first author', async () => {
    const { post, line, fox, owl, newt } = await runWithPlans();
    await post(fox, line('W:n', '1:n'), { text: ' up\n\nwe go ' });
    const [, { match, posted }] = await Promise.all([
      post(owl, line('W:n', '1:n')),
      post(newt, line('1:n', 'W:n'), { text: 'mine' }),
    ]);
    expect(posted).toEqual({ number: 1, isMerged: true });
    expect(match.run.proposals).toMatchObject([{ backers: 3, author: { name: 'Fox', text: 'up we go' } }]);
  });

  test('an illegal line, one past the round, and a long text change nothing', async () => {
    const { table, post, line, fox } = await runWithPlans();
    const before = await table.stored();
    for (const bad of [[], ['3:n'], ['roll:1'], [...line(), 'W:n'], Array(5000).fill('W:n')])
      expect((await post(fox, bad)).outcome).toBe('illegal');
    for (const text of ['x'.repeat(101), '\u0301'.repeat(1e6)])
      expect((await post(fox, line(), { text })).outcome).toBe('proposal-text-long');
    expect(await table.stored()).toEqual(before);
    expect((await post(fox, line(), { text: '🐸'.repeat(100) })).outcome).toBe('joined');
  });

  test('a plan that was begun before the last move is posted if that move was its own', async () => {
    const { post, arrow, tick, line, fox, owl, newt } = await runWithPlans();
    for (const user of [fox, owl, newt]) await arrow(user, 'W:n');
    await tick();
    expect((await post(fox, line('W:nw'), { version: 1 })).outcome).toBe('proposal-outdated');
    const { match } = await post(fox, line('W:n'), { version: 1 });
    expect(match.run.proposals[0].actions).toEqual(line('W:n').slice(1));
  });

  test('a person posts three a round, and a full list gives up only a plan with no backers', async () => {
    const { post, back, position, fox } = await runWithPlans();
    const longer = (lines) =>
      lines.flatMap((line) => {
        const end = line.reduce((now, text) => playLegal(now, parseAction(text)).position, position);
        return legalActions(end).map((action) => [...line, makeAction(action)]);
      });
    const lines = longer(longer(longer(longer([['W:n'], ['W:nw']]))));
    for (const line of lines.splice(0, 3)) await post(fox, line);
    expect((await post(fox, lines[0])).outcome).toBe('proposals-used-up');
    const [late, ...crowd] = crowdOf(MOST_OPEN_PROPOSALS);
    await Promise.all(crowd.map((user) => post(user, lines.pop())));
    expect((await post(late, lines[0])).outcome).toBe('proposals-full');
    await back(crowd[0], 7);
    const { match, posted } = await post(late, lines[0]);
    expect(match.run.proposals).toHaveLength(MOST_OPEN_PROPOSALS);
    expect(leadingProposals(match.run, 3).map(({ number }) => number)).toEqual([7, 3, posted.number]);
  });
});

describe('an author’s name and text', () => {
  const everything = (world) =>
    world.store.read(async (db) =>
      JSON.stringify(
        await Promise.all(
          ['matches', 'votes', 'proposals'].map((t) => db.selectFrom(t).selectAll().execute()),
        ),
      ),
    );

  test('go with forget-me, while the plan stays for its backers', async () => {
    const { world, table, post, back, playOut, played, line, owl, newt } = await runWithPlans();
    await post(owl, line('W:n'), { text: 'hoot' });
    await back(newt, 1);
    await table.press(owl, await table.command(owl, 'forget-me'), 'Yes, forget me');
    await world.idle();
    expect((await table.stored()).run.proposals).toMatchObject([{ author: null, backers: 1 }]);
    expect(await everything(world)).not.toMatch(new RegExp(`hoot|Owl|${owl.id}`));
    await playOut();
    expect(await played()).toEqual(line('W:n'));
  });

  test('the text can be removed, and none outlasts the run', async () => {
    const { world, table, change, post, line, owl, newt } = await runWithPlans();
    await post(owl, line('W:n'), { text: 'hoot' });
    await post(newt, line('W:nw'), { text: 'splash' });
    const { match } = await change((now) => withoutProposalText(now, 1));
    expect(match.run.proposals.map(({ author }) => author.text)).toEqual([null, 'splash']);
    await table.end();
    expect(await everything(world)).not.toContain('splash');
  });

  test('are taken out of a match that cannot be read', () => {
    const damaged = '{"author":{"userId":"77","name":"Owl","text":"a \\" hoot"},"actions":[';
    expect(anonymisedText(damaged, '77', 'x')).toBe(
      '{"author":{"userId":"x","name":"","text":""},"actions":[',
    );
  });
});
