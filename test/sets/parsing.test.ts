import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exampleSetText, setProblemText } from '../../src/bot/messages/set-texts.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { decodeSet, parseSet } from '../../src/engine/sets/parse-set.ts';
import { SetProblem } from '../../src/engine/sets/problem.ts';
import { BUILT_IN_SET, makeSet } from '../../src/engine/sets/set.ts';
import { makeStrip } from '../../src/engine/strip.ts';
import { STRIPS } from './support.ts';

const TEN = STRIPS.slice(0, 10);
const CLEAN = ['name: Próba', 'die: 0 1 1 2 2 3', 'goal: 3', ...TEN].join('\n');
const EXPECTED = { name: 'Próba', die: [0, 1, 1, 2, 2, 3], goal: 3, strips: TEN };

function read(content, length = 'standard') {
  const { name, die, goal, strips } = parseSet(decodeSet(Buffer.from(content)), 'From the file', length);
  return { name, die, goal, strips: strips.map(makeStrip) };
}

function refusalOf(content, length = undefined) {
  try {
    return read(content, length);
  } catch (error) {
    return setProblemText(wordsFor('en'), error, String);
  }
}

const eachLine = (change) => CLEAN.split('\n').map(change).join('\n');
const eachStrip = (change) => eachLine((line, i) => (i < 3 ? line : change(line)));

test.each(
  Object.entries({
    clean: CLEAN,
    'Windows line ends': `${CLEAN.replaceAll('\n', '\r\n')}\r\n`,
    'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
    'a byte-order mark': `\ufeff${CLEAN}`,
    'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
    'decomposed accents': CLEAN.normalize('NFD'),
    'blank lines and indents': eachLine((line) => `\n \t${line}  `),
    comments: eachLine((line) => `# about the next\n${line}  # and this`),
    capitals: eachLine((line) => line.toUpperCase().replace('PRÓBA', 'Próba')),
    'spaces between cells': eachStrip((line) => [...line].join(' ')),
    'non-breaking and zero-width spaces': eachStrip((line) => [...line].join('\u00a0\u200b')),
    "autocorrect's ellipsis": CLEAN.replace('o.os./o^o..', 'o.os./o^o‥'),
    'a quoted column with empty neighbours': eachLine((line) => `;"${line}";;`),
    "a column with a title and a spreadsheet's apostrophes": `sep=;\nStrips\n${eachStrip((line) => `'${line}`)}`,
    'fronts and backs in two columns': `front\tback\n${eachLine((line) => line.replace(/\/|: /, '\t'))}`,
    'a cell in each column': eachLine((line, i) =>
      i < 3 ? line.replace(/:? /g, ',') : [...line.replace('/', '')].join(','),
    ),
    'every cell quoted': eachLine((line) => `"${line.replace(/\/|: /, '","')}"`),
    'a code block': `\`\`\`txt\n${CLEAN}\n\`\`\``,
    'Hungarian words': CLEAN.replace('name:', 'Név =').replace('die', 'kocka').replace('goal', 'CÉL'),
    'a die with commas': CLEAN.replace('0 1 1 2 2 3', '0,1,1,2,2,3'),
    'a die with dashes': CLEAN.replace('0 1 1 2 2 3', '0-1-1 - 2-2-3'),
    'settings last': [...TEN, ...CLEAN.split('\n').slice(0, 3)].join('\n'),
    JSON: JSON.stringify(EXPECTED),
    'JSON with comments, in a code block': `\`\`\`json\n# note\n${JSON.stringify(EXPECTED, null, 1).replace('"goal"', '/* x */ "goal"').replace(/\n}$/, ',\n}')}\n\`\`\``,
  }),
)('%s reads as the same set', (_, content) => {
  expect(read(content)).toEqual(EXPECTED);
});

test('lists of patterned and plain strips give the built-in set, in either order, with the default die and goal', () => {
  const [patterned, plain] = [STRIPS.slice(0, 36), STRIPS.slice(36)];
  const expected = { name: 'From the file', die: [0, 1, 1, 1, 2, 2], goal: 2, strips: STRIPS };
  expect(read(JSON.stringify({ patterned, plain }, null, 1))).toEqual(expected);
  expect(read(JSON.stringify({ plain, patterned }))).toEqual(expected);
});

test.each(['en', 'hu'])('the example file in %s is the built-in set', (language) => {
  expect(read(exampleSetText(wordsFor(language)))).toMatchObject({
    strips: STRIPS,
    die: BUILT_IN_SET.die,
    goal: 2,
  });
});

test('a strip with one face has a plain back with the same holes', () => {
  expect(read(`${CLEAN}\no…s`).strips.at(-1)).toBe('o...s/o....');
});

test.each(['Take #2', `Fox's "best"`, '"Best" yet', '#1', '*bold* @everyone', 'a, b; c', '迷宮'])(
  'the name %s survives being written and read',
  (name) => {
    expect(read(makeSet({ ...BUILT_IN_SET, name })).name).toBe(name);
  },
);

test.each(
  [
    [
      `${CLEAN}\no..../.o...`,
      'Line 14: The holes of “o..../.o...” do not line up: cell 1 is a hole on one face only.',
    ],
    [`${CLEAN}\r\n\r\n..x../.....`, 'Line 15: “..x../.....” is not a strip, because “x” is not a cell.'],
    [`My strips!\n${CLEAN}`, 'Line 1: “My strips!” is not a strip'],
    [`${CLEAN}\n\x1b....`, 'because “U+001B” is not a cell'],
    [`${CLEAN}\n.0...`, 'Line 14: This has the digit 0. A hole is the letter `o`.'],
    [`${CLEAN}\n..../.....`, 'Line 14: A face has five cells, but one of “..../.....” has 4.'],
    [
      `${CLEAN}\n...../..... ...../.....`,
      'Line 14: “...../..... ...../.....” has more than a front and a back.',
    ],
    [CLEAN.replace('goal', 'gaol'), 'Line 3: “gaol” is not a part of a set'],
    [`${CLEAN}\ndie: 1 1 1 1 1 1`, 'Line 14: The `die` is given a second time.'],
    [CLEAN.replace('0 1 1 2 2 3', '0 0 0 0 0 0'), 'Line 2: This die never pushes'],
    ...['0 1 1 2 2', '1 2 3 4 5 6', '0 1 1 2 23', '-1 1 1 2 2 3', ''].map((die) => [
      CLEAN.replace('0 1 1 2 2 3', die),
      'Line 2: A die has six faces, each 0 to 3',
    ]),
    [CLEAN.replace('goal: 3', 'goal: 4'), 'Line 3: The goal is 1, 2 or 3 coins, not “4”.'],
    [CLEAN.replace('Próba', 'x'.repeat(33)), 'Line 1: The set needs a name of 1 to 32 characters.'],
    [Buffer.from(CLEAN, 'latin1'), 'This file is not in UTF-8'],
    [Buffer.from(`# els\xf5\n${TEN.join('\n')}`, 'latin1'), 'This file is not in UTF-8'],
    [CLEAN.replace('ó', '\ufffd'), 'Line 1: The name is garbled'],
    [
      CLEAN.replace('ó', `o${'\u0344'.repeat(16_000)}${'\u0316'.repeat(16_000)}`),
      'Line 1: The set needs a name',
    ],
    ['.\n'.repeat(501), 'at most 500 lines'],
    ['.,'.repeat(4001), 'and 4,000 cells'],
    [TEN.slice(0, 7).join('\n'), 'Too few strips for the standard dungeon: it has 7, and needs 8'],
    ['.....\n'.repeat(101), 'Too many strips: it has 101, and a set may have 100.'],
    [`${CLEAN}\n#${'x'.repeat(65_536)}`, 'at most 64 KiB'],
    ['PK\x03\x04\0\0', 'This is not a plain text file.'],
    ['# nothing yet\n', 'There are no strips in it.'],
    ['{\n"plain": [\n"....." "....."]}', 'Line 3: This starts like JSON, but is not valid JSON here.'],
    ['{\n"plain": [\n".....",\n"o..../....."]}', 'Line 4: The holes of'],
    ['{"plain": [],\n"paterned": []}', 'Line 2: “paterned” is not a part of a set'],
    ['{"plain":\n[5]}', 'Line 2: In JSON'],
    ['['.repeat(60_000), 'Line 1: In JSON'],
  ].map(([content, cause]) => ({ content, cause })),
)('refused: $cause', ({ content, cause }) => {
  expect(refusalOf(content)).toContain(cause);
});

test('the limits themselves are allowed, and the fewest strips depend on the dungeon', () => {
  expect(read('.....\n'.repeat(100)).strips).toHaveLength(100);
  expect(read('.....\n'.repeat(7), 'short').strips).toHaveLength(7);
  expect(refusalOf('.....\n'.repeat(9), 'long')).toContain('long dungeon: it has 9, and needs 10');
});

test('any damage to a file gives a set or a named problem', () => {
  const damage = fc.tuple(fc.boolean(), fc.nat(200), fc.nat(5), fc.string({ unit: 'binary', maxLength: 4 }));
  const outcomes = new Set();
  fc.assert(
    fc.property(damage, ([isJson, at, cut, inserted]) => {
      const text = isJson ? JSON.stringify(EXPECTED) : CLEAN;
      try {
        read(text.slice(0, at) + inserted + text.slice(at + cut));
        outcomes.add('read');
      } catch (error) {
        expect(error).toBeInstanceOf(SetProblem);
        outcomes.add(error.code);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(outcomes.size).toBeGreaterThan(8);
});
