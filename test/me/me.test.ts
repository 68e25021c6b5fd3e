import { expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/clock.ts';
import { AT_PAR, setUp } from '../daily/set-up.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

const linksIn = ({ content }) =>
  [...content.matchAll(/\]\(https:\/\/discord\.com\/channels\/([\d/]+)\)/g)].map(([, path]) => path);
const pathOf = async (table) => `${(await table.stored()).serverId}/${table.channel.id}`;

test('my turns come first, the soonest deadline on any server at the top, each with a link to its channel', async () => {
  const world = await startWorld();
  const { fox, standIn } = world;
  const odd = standIn.addUser({ name: '[a](b) <@1>' });
  const lobby = world.table();
  await lobby.lobby([odd, fox]);
  const relaxed = await world.table().begin([fox], { pace: 'relaxed' });
  await relaxed.turn();
  world.clock.advance(MINUTE);
  const live = await world.table(standIn.addChannel(standIn.addGuild())).begin([fox]);
  await live.turn();

  const page = await lobby.command(fox, 'me');
  expect(page.privateTo).toBe(fox.id);
  expect(buttonsOf(page)[0].url).toBe(`https://discord.com/channels/${await pathOf(live)}`);
  expect(linksIn(page)).toEqual(await Promise.all([live, relaxed, lobby].map(pathOf)));
  expect(page.content).toMatch(
    /Waiting for you \(2\).*\n.*\n-# Your turn ends <t:\d+:R> · other server\n[\s\S]*other matches \(1\)/,
  );
  expect(page.content).toContain('\\[a\\]\\(b\\) \\<@\u200b1\\>');

  await live.leave(fox);
  await lobby.press(fox, page, 'Refresh');
  await world.idle();
  expect(linksIn(lobby.reread(page, fox))).toEqual(await Promise.all([relaxed, lobby].map(pathOf)));
});

test('a challenge waits for its opponent, and is listed for both until it is answered', async () => {
  const world = await startWorld();
  const { fox, owl } = world;
  const table = world.table();
  const challenge = await table.lobby([fox], { opponent: owl.id });
  expect((await table.command(owl, 'me')).content).toMatch(
    /Waiting for you \(1\).*\n.* · Fox\n-# Invitation ends <t:/,
  );
  expect((await table.command(fox, 'me')).content).toMatch(
    /Your matches \(1\).*\n.*\n-# Waiting for an answer/,
  );
  await table.press(owl, challenge, 'Decline');
  await world.idle();
  expect(linksIn(await table.command(owl, 'me'))).toEqual([]);
});

test("a newcomer is invited to play, and the page follows today's puzzle without opening it", async () => {
  const { world, table, play } = await setUp();
  const me = () => table.command(world.fox, 'me');
  const first = await me();
  expect(first.content).toMatch(/The dungeon is waiting[\s\S]*Today's puzzle is waiting/);
  expect(labelsOf(first)).toContain('Play a sprint');
  expect(await world.store.read((db) => db.selectFrom('daily_attempts').selectAll().execute())).toEqual([]);
  const board = await play(await table.ask(world.fox, first, "Today's puzzle"), '1:s');
  expect((await me()).content).toContain('You have begun');
  await play(board, AT_PAR.replace('1:s ', ''));
  expect((await me()).content).toMatch(/solved at par[\s\S]*Streak: 1 \(best 1\)\n-# It ends <t:/);
});

test('preferences are changed in place, outlast a restart, and are forgotten', async () => {
  const { world, table, tap } = await setUp();
  const { fox } = world;
  async function choose(message, id, value) {
    await world.standIn.click(fox, message, id, [value]);
    await world.idle();
    return table.reread(message, fox);
  }
  let page = await table.command(fox, 'me');
  for (const label of ['Preferences', 'Turn pings off', 'Leave pushes to the computer', 'Time zone'])
    page = await tap(page, label);
  page = await choose(page, 'me-zone-region', 'north-america');
  page = await choose(page, 'me-zone-pick', 'America/Los_Angeles');
  expect(page.content).toContain('Los Angeles (04:00)');
  await world.restart();
  const again = await tap(await tap(page, 'My matches'), 'Preferences');
  expect(again.content).toBe(page.content);
  expect(labelsOf(again)).toContain('Turn pings on');
  expect(labelsOf(again)).not.toContain('Leave pushes to the computer');

  const { accounts } = world.services;
  await accounts.forget(fox.id);
  expect(await accounts.preferences(fox.id)).toEqual({ pings: true, leavesPushes: false, timeZone: null });
});

test('help has clickable commands once their id is known, and leads to the privacy text', async () => {
  const world = await startWorld();
  const table = world.table();
  const help = await table.command(world.fox, 'help');
  const applicationId = world.requests.map(({ path }) => /applications\/(\d+)/.exec(path)?.[1]).find(Boolean);
  const registered = await fetch(`${world.standIn.apiUrl}/v10/applications/${applicationId}/commands`, {
    headers: { authorization: 'Bot test' },
  });
  const [{ id }] = await registered.json();
  async function commandsFor(user, label = 'Commands') {
    const first = await table.command(user, 'help');
    await table.press(user, first, label);
    return table.reread(first, user).content;
  }
  expect(help.content).toContain(`</booty new:${id}>`);
  expect(await commandsFor(world.fox)).not.toContain('booty settings');
  expect(await commandsFor(world.moderator)).toContain(`</booty settings:${id}>`);
  const hungarian = world.standIn.addUser({ name: 'Róka', locale: 'hu' });
  expect(await commandsFor(hungarian, 'Parancsok')).toContain(`</booty daily:${id}> a mai fejtörő`);
  expect((await table.ask(world.fox, help, 'Privacy')).content).toContain('Your data');

  const me = await table.command(world.fox, 'me');
  await world.restart();
  expect((await table.ask(world.fox, me, 'Help')).content).toContain('`/booty new`');
});

test("help links to the host's privacy policy", async () => {
  const privacyUrl = 'https://example.com/privacy';
  const world = await startWorld({ links: { privacyUrl } });
  expect(buttonsOf(await world.table().command(world.fox, 'help')).at(-1).url).toBe(privacyUrl);
});
