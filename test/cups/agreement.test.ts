import { expect, test } from 'vitest';
import { podiumView } from '../../src/bot/features/cups/message-view.ts';
import { statusLine } from '../../src/bot/features/cups/text.ts';
import { resultView } from '../../src/bot/features/play/result/view.ts';
import { pastMatchView } from '../../src/bot/features/records/history.ts';
import { outcomeText } from '../../src/bot/messages/record-texts.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { championOf, finalOf, peopleAt, placedAt } from '../../src/community/cups/cup.ts';
import { standingsOf } from '../../src/community/cups/rules/standings.ts';
import { openMatchMaker } from '../support/match-maker.ts';
import { RoughCup } from './rough-cup.ts';

const SEEDS = 37;
const words = wordsFor('en-US');
const namesIn = (text) => text.match(/Vole\d+x\d/g) ?? [];
const POINTS = { 4: [7, 5, 3, 1], 3: [7, 4, 1], 2: [7, 1] };

/** Checks one table's result message, history, ratings and achievements against what its people did. */
async function checkTable(maker, cup, rough, { match, deserving, removed }, seen) {
  const { records } = maker;
  const table = cup.rounds[match.cup.round].tables[match.cup.table];
  const { content } = await resultView(maker, match, words);
  const [headline, ...lines] = content.split('\n');
  const changes = await records.ratingChanges(match.id);
  const people = match.people.map(({ userId }) => userId);
  const history = (userId) => outcomeText(words, match, userId);
  const winners = people.filter(
    (userId) => history(userId) === words('history-outcome.won', { round: match.game.position.round }),
  );
  seen.add(match.stopReason ?? (match.cup.isTakenOver ? 'taken-over' : 'finished'));

  expect(namesIn(headline)).toEqual(winners);
  for (const userId of people) {
    const wonHere = (await records.achievements(userId, match.id)).includes('first-win');
    if (wonHere) expect(winners).toEqual([userId]);
    if (match.basis.isWalkover) expect([wonHere, changes]).toEqual([false, []]);
    else if (winners.includes(userId)) expect(await records.achievements(userId)).toContain('first-win');
  }
  for (const { userId, gain } of changes) {
    seen.add('rated');
    if (!deserving.includes(userId)) expect(gain).toBeLessThanOrEqual(0);
    if (winners.includes(userId)) expect(gain).toBeGreaterThanOrEqual(0);
    expect(removed).not.toContain(userId);
  }
  for (const userId of removed) expect(history(userId)).toBe('removed from the cup');

  const why = { settled: 'settled', replayed: 'played again', 'cup-called-off': 'called off' }[
    match.stopReason
  ];
  if (why) expect([lines[0], changes, winners]).toEqual([expect.stringContaining(why), [], []]);
  if (table.matchId !== match.id || !table.result) return;

  const placed = placedAt(table);
  expect(placed.toSorted()).toEqual(deserving.toSorted());
  expect(lines.filter((line) => /^\d\\\./.test(line)).flatMap(namesIn)).toEqual(placed);
  expect(table.result.scores.map(({ points }) => points)).toEqual(
    POINTS[people.length].map((points, place) => (place < placed.length ? points : 0)),
  );
  if (table.result.by === 'moderator') return expect(placed).toEqual(rough.settled.get(match.id));
  if (winners.length > 0) expect(placed[0]).toBe(winners[0]);
  // A computer won, and the message says why it is not first.
  else if (match.status === 'finished') expect(content).toContain('A computer takes no place');
  const listed = pastMatchView(words, 1, match, { userId: null, page: 1 });
  expect(namesIn(listed.content)).toEqual(table.result.scores.map(({ userId }) => userId));
}

/** Checks the champion, the reason given, the podium and the honours against the tables. */
async function checkEnd({ records }, cup, seen) {
  const final = finalOf(cup);
  const champion = championOf(cup);
  const standings = standingsOf(cup);
  const tables = cup.rounds.flatMap((round) => round.tables);
  const players = standings.filter(({ userId }) => tables.some((table) => placedAt(table).includes(userId)));
  const hadRival = tables.some(({ result }) =>
    result?.scores.some((score) => score.wasRival && players.every(({ userId }) => userId !== score.userId)),
  );
  const stayers = standings.filter(({ status }) => status === 'in');
  const end = cup.podium?.wonBy ?? cup.callOffReason;
  seen.add(`${cup.status} ${end}`);
  const isTrue = {
    'finished play': () => final.result.by === 'play' && champion === placedAt(final)[0],
    'finished moderator': () => final.result.by === 'moderator' && champion === placedAt(final)[0],
    'finished no-final': () => !final && champion === standings[0].userId && stayers.includes(standings[0]),
    'called-off no-final': () => !final,
    'called-off no-rival': () => players.length + Number(hadRival) < 2,
    'called-off final-missed': () => placedAt(final).length === 0,
    'called-off moderator': () => !final?.result,
  };
  expect(isTrue[`${cup.status} ${end}`](), end).toBe(true);

  const medalists = !champion
    ? []
    : (final ? placedAt(final) : players.map(({ userId }) => userId)).slice(0, 3);
  expect(namesIn(statusLine(words, cup))).toEqual(medalists.slice(0, 1));
  if (cup.podium) expect(namesIn(podiumView(words, cup, cup.podium, null).content)).toEqual(medalists);
  expect((await records.hallOfFame(cup.serverId)).famous.map(({ userId }) => userId)).toEqual(
    medalists.slice(0, 1),
  );
  for (const { userId } of cup.entrants) {
    const { titles = 0, podiums = 0 } = (await records.stats(cup.serverId, userId))?.cups ?? {};
    expect([titles, podiums]).toEqual([Number(userId === champion), Number(medalists.includes(userId))]);
  }
  for (const [index, round] of cup.system === 'knockout' ? cup.rounds.slice(1).entries() : [])
    expect(cup.rounds[index].tables.flatMap((table) => placedAt(table).slice(0, 2))).toEqual(
      expect.arrayContaining(round.tables.flatMap(peopleAt)),
    );
}

test('in cups where people leave, time out, are removed or never come, everything credits the same people', async () => {
  const maker = await openMatchMaker();
  await RoughCup.prepare(maker);
  const seen = new Set();
  for (let seed = 0; seed < SEEDS; seed++) {
    const rough = new RoughCup(maker, seed);
    const cup = await rough.playOut();
    try {
      for (const ended of await rough.matches()) await checkTable(maker, cup, rough, ended, seen);
      await checkEnd(maker, cup, seen);
    } catch (cause) {
      throw new Error(`Seed ${seed}`, { cause });
    }
  }
  // The seeds must reach all these ends, or the checks above prove little.
  const ofTables = ['finished', 'taken-over', 'claimed', 'settled', 'replayed', 'cup-called-off', 'rated'];
  const titles = ['play', 'moderator', 'no-final'].map((end) => `finished ${end}`);
  const noTitles = ['final-missed', 'moderator', 'no-final', 'no-rival'].map((end) => `called-off ${end}`);
  expect([...seen]).toEqual(expect.arrayContaining([...ofTables, ...titles, ...noTitles]));
});
