import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { findDamaged } from '../../src/app/find-damaged.ts';
import { DISPLAY } from '../../src/bot/boards/displays.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { readMatch } from '../../src/matches/storage/columns.ts';
import { dueAt } from '../../src/matches/timers/timing.ts';
import { DAY } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { freshDatabase } from '../support/database.ts';
import { rowsOf } from '../support/rows.ts';

const RELEASED = Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 18));
const OLD_STATE = {
  halt: 'all-away',
  options: { pace: 'relaxed' },
  people: [],
  timer: { kind: 'decide', since: 0, at: DAY, reminded: false },
  game: null,
};

/** Stores an open match for each row, in the shape of the first release, and upgrades. */
async function upgraded(rows) {
  const database = await freshDatabase();
  const old = await openStore(database, { migrations: RELEASED });
  const values = rows.map((row, i) => ({
    id: `m${i}`,
    guild_id: '1',
    channel_id: `${i}`,
    open_channel_id: `${i}`,
    status: 'paused',
    version: 9,
    revision: 12,
    shown_revision: 11,
    due_at: 5,
    created_at: 3,
    display: '{}',
    state: JSON.stringify(OLD_STATE),
    ...row,
  }));
  await old.write((db) => db.insertInto('matches').values(values).execute());
  await old.close();
  const store = await openStore(database);
  const sorted = async (table) => (await rowsOf({ store }, table)).sort((a, b) => a.id.localeCompare(b.id));
  const result = {
    matches: await sorted('matches'),
    boards: await sorted('boards'),
    damaged: await store.read(findDamaged),
  };
  await store.close();
  return result;
}

test("a match gets its board, today's shape and today's due time", async () => {
  const display = {
    messageId: '50',
    seenAt: 7,
    revivals: 2,
    litter: ['40'],
    reminder: { version: 9, messageId: '51' },
    resultPosted: true,
  };
  const { matches, boards } = await upgraded([{ display: JSON.stringify(display) }]);
  const match = readMatch(matches[0]);
  expect(match).toMatchObject({ kind: 'table', stopReason: 'all-away', hostActiveAt: 3, cup: null });
  expect(match.options).toEqual({ ...DEFAULT_OPTIONS, pace: 'relaxed' });
  expect(matches).toMatchObject([{ open_id: 'm0', due_at: dueAt(match) }]);
  expect(boards).toMatchObject([
    { match_id: 'm0', open_channel_id: '0', reach: 'bot', revision: 12, shown_revision: 11 },
  ]);
  expect(DISPLAY.read('m0', boards[0].display)).toMatchObject({
    messageId: '50',
    shownAt: 7,
    deletions: 2,
    toDelete: ['40'],
    reminder: { messageId: '51', occasion: '9' },
    result: { occasion: 'result' },
  });
});

test('the number that stood for the last ping becomes named keys', async () => {
  const rows = [-1, 0, 0.25, 6.5, 7, 7.25].map((announced) => ({ display: JSON.stringify({ announced }) }));
  const { boards } = await upgraded(rows);
  expect(boards.map(({ display }) => DISPLAY.read('', display).pinged)).toMatchObject([
    { invitation: false, start: false, turn: -1 },
    { invitation: true, start: false },
    { invitation: true, start: true, turn: 0 },
    { turn: 6, away: 7, news: 6 },
    { turn: 7, away: 7, news: 6 },
    { turn: 7, away: 7, news: 7 },
  ]);
});

test('what cannot be converted is kept as it is, and reported', async () => {
  const { matches, boards, damaged } = await upgraded([{ state: '{"peo' }, { display: '{"mess' }]);
  expect([matches[0].state, boards[1].display]).toEqual(['{"peo', '{"mess']);
  expect(damaged.map(({ id }) => id)).toEqual(['m0', 'm1']);
});
