import { expect, test } from 'vitest';
import { Http } from '../../src/bot/discord/http.ts';
import { deleteSomeOfServer } from '../../src/community/servers/queries/purge.ts';
import { forecastOf } from '../../src/community/servers/sets/forecast.ts';
import { MOST_SETS } from '../../src/community/servers/sets/server-sets.ts';
import { BUILT_IN_SET } from '../../src/engine/sets/set.ts';
import { BUILT_IN_FORECAST } from '../../src/matches/own-set.ts';
import { rowsOf } from '../support/rows.ts';
import { labelsOf } from '../support/table.ts';
import { buttonWith } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';
import { Author, STRIPS, SUNNY, setText } from './support.ts';

const valuesOf = ({ components }) => components.map(({ component }) => component.value);

test('the stated forecast of the built-in set is the real one', () => {
  expect(forecastOf(BUILT_IN_SET)).toEqual(BUILT_IN_FORECAST);
});

test('an attached file becomes a set with a picture and a forecast, and outlasts a restart', async () => {
  const world = await startWorld();
  const author = new Author(world);
  const text = `\ufeff${SUNNY.join('\r\n').toUpperCase()}`;
  const shown = await author.attach(Buffer.from(text, 'utf16le'), 'Sunny days.txt');

  expect(shown.privateTo).toBe(author.user.id);
  expect(shown.content).toContain('**Sunny days**\n-# 40 strips · die 0 1 1 1 2 2 · 2 coins win');
  expect(shown.content).toContain('Co-op: **100% won**');
  expect(shown.attachments).toMatchObject([
    { filename: 'strips.png', description: expect.stringContaining(SUNNY.join(' ')) },
  ]);

  await world.restart();
  const [{ id }] = await author.stored();
  const other = new Author(world, world.fox);
  const seen = await other.tap(await other.command('sets'), 'set-pick', [id]);
  expect(labelsOf(seen)).toEqual(['Free-for-all', 'Co-op', 'File', 'All sets']);
  const [file] = (await other.tap(seen, 'set-file')).attachments;
  expect(String(world.standIn.attachment(file.id).data)).toBe(
    `name: Sunny days\ndie: 0 1 1 1 2 2\ngoal: 2\n\n${SUNNY.join('\n')}\n`,
  );
});

test('a refused paste names its line, and comes back for correcting after a restart', async () => {
  const world = await startWorld();
  const author = new Author(world);
  const text = [...STRIPS.slice(0, 11), 'o..../.o...'].join('\n');
  const refusal = await author.paste({ name: 'Draft', text });
  expect(refusal.content).toContain('Line 12: The holes of');
  expect(await author.stored()).toEqual([]);

  await world.restart();
  const form = await author.openForm(refusal);
  expect(valuesOf(form)).toEqual(['Draft', text]);
  await author.send(refusal, form, { text: text.replace('o..../.o...', 'o....') });
  expect(await author.stored()).toMatchObject([{ name: 'Draft', strips: { length: 12 } }]);
  expect((await author.tap(refusal, 'set-form')).content).toContain('no longer kept');
});

test.each([
  ['too large', 'x'.repeat(70_000), 'at most 64 KiB'],
  ['a picture', Buffer.from([0x89, 0x50, 0, 0]), 'not a plain text file'],
  ['in a Windows code page', Buffer.from('.v\x85;.....', 'latin1'), 'CSV UTF-8'],
  ['a sheet with an error', 'Front;Back\n.....;#HIV!', 'Line 2: “\\#HIV!” is a spreadsheet'],
  ['too short for the long dungeon', STRIPS.slice(0, 9).join('\n'), 'Too few strips for the long dungeon'],
  ['full of markup', '@everyone **hi** <#1>', '“@\u200beveryone \\*\\*hi\\*\\* \\<'],
])('a file that is %s is refused by name', async (_, content, cause) => {
  const author = new Author(await startWorld());
  expect((await author.attach(content)).content).toContain(cause);
  expect(await author.stored()).toEqual([]);
});

test('a download that is longer than it was said to be, or missing, gives nothing', async () => {
  const world = await startWorld();
  const author = new Author(world);
  const [{ id, size }] = (await author.tap(await author.command('sets'), 'set-file')).attachments;
  const http = new Http(world.standIn.apiUrl);
  const urlOf = (fileId) => new URL(`/attachments/${fileId}/set.txt`, world.standIn.apiUrl).href;
  expect(await http.download(urlOf(id), size)).toHaveLength(size);
  expect(await http.download(urlOf(id), size - 1)).toBeNull();
  expect(await http.download(urlOf(1), size)).toBeNull();
  await http.close();
});

test('a set of the same name replaces the old one, which one tap brings back', async () => {
  const author = new Author(await startWorld());
  await author.attach(setText());
  const again = setText({ name: 'SUNNY', goal: 3 });
  await author.attach(again);
  const replaced = await author.attach(again);
  expect(await author.stored()).toMatchObject([{ name: 'SUNNY', goal: 3 }]);

  const { custom_id } = buttonWith(replaced, 'set-revert');
  const reverted = await author.click(replaced, custom_id);
  expect(await author.stored()).toMatchObject([{ name: 'Sunny', goal: 1 }]);
  expect((await author.clickPlanted(reverted, custom_id)).content).toContain('changed meanwhile');
  expect(await author.stored()).toMatchObject([{ goal: 1 }]);
});

test("editing can rename a set, but not to another's name", async () => {
  const author = new Author(await startWorld());
  await author.attach(setText({ name: 'Other' }));
  const shown = await author.attach(setText());
  const refusal = await author.send(shown, await author.openForm(shown), { name: 'other' });
  expect(refusal.content).toContain('Another set of this server has that name');
  await author.send(refusal, await author.openForm(refusal), { name: 'Renamed' });
  expect(await author.stored()).toMatchObject([
    { name: 'Other' },
    { name: 'Renamed', die: [1, 1, 2, 2, 3, 3], strips: SUNNY },
  ]);
});

test('deleting asks first, and spares a set that has changed since', async () => {
  const author = new Author(await startWorld());
  const question = await author.tap(await author.attach(setText()), 'set-delete');
  await author.attach(setText({ goal: 2 }));
  const spared = await author.tap(question, 'yes-set-delete');
  expect(await author.stored()).toHaveLength(1);
  const list = await author.tap(await author.tap(spared, 'set-delete'), 'yes-set-delete');
  expect(list.content).toContain('**Sunny** is deleted.');
  expect(await author.stored()).toEqual([]);
});

test('only a manager of this server changes its sets', async () => {
  const world = await startWorld();
  const author = new Author(world);
  const shown = await author.attach(setText());
  const form = await author.openForm(shown);
  const before = await author.stored();
  const [{ id }] = before;

  const other = new Author(world, world.fox);
  const list = await other.command('sets');
  const answers = [
    await other.attach(setText({ name: 'Mine' })),
    await other.send(shown, form, { name: 'Mine' }),
  ];
  for (const button of [`yes-set-delete:${id}:1`, `set-revert:${id}:1`, `set-form:set:${id}`])
    answers.push(await other.clickPlanted(list, button));
  for (const { content } of answers) expect(content).toContain('**Manage Server**');

  const elsewhere = new Author(
    world,
    world.moderator,
    world.table(world.standIn.addChannel(world.standIn.addGuild())),
  );
  await world.idle();
  expect(
    (await elsewhere.clickPlanted(await elsewhere.command('sets'), `yes-set-delete:${id}:1`)).content,
  ).toContain('has none yet');
  expect(await author.stored()).toEqual(before);
});

test('a server has a limit of sets, and they go with its other data', async () => {
  const world = await startWorld();
  const author = new Author(world);
  const small = (name) => setText({ name, strips: SUNNY.slice(0, 10) });
  for (let i = 0; i < MOST_SETS; i++) await author.attach(small(`Set ${i}`));
  expect((await author.attach(small('One more'))).content).toContain('A server can have 20 sets');
  expect((await author.attach(small('Set 3'))).attachments).toHaveLength(1);
  expect(await author.stored()).toHaveLength(MOST_SETS);

  for (let i = 0; i < 6; i++) await author.attach('nonsense');
  expect(await rowsOf(world, 'drafts')).toHaveLength(5);
  expect(JSON.stringify([await rowsOf(world, 'server_sets'), await rowsOf(world, 'drafts')])).not.toContain(
    author.user.id,
  );
  await world.store.write((db) => deleteSomeOfServer(db, world.server.id));
  expect([await rowsOf(world, 'server_sets'), await rowsOf(world, 'drafts')]).toEqual([[], []]);
});
