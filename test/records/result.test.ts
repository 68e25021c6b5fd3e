import { expect, test } from 'vitest';
import { FOX, OWL, openMatchMaker } from '../support/match-maker.ts';
import { resultText, winSprint } from './results.ts';

test('a rating that an early end left alone is not shown, as stats show none', async () => {
  const maker = await openMatchMaker();
  const endEarly = async (coins) =>
    resultText(maker, await maker.end(await maker.begin([FOX, OWL]), { coins, stopReason: 'agreed' }));
  expect(await endEarly([])).toMatch(/no coins\n-# Ended early: no rating changed\.$/);
  expect((await maker.records.stats('home', FOX.id)).rating).toBeNull();
  expect(await endEarly([1])).toMatch(
    /Fox\*\*: 1 coin banked\n.*Owl.*\n-# Provisional rating \*\*895\*\*, down 105\n/,
  );
});

test('a draw that was played out is shown its ratings, and so is whoever the computer played for', async () => {
  const maker = await openMatchMaker();
  const drawn = await maker.end(await maker.begin([FOX, OWL]), { pile: [] });
  expect(await resultText(maker, drawn)).toMatch(
    /no player had a coin.*Fox[^\n]*\n-# Provisional rating \*\*1000\*\*, unchanged/s,
  );
  const substituted = await winSprint(maker, [FOX, OWL], { logged: 10, played: { fox: 4 } });
  expect(await resultText(maker, substituted)).toMatch(/Owl[^\n]*\n-# [^\n]*up 105\n.*No gain for Fox/s);
});

test('every line calls a player what the picture does, and a computer by its colour', async () => {
  const maker = await openMatchMaker();
  const match = await maker.end(await maker.begin([{ ...FOX, name: '𝓕𝓸𝔁' }, OWL], { seats: 4 }), {
    coins: [2],
  });
  const text = await resultText(maker, match);
  expect(text).toMatch(
    /Fox wins!\n2 coins banked, in round 20\.\n\*\*\S+ Fox\*\*: 2 coins banked.*Fox earned/s,
  );
  expect(text.match(/(Magpie|Sunny|Rush|Prudence)\*\* \(computer, normal\)/g)).toHaveLength(2);
  expect(text.match(/Magpie|Sunny|Rush|Prudence/g)).toHaveLength(2);
});

test('a co-op match with an undo past a roll stays off the team leaderboard, and says why', async () => {
  const maker = await openMatchMaker();
  const { id, game } = await maker.begin([FOX], { mode: 'coop' });
  await maker.change(id, (match) => ({ ...match, game: { ...game, peeked: true } }));
  const pawns = [null, null, null, null, game.position.pawns[4]];
  const match = await maker.end({ id }, { banked: [1, 1, 1, 1, 1], pawns, toMove: [], hindmost: null });
  expect(await resultText(maker, match)).toMatch(/The team wins.*An undo took back a roll/s);
  expect(await maker.standings('teams')).toEqual([]);
  expect((await maker.records.stats('home', FOX.id)).totals.coop_wins).toBe(1);
});
