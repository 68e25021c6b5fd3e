import { expect, test } from 'vitest';
import { beginForgetting } from '../../src/accounts/forget.ts';
import { weekOf } from '../../src/matches/heists/week.ts';
import { rebuildRecords } from '../../src/records/rebuild.ts';
import { resultText } from '../records/results.ts';
import { derivedRows, FOX, NEWT, OWL, openMatchMaker } from '../support/match-maker.ts';
import { playPlannedRun } from './planned-run.ts';

test('a won run credits its plans and its key decision, in the result, the stats and a rebuild', async () => {
  const maker = await openMatchMaker();
  const match = await playPlannedRun(maker, [FOX, OWL]);
  const text = await resultText(maker, match);
  const [, author] = text.match(/\*\*Key decision:\*\* .+ in round \d+, planned by (\w+)/);
  const [, chance, otherChance] = text.match(/about (\d+)%, against (\d+)% with/);
  expect(Number(chance)).toBeGreaterThan(Number(otherChance));
  expect(text).toMatch(/2 voters earned \*\*Mastermind\*\*/);

  const [fox, owl] = [Math.ceil, Math.floor].map((round) => round(match.run.proposed / 2));
  expect(text).toContain(`**Plans played:** Fox (${fox}) and Owl (${owl}).`);
  const stats = await maker.records.stats(maker.serverId, FOX.id);
  expect(stats.proposals).toEqual({ posted: fox, played: fox, decisive: Number(author === 'Fox') });
  expect((await maker.records.stats(maker.serverId, author.toLowerCase())).proposals.decisive).toBe(1);
  expect(stats.achievements).toEqual(['crew-member', 'planner', 'mastermind']);

  const rows = await derivedRows(maker.store);
  await rebuildRecords(maker.store);
  expect(await derivedRows(maker.store)).toEqual(rows);

  await maker.store.write((db) => beginForgetting(db, maker.matches, author.toLowerCase(), 'alias'));
  expect(await resultText(maker, match)).not.toContain(author);
  await rebuildRecords(maker.store);
  expect(await maker.records.achievements(author.toLowerCase())).toEqual([]);
});

test('the heist of the week keeps its move secret, and announces only what is new', async () => {
  const maker = await openMatchMaker();
  await playPlannedRun(maker, [FOX, OWL]);
  maker.clock.advance(1);
  const match = await playPlannedRun(maker, [FOX], { week: weekOf(maker.clock.now()) });
  const text = await resultText(maker, match);
  expect(text).toMatch(/\*\*Key decision:\*\* in round \d+, planned by Fox\n.*with another choice/);
  expect(text).toContain('Fox earned **Safecracker**');
  maker.clock.advance(1);
  expect(await resultText(maker, await playPlannedRun(maker, [FOX]))).not.toContain('earned');
});

test('a lost run names its costliest decision, and nobody for it', async () => {
  const maker = await openMatchMaker();
  const text = await resultText(maker, await playPlannedRun(maker, [NEWT], { isCareless: true }));
  expect(text).toMatch(/\*\*Costliest decision:\*\* .+ in round \d+\n/);
  expect(await maker.records.achievements(NEWT.id)).toEqual(['planner']);
  expect((await maker.records.stats(maker.serverId, NEWT.id)).proposals.decisive).toBe(0);
});
