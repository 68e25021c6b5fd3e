import { expect, test } from 'vitest';
import { DAY } from '../../src/clock.ts';
import { COMMANDS, emptyRig, many, rig } from './rig.ts';

test('commands come back with defaults added, and with translations only on request', async () => {
  const { client, call, discord } = await rig();
  const path = `/applications/${client.application.id}/commands`;
  const [plain] = (await call('GET', path)).body;
  expect(plain).toMatchObject({
    type: 1,
    nsfw: false,
    dm_permission: true,
    default_member_permissions: null,
  });
  expect(plain).not.toHaveProperty('description_localizations');
  expect(plain.options[0].options[0]).not.toHaveProperty('required');
  const [full] = (await call('GET', `${path}?with_localizations=true`)).body;
  expect(full).toMatchObject({ description_localizations: { hu: 'Bemutató' }, name_localizations: null });
  expect((await client.application.commands.fetch({ withLocalizations: true })).first().equals(full)).toBe(
    true,
  );

  await client.application.commands.set(COMMANDS);
  expect(discord.commands()).toEqual([full]);
  await client.application.commands.set([{ ...COMMANDS[0], description: 'New' }]);
  expect(discord.commands()[0].id).toBe(full.id);
  expect(discord.commands()[0].version).not.toBe(full.version);
});

const part = (name, more = {}) => ({ name, description: 'd', ...more });
const text = (name, more = {}) => part(name, { type: 3, ...more });
const sub = (name, options = []) => part(name, { type: 1, options });
const group = (name, options) => part(name, { type: 2, options });
const having = (...options) => [part('a', { options })];
const choices = (count, value = 'v') => many(count, (n) => ({ name: `c${n}`, value }));

const BAD = [
  ...['Big', 'a b', '', 'x'.repeat(33)].map((name) => ['0.name', [part(name)]]),
  ['0.description', [part('a', { description: 'x'.repeat(101) })]],
  ['0.name_localizations.en', [part('a', { name_localizations: { en: 'a' } })]],
  ['0.name_localizations.hu', [part('a', { name_localizations: { hu: 'Új' } })]],
  ['0.contexts.0', [part('a', { contexts: [3] })]],
  ['0.colour', [part('a', { colour: 1 })]],
  ['1', [part('a'), part('a')]],
  ['0.options', having(...many(26, (n) => text(`o${n}`)))],
  ['0.options', having(sub('s'), text('t'))],
  ['0.options.1', having(text('a'), text('b', { required: true }))],
  ['0.options.1.name', having(text('a'), text('a'))],
  ['0.options.1.name', having(text('a'), text('b', { name_localizations: { hu: 'a' } }))],
  ['0.options.0.choices', having(text('a', { choices: choices(26) }))],
  ['0.options.0.choices.0.value', having(text('a', { choices: choices(1, 'x'.repeat(101)) }))],
  ['0.options.0.autocomplete', having(text('a', { autocomplete: true }))],
  ['0.options.0.options.0.type', having(sub('s', [sub('t')]))],
  ['0.options.0.options.0.type', having(group('g', [group('h', [])]))],
  ['0', having(...many(4, (n) => text(`o${n}`, { choices: choices(25, 'x'.repeat(80)) })))],
];

async function registrar() {
  const base = await emptyRig();
  const put = async (body) =>
    (await base.call('PUT', `/applications/${base.discord.bot.id}/commands`, body)).body;
  return { ...base, put };
}

test('bad commands are refused, naming the field, and the old ones stay', async () => {
  const { put, discord } = await registrar();
  const good = await put(
    having(group('g', [sub('új', [text('a', { required: true }), text('b', { choices: choices(25) })])])),
  );
  for (const [path, body] of BAD) expect(await put(body), path).toHaveProperty(`errors.${path}._errors`);
  expect(discord.commands()).toEqual(good);
});

test('there are 100 commands at most, and 200 new ones a day', async () => {
  const { put, clock } = await registrar();
  const batch = (prefix, count = 100) => many(count, (n) => part(`${prefix}${n}`));
  expect((await put(batch('a', 101))).code).toBe(30032);
  for (const prefix of ['a', 'b', 'b']) expect(await put(batch(prefix))).toHaveLength(100);
  expect((await put(batch('c', 1))).code).toBe(30034);
  clock.advance(DAY);
  expect(await put(batch('c', 1))).toHaveLength(1);
});
