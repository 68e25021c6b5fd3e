import { describe, expect, test } from 'vitest';
import { parseWords, wordsFor } from '../../src/bot/messages/words.ts';
import { commandList } from '../../src/sandbox/schemas/commands.ts';
import { startWorld } from '../support/world.ts';
import { editedSource, LANGUAGES, messagesOf, sourceOf } from './catalogue.ts';
import { WORST_CASES } from './worst-cases.ts';

/** Length limits by text id. The first pattern that matches applies. */
const LIMITS = [
  [/^(command|option)-[^.]+$/, 32],
  [/^(command|option)-|^language$|^lobby-(title|level)/, 100],
  [/^button-|^pad-|^learn-progress$|^colour\./, 80],
  [/\balt\b/, 1024],
  // Leaves room for a heading.
  [/./, 1900],
];

function overlongTexts(language, source) {
  const words = parseWords(language, source);
  return [...messagesOf(source)].flatMap(([id, { needs }]) => {
    const text = words(id, Object.fromEntries([...needs].map((name) => [name, 'x'.repeat(32)])));
    return text.length > LIMITS.find(([ids]) => ids.test(id))[1] ? id : [];
  });
}

function viewProblems({ content, components = [], files = [] }) {
  const parts = components.flatMap((row) => row.components);
  const alts = files.map(({ description }) => description);
  const over = (texts, limit) => texts.some((text) => text?.length > limit);
  const failed = {
    content: over([content], 2000) || (content.length === 2000 && /…$/m.test(content)),
    // Hungarian ordinals look like this.
    'accidental list': /^\d+\. /m.test(content),
    label: over(
      parts.map(({ label }) => label),
      80,
    ),
    placeholder: over(
      parts.map(({ placeholder }) => placeholder),
      150,
    ),
    option: over(
      parts.flatMap(({ options = [] }) => options.map(({ label }) => label)),
      100,
    ),
    'alt text': over(alts, 1024) || alts.some((alt) => alt.endsWith('…')),
  };
  return Object.keys(failed).filter((name) => failed[name]);
}

const problemsOf = async (kind, words) => [
  ...new Set((await WORST_CASES[kind](words)).flatMap(viewProblems)),
];

const lengthened = (id, by) =>
  editedSource('hu', new RegExp(`^${id.replace('.', ' =[^]*?\\.')} = `, 'm'), `$&${'x'.repeat(by)}`);

describe.each(LANGUAGES)('in %s', (language) => {
  test('every text is within the limit of its place', () => {
    expect(overlongTexts(language, sourceOf(language))).toEqual([]);
  });

  test.each(Object.keys(WORST_CASES))('the fullest %s fits without being cut short', async (kind) => {
    expect(await problemsOf(kind, wordsFor(language))).toEqual([]);
  });
});

test.each([
  ['command-new', 31],
  ['button-forget-yes', 80],
  ['pad-push', 80],
  ['replay-alt', 1024],
  ['forget-confirm', 1900],
])('an overlong %s is caught', (id, by) => {
  expect(overlongTexts('hu', lengthened(id, by))).toContain(id);
});

test.each([
  ['lobby', 'button-join', 80, 'label'],
  ['lobby', 'lobby-clock-menu.levels', 150, 'placeholder'],
  ['lobby', 'lobby-level-one', 100, 'option'],
  ['board', 'board-opening', 2000, 'content'],
  ['picture', 'alt-pawn', 250, 'alt text'],
  ['text board', 'text-board-why', 1000, 'content'],
  ['result', 'result-top-voter', 2000, 'content'],
  ['leaderboard', 'leaders-alt-row', 150, 'alt text'],
])('a %s that is overfull by its %s is caught', async (kind, id, by, problem) => {
  expect(await problemsOf(kind, parseWords('hu', lengthened(id, by)))).toEqual([problem]);
});

test('a text board makes room by dropping the oldest narration, and keeps its notes', () => {
  const words = parseWords('hu', lengthened('text-board-why', 100));
  const notesOf = ({ content }) => content.split('\n').filter((line) => line.startsWith('-# '));
  const texts = WORST_CASES['text board'](words);
  for (const [i, board] of WORST_CASES.picture(words).entries())
    expect(notesOf(texts[i])).toEqual(expect.arrayContaining(notesOf(board)));
});

test('a line that Discord would take for a list is caught', async () => {
  const words = parseWords('hu', editedSource('hu', '}\\. kör', '}. kör'));
  expect(await problemsOf('text board', words)).toEqual(['accidental list']);
});

test("the command is within Discord's rules, with each field's longest translation", async () => {
  const { body } = (await startWorld()).requests.find(({ method }) => method === 'PUT');
  expect(commandList.safeParse(body).error).toBeUndefined();

  for (const part of body[0].options.flatMap(({ options = [], ...rest }) => [rest, ...options]))
    part.description_localizations.de = 'x'.repeat(100);
  for (const choice of body[0].options.flatMap(({ options = [] }) =>
    options.flatMap(({ choices = [] }) => choices),
  ))
    choice.name_localizations = { de: 'x'.repeat(100) };
  expect(commandList.safeParse(body).error.message).toContain('maximum size (8000)');
});
