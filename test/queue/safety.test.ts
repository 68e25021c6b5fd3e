import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { MOST_BLOCKS } from '../../src/community/ranked/blocks.ts';
import { insertBlock } from '../../src/community/ranked/queries/blocks.ts';
import { MOST_REPORTS_A_DAY } from '../../src/community/ranked/reports.ts';
import { outcomeOf } from '../../src/matches/outcome.ts';
import { DAY, HOUR } from '../../src/platform/clock.ts';
import { digestOf } from '../../src/platform/digest.ts';
import { MOST_KEPT } from '../../src/practice/ladder/practice.ts';
import { FOX, MOTH, NEWT, OWL } from '../support/match-maker.ts';
import { openQueue } from './support.ts';

async function afterGame(log = undefined) {
  const queue = await openQueue(undefined, log);
  await queue.name([FOX, OWL, NEWT, MOTH]);
  return { queue, ...queue.ranked, match: await queue.finish(await queue.pair(FOX, OWL)) };
}

/** The tables that mention this person's id or name. */
async function tracesOf(queue, { id, name }) {
  const tables = await queue.store.read((db) => db.introspection.getTables());
  const own = [...new Set(tables.map((table) => table.name))];
  const found = [];
  for (const table of own) {
    const text = JSON.stringify(await queue.rows(table).catch(() => []));
    if (new RegExp(`[^a-z0-9](${id}|${name})[^a-z0-9]`).test(text)) found.push(table);
  }
  return found;
}

describe('a block', () => {
  test('keeps two people apart until it is lifted, and only by its holder', async () => {
    const { queue, blocks, match } = await afterGame();
    expect(await blocks.add('newt', match.id)).toBe('no-opponent');
    expect([await blocks.add('fox', match.id), await blocks.add('fox', match.id)]).toEqual([
      'blocked',
      'blocked',
    ]);
    expect([await blocks.has('fox', match.id), await blocks.has('owl', match.id)]).toEqual([true, false]);
    const list = await blocks.list('fox');
    expect(list).toMatchObject([{ name: 'Owl' }]);

    await blocks.lift('owl', list[0].id);
    expect(await queue.pair(OWL, FOX)).toBeNull();
    await blocks.lift('fox', list[0].id);
    expect(await queue.pair(OWL, FOX)).not.toBeNull();
  });

  test('is refused past the bound, and against a computer', async () => {
    const { queue, blocks, match } = await afterGame();
    await queue.store.write(async (db) => {
      for (let i = 0; i < MOST_BLOCKS; i++) {
        const nameless = { name: '', alias_animal: null, alias_number: null };
        await insertBlock(db, { user_id: 'fox', digest: `${i}`, id: `${i}`, blocked_at: i, ...nameless });
      }
    });
    expect(await blocks.add('fox', match.id)).toBe('too-many');
    expect(await blocks.add('owl', (await queue.againstComputer(OWL)).id)).toBe('no-opponent');
  });
});

describe('a report', () => {
  test('reaches the host once, without its author, and is deleted after 90 days', async () => {
    const lines = [];
    const { queue, reports, match } = await afterGame(
      pino({}, { write: (line) => lines.push(JSON.parse(line)) }),
    );
    expect(await reports.add('newt', match.id, 'name')).toBe('no-opponent');
    expect(await reports.add('fox', match.id, 'name')).toBe('reported');
    expect(await reports.add('fox', match.id, 'stalling')).toBe('already');
    await queue.maker.startJobs();
    await queue.pass(89 * DAY);
    expect(lines.flatMap(({ report }) => report ?? [])).toEqual([
      { matchId: match.id, reason: 'name', reportedId: 'owl', name: 'Owl', reporters: 1 },
    ]);
    expect(await queue.rows('ranked_reports')).toHaveLength(1);
    await queue.pass(DAY);
    expect(await queue.rows('ranked_reports')).toEqual([]);
  });

  test('is one of only a few a day', async () => {
    const { queue, reports } = await afterGame();
    const answers = [];
    let match = null;
    for (let i = 0; i <= MOST_REPORTS_A_DAY; i++) {
      match = await queue.miss(await queue.pair(FOX, OWL), null);
      answers.push(await reports.add('fox', match.id, 'stalling'));
    }
    expect(answers).toEqual([...Array(MOST_REPORTS_A_DAY).fill('reported'), 'too-many']);
    queue.clock.advance(DAY);
    expect(await reports.add('fox', match.id, 'stalling')).toBe('reported');
  });
});

describe('forget-me', () => {
  test('leaves no trace, and leaves the opponent their game', async () => {
    const { queue, blocks, reports, match } = await afterGame();
    for (const userId of ['fox', 'owl']) {
      await blocks.add(userId, match.id);
      await reports.add(userId, match.id, 'name');
    }
    await queue.name([FOX], false);
    await queue.miss(await queue.pair(FOX, NEWT), FOX);
    queue.clock.advance(HOUR);
    await queue.join(FOX);
    expect(await tracesOf(queue, FOX)).toEqual(expect.arrayContaining(['ranked_places', 'ranked_blocks']));

    await queue.accounts.forget('fox');
    expect(await tracesOf(queue, FOX)).toEqual([]);
    expect(JSON.stringify(await queue.rows('matches'))).not.toContain('animal');
    expect(await queue.status(FOX)).toBe('unnamed');
    expect((await queue.matches.find(match.id)).people.map(({ name }) => name).toSorted()).toEqual([
      '',
      'Owl',
    ]);
    expect(await queue.ranked.rematchOf(match.id, 'owl')).toBe('impossible');
    expect(await queue.rows('ranked_reports')).toMatchObject([{ user_id: null, opponent_id: 'owl' }]);
  });

  test('sheds no block that somebody else holds', async () => {
    const { queue, blocks, match } = await afterGame();
    await blocks.add('owl', match.id);
    await queue.accounts.forget('fox');
    expect(await blocks.list('owl')).toMatchObject([{ name: '', alias: undefined }]);
    await queue.name([FOX]);
    expect(await queue.pair(FOX, OWL)).toBeNull();
  });

  test('loses an open game, or voids one that has not begun', async () => {
    const { queue } = await afterGame();
    const [begun, fresh] = [await queue.pair(FOX, OWL), await queue.pair(NEWT, MOTH)];
    await queue.begin(begun);
    await queue.accounts.forget('fox');
    await queue.accounts.forget('newt');

    const { ending, credits } = outcomeOf(await queue.matches.find(begun.id));
    expect(ending).toBe('resigned');
    expect(credits.filter(({ won }) => won).map(({ person }) => person.userId)).toEqual(['owl']);
    expect(await queue.records.ranked.changes(begun.id)).toMatchObject([{ userId: 'owl', result: 'won' }]);
    expect(await queue.records.ranked.changes(fresh.id)).toEqual([]);
    expect(outcomeOf(await queue.matches.find(fresh.id)).ending).toBe('void');
    expect([await queue.status(OWL), await queue.status(MOTH)]).toEqual(['free', 'free']);
    expect([await tracesOf(queue, FOX), await tracesOf(queue, NEWT)]).toEqual([[], []]);
  });

  test('is carried out again on a backup in which they wait', async () => {
    const { queue, blocks, match } = await afterGame();
    await blocks.add('owl', match.id);
    await queue.join(FOX);
    expect(await queue.accounts.forgetAgain(new Map([[digestOf('fox'), queue.clock.now()]]))).toBe(1);
    expect(await tracesOf(queue, FOX)).toEqual([]);
  });
});

test("one person's many games do not prune the game that is also their opponent's", async () => {
  const { queue, match } = await afterGame();
  for (let i = 0; i <= MOST_KEPT; i++) await queue.miss(await queue.againstComputer(FOX), null);
  expect(await queue.matches.find(match.id)).not.toBeNull();
});
