import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/platform/clock.ts';
import { RANKED_SETTLED_AFTER as SETTLED } from '../../src/records/ranked/rating.ts';
import { endOf, seasonAt } from '../../src/records/ranked/seasons/rules.ts';
import { begin, newPlayer } from '../ranked/players.ts';
import { buttonsOf } from '../support/table.ts';
import { buttonWith } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { lastSeason, placeAt, plantGames, plantNearPromotion } from './support.ts';

async function twoPlayers() {
  const world = await startWorld();
  return { world, fox: newPlayer(world, { name: 'Fox' }), owl: newPlayer(world, { name: 'Owl' }) };
}

const altOf = (message) => message.attachments[0]?.description;

test('the first screen and the result tell the league, and a promotion is cheered to its winner alone', async () => {
  const { world, fox, owl } = await twoPlayers();
  const ends = `The season ends <t:${endOf(seasonAt(world.clock.now())) / 1000}:R>.`;
  expect((await fox.command('play')).content).toContain(
    `${SETTLED} more games place you in a league. ${ends}`,
  );

  await plantNearPromotion(world, fox.user);
  await plantGames(world, owl.user, 1100, 'LW');
  const start = await fox.command('play');
  expect(start.content).toMatch(/🚩 Camp League, \d+ points? from the Dungeon League\./);
  expect((await fox.tap(start, 'ranked-season')).content).toContain(
    'Dungeon League, from 1100\n**🚩 Camp League** 📍',
  );

  await begin(fox, owl);
  const lost = await owl.resign();
  expect(lost.content).toContain(`${SETTLED - 3} more games settle it, and place you in a league. ${ends}`);
  expect(lost.content).not.toContain('🎉');
  expect(fox.board.content).toMatch(
    /🎉 \*\*Promoted to the 🕯️ Dungeon League!\*\*\n.* from the Frog League\./,
  );
});

test('the closing picture comes once, at the next /booty play, and can be seen again', async () => {
  const { world, fox, owl } = await twoPlayers();
  await plantGames(world, fox.user, 1000, 'WL', lastSeason(world) - 40 * DAY);
  await placeAt(world, fox.user, 1380, lastSeason(world));
  await placeAt(world, owl.user, 1950, lastSeason(world));

  const closing = await fox.command('play');
  expect(closing.content).toContain('You closed in the **🪷 Frog League**. Your pawn wears its water lily');
  expect(altOf(closing)).toMatch(/Place 2 of 2, .* Games won: \d+ of \d\d/);
  expect(altOf(closing)).toMatch(/best: 1\. Masked \w+ \d{3}, \d+; 2\. Fox, \d+\.$/);
  expect(JSON.stringify(closing)).not.toContain(owl.user.id);
  const start = await fox.tap(closing, 'ranked-start');
  expect([start.attachments, (await fox.command('play')).attachments]).toEqual([[], []]);

  const again = await fox.tap(await fox.tap(await fox.command('play'), 'ranked-season'), 'ranked-closing');
  expect(altOf(again)).toBe(altOf(closing));
  const earlier = await fox.tap(again, 'ranked-closing');
  expect(earlier.content).toContain('too few games for a league');
  expect(altOf(earlier)).toMatch(/not placed, .* Games won: 1 of 2\.$/);
  expect([fox.table.messages(), owl.messages]).toEqual([[], []]);
});

test('Share posts it once in ten minutes, and a forgotten person has nothing to share', async () => {
  const { world, fox } = await twoPlayers();
  await placeAt(world, fox.user, 1400, lastSeason(world));
  const closing = await fox.command('play');
  await fox.tap(closing, 'ranked-share');
  expect((await fox.tap(closing, 'ranked-share')).content).toContain('less than 10 minutes ago');
  const [shared, ...more] = fox.table.messages();
  expect(more).toEqual([]);
  expect(shared.content).toMatch(/^Fox closed the season of \w+ \d{4} in the \*\*🪷 Frog League\*\*\.$/);
  expect(altOf(shared)).toBe(altOf(closing));

  world.clock.advance(10 * MINUTE);
  await world.services.accounts.forget(fox.user.id);
  const after = await fox.tap(closing, 'ranked-share');
  expect(after.content).toContain(`${SETTLED} more games place you`);
  expect(buttonWith(after, 'ranked-closing')).toBeUndefined();
  expect(fox.table.messages()).toHaveLength(1);
});

test("the leaderboard tells its viewer's league, but no channel that of somebody under an alias", async () => {
  const { world, fox } = await twoPlayers();
  await placeAt(world, fox.user, 1400);
  const posted = await fox.command('leaderboard', { board: 'ranked' });
  expect(posted.content).toContain('-# The season ends');
  expect(
    (await fox.click(posted, buttonsOf(posted).find(({ label }) => label === 'My rank').custom_id)).content,
  ).toMatch(/Frog League, \d+ points from the Thief League\. The season ends/);
  await world.services.records.sharedNames.setShared(fox.user.id, true);
  expect((await fox.command('leaderboard', { board: 'ranked' })).content).toMatch(
    /📍.*Fox.*\n-# 🪷 Frog League/,
  );
});

test('Help says whose mark is which', async () => {
  const { world, fox, owl } = await twoPlayers();
  await placeAt(world, fox.user, 1400, lastSeason(world));
  await placeAt(world, owl.user, 1400);
  await fox.command('play');
  await begin(fox, owl);
  expect((await owl.tap(owl.board, 'help')).content).toContain('just for show: Fox 🪷 Frog League.');
});

test('only somebody who goes by an alias is warned that a shared picture can give it away', async () => {
  const { world, fox, owl } = await twoPlayers();
  for (const { user } of [fox, owl]) await placeAt(world, user, 1480, lastSeason(world));
  await world.services.records.sharedNames.setShared(owl.user.id, true);
  expect((await fox.command('play')).content).toContain('give your alias away');
  expect((await owl.command('play')).content).toMatch(/wears its water lily until \S+$/);
});
