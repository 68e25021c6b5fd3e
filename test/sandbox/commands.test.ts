import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { COMMANDS, many } from './bodies.ts';
import { setUp, setUpWithBot } from './setup.ts';

test('commands come back with defaults added, and with translations only on request', async () => {
  const { client, call, standIn } = await setUpWithBot();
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
  expect(standIn.commands()).toEqual([full]);
  await client.application.commands.set([{ ...COMMANDS[0], description: 'New' }]);
  expect(standIn.commands()[0].id).toBe(full.id);
  expect(standIn.commands()[0].version).not.toBe(full.version);
});

const named = (name, more = {}) => ({ name, description: 'd', ...more });
const stringOption = (name, more = {}) => named(name, { type: 3, ...more });
const subcommand = (name, options = []) => named(name, { type: 1, options });
const group = (name, options) => named(name, { type: 2, options });
const commandWith = (...options) => [named('a', { options })];
const choices = (count, value = 'v') => many(count, (n) => ({ name: `c${n}`, value }));

const INVALID_COMMANDS = [
  ...['Big', 'a b', '', 'x'.repeat(33)].map((name) => ['0.name', [named(name)]]),
  ['0.description', [named('a', { description: 'x'.repeat(101) })]],
  ['0.name_localizations.en', [named('a', { name_localizations: { en: 'a' } })]],
  ['0.name_localizations.hu', [named('a', { name_localizations: { hu: 'Új' } })]],
  ['0.contexts.0', [named('a', { contexts: [3] })]],
  ['0.colour', [named('a', { colour: 1 })]],
  ['1', [named('a'), named('a')]],
  ['0.options', commandWith(...many(26, (n) => stringOption(`o${n}`)))],
  ['0.options', commandWith(subcommand('s'), stringOption('t'))],
  ['0.options.1', commandWith(stringOption('a'), stringOption('b', { required: true }))],
  ['0.options.1.name', commandWith(stringOption('a'), stringOption('a'))],
  [
    '0.options.1.name',
    commandWith(stringOption('a'), stringOption('b', { name_localizations: { hu: 'a' } })),
  ],
  ['0.options.0.choices', commandWith(stringOption('a', { choices: choices(26) }))],
  ['0.options.0.choices.0.value', commandWith(stringOption('a', { choices: choices(1, 'x'.repeat(101)) }))],
  [
    '0.options.0.autocomplete',
    commandWith(stringOption('a', { autocomplete: true, choices: [{ name: 'b', value: 'b' }] })),
  ],
  ['0.options.0.options.0.type', commandWith(subcommand('s', [subcommand('t')]))],
  ['0.options.0.options.0.type', commandWith(group('g', [group('h', [])]))],
  ['0', commandWith(...many(4, (n) => stringOption(`o${n}`, { choices: choices(25, 'x'.repeat(80)) })))],
];

async function setUpWithPut() {
  const base = await setUp();
  const put = async (body) =>
    (await base.call('PUT', `/applications/${base.standIn.bot.id}/commands`, body)).body;
  return { ...base, put };
}

test('bad commands are refused, naming the field, and the old ones stay', async () => {
  const { put, standIn } = await setUpWithPut();
  const good = await put(
    commandWith(
      group('g', [
        subcommand('új', [
          stringOption('a', { required: true }),
          stringOption('b', { choices: choices(25) }),
        ]),
      ]),
    ),
  );
  for (const [path, body] of INVALID_COMMANDS)
    expect(await put(body), path).toHaveProperty(`errors.${path}._errors`);
  expect(standIn.commands()).toEqual(good);
});

test('there are 100 commands at most, and 200 new ones a day', async () => {
  const { put, clock } = await setUpWithPut();
  const batch = (prefix, count = 100) => many(count, (n) => named(`${prefix}${n}`));
  expect((await put(batch('a', 101))).code).toBe(30032);
  for (const prefix of ['a', 'b', 'b']) expect(await put(batch(prefix))).toHaveLength(100);
  expect((await put(batch('c', 1))).code).toBe(30034);
  clock.advance(DAY);
  expect(await put(batch('c', 1))).toHaveLength(1);
});
