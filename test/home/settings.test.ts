import { expect, test } from 'vitest';
import { buttonsOf, labelsOf } from '../support/table.ts';
import { homeWorld } from './home-world.ts';

test('the permissions of the chosen channel are checked, and all that are missing are named', async () => {
  const { standIn, world, home, office, setHome, tap, stored, posts } = await homeWorld();
  standIn.denyPermissions(office.channel, ['ReadMessageHistory']);
  standIn.denyPermissions(home.channel, ['SendMessages', 'CreatePublicThreads']);
  await world.idle();
  const refusal = await setHome();
  expect(refusal.content).toMatch(
    /cannot be my home yet.*\*\*Send Messages\*\*.*\*\*Create Public Threads\*\*/s,
  );
  expect(refusal.content).not.toContain('History');
  expect((await stored()).channelId).toBeNull();

  standIn.denyPermissions(home.channel, ['AttachFiles']);
  await world.idle();
  expect((await tap(refusal, 'home-retry')).content).toMatch(/\*\*Attach Files\*\*.*without pictures/s);
  expect(posts()).toEqual(['standing']);
});

test('only a text or announcement channel can be a home', async () => {
  const { standIn, server, world, home, settings, stored } = await homeWorld();
  const others = ['voice', 'forum', 'category'].map((kind) => standIn.addChannel(server, { kind }));
  const [thread, news] = [
    standIn.addThread(home.channel),
    standIn.addChannel(server, { kind: 'announcement' }),
  ];
  await world.idle();
  for (const { id } of [...others, thread])
    expect((await settings({ home: id })).content).toContain('a text or announcement channel');
  expect((await stored()).channelId).toBeNull();
  await settings({ home: news.id });
  expect((await stored()).channelId).toBe(news.id);
});

test('a server with only the commands is told to invite the bot', async () => {
  const { standIn, world, manager } = await homeWorld();
  const table = world.table(standIn.addChannel(standIn.addGuild({ commandsOnly: true })));
  expect((await table.command(manager, 'settings', { home: table.channel.id })).content).toContain(
    'first invite me',
  );
});

test('nobody but a manager can change the home', async () => {
  const { standIn, home, office, fox, setHome, stored } = await homeWorld();
  expect((await office.command(fox, 'settings', { home: home.channel.id })).content).toContain(
    'Manage Server',
  );
  expect((await stored()).channelId).toBeNull();
  await setHome();
  const click = await standIn.clickPlanted(fox, home.messages()[0], 'home-remove');
  expect((await click.reply()).content).toContain('Manage Server');
  expect((await stored()).channelId).toBe(home.channel.id);
});

test('a manager sets up a home with taps alone', async () => {
  const { home, settings, tap, stored } = await homeWorld();
  let screen = await tap(await tap(await settings(), 'home'), 'home-channel', home.channel.id);
  screen = await tap(await tap(screen, 'home-part:heist'), 'home-time');
  screen = await tap(await tap(screen, 'home-region', 'north-america'), 'home-zone', 'America/Los_Angeles');
  screen = await tap(screen, 'home-hour', '15');
  expect(screen.content).toContain('the puzzle changes at 16:00, soon after');
  screen = await tap(screen, 'home-hour', '9');
  expect(screen.content).toContain('09:00 (Los Angeles)');
  expect(screen.content).toContain(`<t:${Date.UTC(2030, 0, 15, 17) / 1000}:R>`);
  expect(await stored()).toMatchObject({ channelId: home.channel.id, hour: 9, off: ['heist'] });
  expect((await settings()).content).toContain(`**Home:** <#${home.channel.id}>`);
});

test('where matches are not allowed there is no heist, and one tap allows them', async () => {
  const { home, office, settings, setHome, tap, goTo, posts } = await homeWorld({ off: ['standing'] });
  await settings({ allow: office.channel.id });
  const screen = await setHome();
  expect(screen.content).toContain('Matches are not allowed there');
  await goTo(1);
  expect(posts()).toEqual(['daily']);
  expect(labelsOf(await tap(await setHome(), 'home-allow'))).not.toContain('Allow matches');
  expect((await settings()).content).toContain(`<#${office.channel.id}> and <#${home.channel.id}>`);
});

test('there is one standing message, which follows the switch, the language and the channel', async () => {
  const { world, home, office, settings, setHome, tap, posts } = await homeWorld();
  await setHome();
  const [english] = home.messages();
  await world.restart();
  let screen = await setHome();
  expect(home.messages()).toEqual([english]);

  await settings({ language: 'hu' });
  expect(home.messages().map(({ id }) => id)).toEqual([english.id]);
  expect(home.messages()[0].content).not.toBe(english.content);

  screen = await tap(screen, 'home-part:standing');
  expect(posts()).toEqual([]);
  screen = await tap(screen, 'home-part:standing');
  expect(posts()).toEqual(['standing']);
  screen = await tap(screen, 'home-channel', office.channel.id);
  expect([posts(), posts(office)]).toEqual([[], ['standing']]);
  screen = await tap(screen, 'home-remove');
  expect(posts(office)).toEqual([]);
  expect(buttonsOf(screen)).toHaveLength(1);
});

test('a standing message that cannot be edited is replaced', async () => {
  const { standIn, home, settings, setHome, goTo, posts } = await homeWorld();
  await setHome();
  const [english] = home.messages();
  standIn.faults.add({ method: 'PATCH', path: /^\/channels/, status: 400, code: 50083 });
  await goTo(0, 15);
  await settings({ language: 'hu' });
  expect(posts()).toEqual(['standing']);
  expect(home.messages()[0].content).not.toBe(english.content);
});

test('a deleted standing message comes back with the next post', async () => {
  const { standIn, home, setHome, goTo, settle, posts } = await homeWorld({ off: ['heist'] });
  await setHome();
  standIn.deleteMessage(home.messages()[0]);
  await settle();
  expect(posts()).toEqual([]);
  await goTo(1);
  expect(posts().toSorted()).toEqual(['daily', 'standing']);
});

test('reset removes the home, and leaves no job', async () => {
  const { settings, setHome, goTo, posts, jobs } = await homeWorld();
  await setHome();
  expect((await settings({ reset: true })).content).toContain('**Home:** none');
  await goTo(1);
  expect([posts(), await jobs()]).toEqual([[], []]);
});
