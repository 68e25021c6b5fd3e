import { expect, test } from 'vitest';
import { parseWords, wordsFor } from '../../src/bot/messages/words.ts';
import { LEVELS } from '../../src/computers/levels.ts';
import { startWorld } from '../support/world.ts';
import { editedSource, messagesOf, sourceOf } from './catalogue.ts';

const en = wordsFor('en');
/** The words for times are read, never shown, and differ by design. */
const MESSAGES = [...messagesOf(sourceOf('en'))].filter(([id]) => !id.startsWith('time-word.'));
const IDS = MESSAGES.map(([id]) => id);

/** Each text in both languages, with a mark for each variable, so that every choice takes its default. */
function textsOf(source) {
  const hu = parseWords('hu', source);
  return MESSAGES.map(([id, { needs }]) => {
    const values = Object.fromEntries([...needs].map((name) => [name, '…']));
    return { id, english: en(id, values), hungarian: hu(id, values), hu };
  });
}

const all = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);
const namesOf = (prefix) => IDS.filter((id) => new RegExp(`^${prefix}-[\\w-]+$`).test(id));
const [COMMANDS, OPTIONS] = [namesOf('command'), namesOf('option')];
const BUTTONS = MESSAGES.filter(([id, { needs }]) => id.startsWith('button-') && needs.size === 0).map(
  ([id]) => id,
);

/** These go to a whole channel, whose readers' Discord may show the commands in any language. */
const PUBLIC = /^(lobby-closed|chat-note|rated-alone|leaders-not-sharing|leaders-empty\.)/;

/** It names the commands and options that the English names, as a Hungarian Discord shows them. */
function commandFaults({ id, english, hungarian, hu }) {
  const shown = (names, name) => (PUBLIC.test(id) ? name : hu(names.find((one) => en(one) === name)));
  // What a set's errors quote are the keys of its file.
  const isOption = (name) => !id.startsWith('set-problem.') && OPTIONS.some((one) => en(one) === name);
  const commands = all(english, /\/booty ([a-z-]+)/g).map((name) => `/booty ${shown(COMMANDS, name)}`);
  const options = [...all(english, /\/booty [\w-]+ (\w+):/g), ...all(english, /`(\w+)`/g)]
    .filter(isOption)
    .map((name) => shown(OPTIONS, name));
  return [
    ...commands.filter((name) => !hungarian.includes(name)),
    ...options.filter((name) => !hungarian.includes(`${name}:`) && !hungarian.includes(`\`${name}\``)),
  ];
}

/** It names a button by the label that the button has. */
const buttonFaults = ({ id, english, hungarian, hu }) =>
  all(english, /\b(?:[Tt]ap|under) \*\*([^*]+)\*\*/g).filter((label) => {
    const labels = BUTTONS.filter((one) => one !== id && en(one) === label).map((one) => hu(one));
    return labels.length > 0 && !labels.some((one) => hungarian.includes(one));
  });

/** It means the same level of computer. */
const levelFaults = ({ english, hungarian, hu }) =>
  LEVELS.filter(
    (level) =>
      new RegExp(`\\b${level} (computers?|level|would)\\b`, 'i').test(english) &&
      !hungarian.toLowerCase().includes(hu(`level.${level}`)),
  );

/** Every figure of ten or more is the same. Smaller ones are often written out. */
function figureFaults({ english, hungarian }) {
  const [ours, theirs] = [english, hungarian].map((text) => all(text, /(\d\d+)/g));
  return [...ours.filter((one) => !theirs.includes(one)), ...theirs.filter((one) => !ours.includes(one))];
}

/** The article is "az" before a vowel, and "a" before a consonant, also where a label is put in. */
const articleFaults = ({ hungarian }) =>
  all(hungarian, /(?<![\p{L}`-])((?:a \*\*[aáeéiíoóöőuúüű]|az \*\*[bcdfghjklmnprstvz])\p{L}*)/giu);

const faultsIn = (source) =>
  textsOf(source).flatMap((text) =>
    [commandFaults, buttonFaults, levelFaults, figureFaults, articleFaults]
      .flatMap((faultsOf) => faultsOf(text))
      .map((fault) => `${text.id}: ${fault}`),
  );

test('the Hungarian names the same commands, options, buttons, levels and figures as the English', () => {
  expect(faultsIn(sourceOf('hu'))).toEqual([]);
});

test.each([
  [/^(hint = .*)\{ level.hard \}/m, '$1legerősebb', 'hint: hard'],
  [/^(history-empty = .*)\{ command-new \}/m, '$1new', 'history-empty: /booty új'],
  [/^(sets-how =\n.*) \{ option-file \}:/m, '$1', 'sets-how.manager: fájl'],
  [/^(opponent-is-bot = .*)Indítás/m, '$1Indulás', 'opponent-is-bot: Start'],
  [/^(house-pace =\n.*)90/m, '$1 60', 'house-pace.live: 90'],
  [/^(opponent-is-bot = .*)az \*\*/m, '$1a **', 'opponent-is-bot: a **Indítás'],
])('a fault of meaning is caught: %s', (from, to, fault) => {
  expect(faultsIn(editedSource('hu', from, to))).toContain(fault);
});

test('the stage "Nobody left behind" does not say that nobody is left', () => {
  expect(wordsFor('hu')('stage-title.deep-rescue')).toBe('Senki sem marad hátra');
});

test('private replies give commands and options by their Hungarian names', async () => {
  const world = await startWorld();
  const reader = world.standIn.addUser({ name: 'Róka', locale: 'hu' });
  const table = world.table();
  const { content } = await table.command(
    world.standIn.addUser({ name: 'Borz', locale: 'hu', moderator: true }),
    'sets',
  );
  expect(content).toMatch(/`\/booty készletek fájl:`/);

  // The reader's Discord still offers a choice that the bot has dropped.
  const applicationId = world.requests.map(({ path }) => /applications\/(\d+)/.exec(path)?.[1]).find(Boolean);
  const { body } = world.requests.find(({ method, path }) => method === 'PUT' && path.endsWith('/commands'));
  await fetch(`${world.standIn.apiUrl}/v10/applications/${applicationId}/commands`, {
    method: 'PUT',
    headers: { authorization: 'Bot test', 'content-type': 'application/json' },
    body: JSON.stringify(body).replaceAll('"value":"relaxed"', '"value":"dropped"'),
  });
  expect((await table.command(reader, 'new', { pace: 'dropped' })).content).toContain('`tempó`');
});
