import { pino } from 'pino';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { openDatabase } from '../../src/app/open-database.ts';
import { scoreLine } from '../../src/bot/messages/game/score-line.ts';
import { fitsLine } from '../../src/bot/messages/phone-lines.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { NO_SERVER, personIn } from '../../src/matches/match.ts';
import { MOST_KEPT } from '../../src/practice/ladder/practice.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { challenge, finish, follow, tap } from '../finding/helpers.ts';
import { openQueue } from '../queue/support.ts';
import { freshDatabase, onPostgres } from '../support/database.ts';
import { FOX, MatchMaker, NEWT, OWL, openMatchMaker } from '../support/match-maker.ts';
import { rowsOf } from '../support/rows.ts';
import { startWorld } from '../support/world.ts';
import { resultText } from './results.ts';

/** The wins of Fox and of Owl, as this match shows them. */
async function scoreOn({ records }, match) {
  const score = await records.lifetimeScore(match);
  return score && [FOX, OWL].map(({ id }) => score[personIn(match, id).colour]);
}

test('duels count once wherever they are played, and outlive a rebuild and the pruning of old chat games', async () => {
  const maker = await openMatchMaker();
  await maker.win([FOX, OWL]);
  await maker.win([OWL, FOX], { serverId: 'other', seats: 4 });
  const inChats = [];
  for (let game = 0; game <= MOST_KEPT; game++) {
    maker.clock.advance(1000);
    inChats.push(await maker.win([FOX, OWL], { serverId: NO_SERVER }));
  }
  expect(await maker.matches.find(inChats[0].id)).toBeNull();
  await rebuildRecords(maker.store);
  const last = await maker.win([OWL, FOX]);
  expect(await resultText(maker, last)).toContain(`All time: Fox **${MOST_KEPT + 2}** · Owl **2**`);
});

test('only a decided race of the two, in which both moved, counts', async () => {
  const maker = await openMatchMaker();
  const end = async (how, options = {}) => maker.end(await maker.begin([FOX, OWL], options), how);
  expect(await scoreOn(maker, await maker.win([FOX, OWL, NEWT]))).toBeNull();
  expect(await scoreOn(maker, await maker.coop([FOX, OWL], { strips: 3 }))).toBeNull();
  await end({ coins: [1], stopReason: 'agreed' });
  await end({ coins: [1], stopReason: 'moderator' });
  await end({ stopReason: 'claimed', left: [OWL], played: { owl: 1 } });
  await end({ coins: [2], played: { owl: 0 } });
  const wonByComputer = await end({ coins: [0, 2], left: [OWL] });
  expect(await resultText(maker, wonByComputer)).not.toContain('All time');
  expect(await scoreOn(maker, await end({ stopReason: 'claimed', left: [FOX] }))).toEqual([0, 1]);
});

test('a ranked game under an alias counts apart, for each way in which the two were named', async () => {
  const queue = await openQueue();
  await queue.maker.win([FOX, OWL]);
  async function winsAfterGame(named) {
    await queue.name([FOX, OWL], false);
    await queue.name(named);
    const [fox, owl] = await scoreOn(queue, await queue.finish(await queue.pair(FOX, OWL)));
    queue.clock.advance(24 * 3_600_000);
    return fox + owl;
  }
  const totals = [];
  for (const named of [[], [FOX], [OWL], [FOX, OWL], [], [FOX]]) totals.push(await winsAfterGame(named));
  expect(totals).toEqual([1, 1, 1, 2, 2, 2]);
});

test("forget-me takes both sides of a person's scores, also of a duel that goes on without them", async () => {
  const maker = await openMatchMaker();
  for (const pair of [
    [FOX, OWL],
    [NEWT, FOX],
    [OWL, NEWT],
  ])
    await maker.win(pair);
  const open = await maker.begin([OWL, FOX]);
  await maker.accounts.forget(FOX.id);
  await maker.end(open, { coins: [2] });
  const rows = await rowsOf(maker, 'lifetime_scores');
  expect(rows.map((row) => `${row.user_id} ${row.opponent_id} ${row.wins}`).sort()).toEqual([
    'newt owl 0',
    'owl newt 1',
  ]);
});

test('the duels from before the upgrade are counted at the next start, once, and a damaged one is left out', async () => {
  const database = await freshDatabase();
  const maker = await openMatchMaker(database);
  await maker.win([FOX, OWL]);
  await maker.win([FOX, OWL], { serverId: NO_SERVER });
  await maker.win([OWL, FOX]);
  await maker.win([OWL, FOX, NEWT]);
  const damaged = await maker.win([OWL, FOX]);
  const open = await maker.begin([FOX, OWL]);
  await maker.store.write(async (db) => {
    await db.updateTable('matches').set({ state: '{' }).where('id', '=', damaged.id).execute();
    for (const table of ['lifetime_scores', 'duels_to_count']) await db.schema.dropTable(table).execute();
    await Object.entries(MIGRATIONS)
      .find(([name]) => name.endsWith('lifetime-scores'))[1]
      .up(db);
  });
  const start = () => openDatabase(database, pino({ level: 'silent' })).then((store) => store.close());
  await (onPostgres ? Promise.all([start(), start()]) : start());
  await start();
  expect(await scoreOn(maker, await maker.end(open, { coins: [2] }))).toEqual([3, 1]);
});

test('a challenge and its result show the score, with the series beside it once they differ', async () => {
  const world = await startWorld();
  const { fox, owl } = world;
  const maker = new MatchMaker(world);
  for (const pair of [
    [fox, owl],
    [fox, owl],
  ])
    await maker.win(pair, { serverId: NO_SERVER });
  const { table, message } = await challenge(world, owl, fox);
  expect(message.content).toContain('All time: Fox **2** · Owl **0**\n');
  await tap(table, fox, message, 'Accept');
  const result = await finish(table, [2, 0]);
  expect(result.content).toContain('All time: Fox **2** · Owl **1**\n');
  await table.press(fox, result, 'Rematch');
  expect((await follow(table)).content).toContain('All time: Fox **2** · Owl **1** (series 0–1)');
});

test.each(['en', 'hu'])(
  'in %s the line fits a phone with long names, and more people keep their series',
  async (language) => {
    const words = wordsFor(language);
    const maker = await openMatchMaker();
    const users = [FOX, OWL].map((user) => ({ ...user, name: 'W'.repeat(32) }));
    const series = { id: 'first', played: 7, wins: { red: 4, blue: 3 }, computerWins: 0 };
    const duel = { ...(await maker.begin(users)), series };
    const lines = [28, 8888].map((wins) => scoreLine(words, duel, { red: wins, blue: wins }));
    expect(lines).toEqual([expect.stringMatching(/28.*28.*4–3/), expect.stringMatching(/8888.*8888/)]);
    expect(lines.filter((line) => !fitsLine(line, { words }))).toEqual([]);
    const ofThree = { ...(await maker.begin([FOX, OWL, NEWT])), series };
    expect(scoreLine(words, ofThree, null)).toMatch(
      /^(Series|Állás): Fox \*\*4\*\* · Owl \*\*3\*\* · Newt \*\*0/,
    );
  },
);
