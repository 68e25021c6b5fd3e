import { expect, test } from 'vitest';
import { shownOn } from '../records/results.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const ALIAS = /Masked \w+ \d{3}/g;

/** Fox and Owl have played on the first server, which shares. Newt looks from another. */
async function setUp() {
  const world = await startWorld();
  const { standIn, fox, owl } = world;
  const maker = new MatchMaker(world);
  await maker.win([fox, owl]);
  await maker.coop([fox, owl], { strips: 3 });
  for (const user of [fox, owl]) await maker.solve(user, 1, 3);
  await maker.share(world.server.id, 'Den');
  const abroad = world.table(standIn.addChannel(standIn.addGuild()));
  await world.idle();
  const seenBy = (user, table, board = 'rating') =>
    table.command(user, 'leaderboard', { board, scope: 'all' });
  const seenAbroad = (board = undefined) => seenBy(world.newt, abroad, board);
  return { world, maker, abroad, seenBy, seenAbroad, fox: new Visitor(world, fox) };
}

test.each(['rating', 'wins', 'teams', 'daily'])(
  'other servers see aliases on the %s leaderboard',
  async (board) => {
    const { world, abroad, seenBy, seenAbroad } = await setUp();
    const shown = await seenAbroad(board);
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`Fox|Owl|${world.fox.id}|${world.owl.id}`));
    expect(shown.attachments[0].description).toMatch(ALIAS);
    const text = await new Visitor(world, world.newt, abroad).tap(shown, 'leaders-text');
    expect([text.content.match(ALIAS).length, /Fox|Owl/.test(text.content)]).toEqual([2, false]);
    expect(shownOn(await seenBy(world.newt, world.table(), board))).toContain('Fox');
  },
);

test('a yes shows one name in text and picture, and can be taken back', async () => {
  const { world, fox, seenBy, seenAbroad } = await setUp();
  const pictureOf = ({ attachments }) => world.standIn.attachment(attachments[0].id).data;
  const before = await seenAbroad();
  const [foxAlias, owlAlias] = shownOn(before).match(ALIAS);

  const question = await fox.tap(
    await fox.tap(await seenBy(world.fox, fox.table), 'leaders-about'),
    'own-name',
  );
  expect(question.content).toContain(foxAlias);
  const agreed = await fox.tap(question, 'own-name-share');
  await world.restart();
  const named = await seenAbroad();
  expect([shownOn(named).includes('Fox (Den)'), shownOn(named).match(ALIAS)]).toEqual([true, [owlAlias]]);
  expect(pictureOf(named).equals(pictureOf(before))).toBe(false);

  await fox.tap(agreed, 'own-name-share');
  const after = await seenAbroad();
  expect(shownOn(after)).toBe(shownOn(before));
  expect(pictureOf(after).equals(pictureOf(before))).toBe(true);
});

test('the picture is the same whatever the hidden name is', async () => {
  const { world, seenAbroad } = await setUp();
  const picture = async () => world.standIn.attachment((await seenAbroad()).attachments[0].id).data;
  const before = await picture();
  await world.services.records.noteName(world.server.id, { userId: world.fox.id, name: 'Vixen' });
  expect((await picture()).equals(before)).toBe(true);
});

test('the choice is among the preferences, and goes with forget-me', async () => {
  const { world, maker, fox, seenAbroad } = await setUp();
  const preferences = await fox.tap(await fox.command('me'), 'me-preferences');
  await fox.tap(await fox.tap(preferences, 'own-name'), 'own-name-share');
  expect(shownOn(await seenAbroad())).toContain('Fox');

  await fox.tap(await fox.command('forget-me'), 'yes-forget');
  await maker.coop([world.fox], { strips: 5 });
  expect(shownOn(await seenAbroad('teams'))).not.toContain('Fox');
});

test('asking on another server does not give away your own alias there', async () => {
  const { world, abroad, seenBy } = await setUp();
  const shown = await seenBy(world.fox, abroad);
  expect(shownOn(shown)).not.toMatch(/📍|Fox/);
  expect((await abroad.ask(world.fox, shown, 'My rank')).content).toMatch(/📍 Fox is \*\*#1\*\*/);
});
