import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setProblemText } from '../../src/bot/messages/set-texts.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { decodeSet, parseSet } from '../../src/engine/sets/parse-set.ts';
import { BUILT_IN_SET } from '../../src/engine/sets/set.ts';
import { makeStrip } from '../../src/engine/strip.ts';

const STRIPS = BUILT_IN_SET.strips.slice(0, 10).map(makeStrip);
const FACES = STRIPS.map((strip) => strip.split('/'));

const parse = (content) => parseSet(decodeSet(Buffer.from(content)), 'Sheet', 'long');

function read(content, language = 'en') {
  try {
    return parse(content).strips.map(makeStrip);
  } catch (error) {
    return setProblemText(wordsFor(language), error, String);
  }
}

/** A sheet as Excel saves it. */
const csv = (rows, separator = ',') =>
  rows
    .map((row) =>
      row
        .map((cell) =>
          /["\n]/.test(cell) || cell.includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell,
        )
        .join(separator),
    )
    .join('\r\n');

const HEADER = ['Front', 'Back'];
const withRow = (index, row) => FACES.with(index, row);
const numbered = (rows) => rows.map((row, i) => [`#${i + 1}`, ...row]);
const NOTES = [
  'too hard, or not; who knows',
  'die hard',
  'two\nlines',
  '# 2',
  'a "nice" one',
  '#N/A',
  'front',
  'Goal: fun',
];

const SHEETS = {
  'no header': FACES,
  'a header': [HEADER, ...FACES],
  'titles above the header': [
    ['Frog pond, take 2', ''],
    ['Source: playtest', ''],
    ['', ''],
    HEADER,
    ...FACES,
  ],
  'a title and no header': [['Moves and frogs', ''], ['', ''], ...FACES],
  'a title in brackets': [['[draft] Frog pond'], HEADER, ...FACES],
  'a title that could be a header': [
    ['Strips', '', ''],
    ['by me', '', ''],
    ['#', ...HEADER],
    ...numbered(FACES),
  ],
  'notes on both sides': [
    ['Name', ...HEADER, 'Notes'],
    ...FACES.map((faces, i) => [NOTES[i]?.replace('# ', '') ?? 'Goal', ...faces, NOTES[i] ?? '']),
  ],
  'notes with no title': [HEADER, ...FACES.map((faces) => [...faces, 'so so'])],
  'the backs first': [
    ['BACK side', 'Holes', 'Front side'],
    ...FACES.map(([front, back]) => [back, '1', front]),
  ],
  'Hungarian titles': [
    ['Lapka', 'Eleje', 'Hátulja', 'Megjegyzés'],
    ...FACES.map((faces, i) => [`${i}.`, ...faces, 'jó, de nehéz']),
  ],
  'an earlier version beside them': [[...HEADER, 'Before'], ...FACES.map((faces) => [...faces, '.....'])],
  'whole strips in one column': [
    ['No.', 'Strip', 'Notes'],
    ...STRIPS.map((strip, i) => [`${i}`, strip, 'ok']),
  ],
  'one title over both faces': [['No.', 'Strips', ''], ...FACES.map((faces, i) => [`${i}`, ...faces])],
  'a cell for each tile': [
    ['#', 'Front', '', '', '', '', 'Back', '', '', '', '', 'Notes'],
    ...numbered(FACES.map(([front, back]) => [...front, ...back, 'x'])),
  ],
  'the header again, and numbered rows left empty': [
    ['#', ...HEADER],
    ...numbered(FACES.slice(0, 5)),
    ['#', ...HEADER],
    ...numbered([...FACES.slice(5), ['', ''], ['', '']]),
  ],
  'a strip and a header that are commented out': [
    ['# id', 'back', 'front'],
    HEADER,
    ['#.....', '.....'],
    ...FACES,
  ],
  'backs one column too far': [HEADER, ...FACES.map(([front, back]) => [front, '', back])],
  'strips that are indented': [HEADER, ...STRIPS.map((strip) => ['', strip])],
  'a total below': [HEADER, ...FACES, ['', ''], ['Total', '10']],
};

test.each(Object.keys(SHEETS))('a sheet with %s gives its strips, with every separator', (name) => {
  for (const separator of [',', ';', '\t']) expect(read(csv(SHEETS[name], separator))).toEqual(STRIPS);
});

test('a table in Markdown is a sheet too', () => {
  const rows = [['No', ...HEADER], ['---', ':--', '--:'], ...FACES.map((faces, i) => [i, ...faces])];
  expect(read(rows.map((row) => `| ${row.join(' | ')} |`).join('\n'))).toEqual(STRIPS);
});

test('the name, die and goal can stand above or beside the strips, and each strip knows its line', () => {
  const rows = [
    ['Név', 'Tó; "nagy"', '', 'ez még változhat'],
    ['Kocka', ...'011223'],
    [...HEADER, 'Notes'],
    [...FACES[0], 'two\nlines', '', 'Cél', '3'],
    ...FACES.slice(1),
  ];
  expect(parse(csv(rows, ';'))).toMatchObject({
    name: 'Tó; "nagy"',
    die: [0, 1, 1, 2, 2, 3],
    goal: 3,
    lines: [4, 6, 7, 8, 9, 10, 11, 12, 13, 14],
  });
});

test('an empty back is a plain one', () => {
  expect(read(csv([HEADER, ...withRow(0, ['o.s..', ''])]))[0]).toBe('o.s../o....');
});

const ERRORS = ['#N/A', '#REF!', '#NAME?', '#DIV/0!', '#HIÁNYZIK', '#ÉRTÉK!', '#HIV!', '#NÉV?', 'Err:502'];

test.each([...ERRORS, '#WERT!', '#NV', '#####'])(
  '%s in place of a face is refused with its line',
  (error) => {
    for (const above of [[], [HEADER], [['A title']]])
      for (const index of [0, 6, 9])
        for (const row of [
          [error, '.....'],
          ['.....', error],
        ])
          expect(read(csv([...above, ...withRow(index, row)], ';'))).toContain(
            `Line ${above.length + index + 1}: “${error}” is a spreadsheet's error.`,
          );
  },
);

test.each(ERRORS)('%s is refused in one column, after a space, for both faces and as a setting', (error) => {
  for (const line of [error, `..s.. ${error}`, `${error} ..s..`, `${error},${error}`, `name,${error}`].filter(
    (line) => !line.includes(' Err'),
  ))
    for (const lines of [
      [line, ...STRIPS],
      [HEADER.join(), line, ...STRIPS],
    ])
      expect(read(lines.join('\n'), 'hu')).toContain(`hibaértéke: „${error}”`);
});

test('typed comments stay comments', () => {
  const comments = ['#TODO!', '#####', '## Hard ones', '#1', '# #N/A was here', '#old,"one', '# "'];
  expect(read([...comments, ...STRIPS.map((strip) => `${strip} #OK`), ...comments].join('\n'))).toEqual(
    STRIPS,
  );
});

test.each([
  ['Line 3: This strip has a back but no front.', csv([HEADER, ...withRow(1, ['', '.....'])])],
  ['Line 2: This strip has a back but no front.', csv(withRow(1, ['', '.....']))],
  ['Line 1: I cannot tell what the column with “1” is for.', csv(FACES.map((faces) => ['1', ...faces]))],
  ['Line 2: I cannot tell what the column with “easy” is for.', csv(withRow(1, [...FACES[1], 'easy']))],
  [`Line 2: I cannot tell what the column with “${FACES[0][1]}”`, csv([['Front', 'Other way'], ...FACES])],
  [
    'Line 2: I cannot tell what the column with “.....”',
    csv([['#', ...HEADER], ['.....'], ...numbered(FACES)]),
  ],
  ['Line 1: The `Front` is given a second time.', csv([[...HEADER, '', ...HEADER], ...FACES])],
  ['Line 1: “gaol” is not a part of a set', csv([['gaol', '3'], HEADER, ...FACES])],
  ['Line 2: “..x../.....” is not a strip', csv([['A title'], ...withRow(0, ['..x..', '.....'])])],
  ['Line 1: “xxxxx/xxxxx” is not a strip', csv(withRow(0, ['xxxxx', 'xxxxx']))],
  [
    'Line 3: A face has five cells, but one of “..../......” has 4.',
    csv([HEADER, ...withRow(1, ['....', '......'])]),
  ],
  ['Line 2: A cell starts with a quotation mark', `Front,Back\n.....,.....,"hard\n${csv(FACES)}`],
  ['Line 2: A cell starts with a quotation mark', `Front,Back\n.....,.....,"hard\n${csv(FACES)},easy"`],
  [
    'Save it as UTF-8: in Excel, choose the type “CSV UTF-8”.',
    Buffer.from(`.v\x85;.....\n${csv(FACES, ';')}`, 'latin1'),
  ],
  ['Line 2: A face has five cells', 'Front,,,,,Back\n.,.,s,.,.,,.,s,.,.'],
  ['This is not a plain text file.', Buffer.from('PK\x03\x04\0\xe2', 'latin1')],
])('refused: %s', (cause, content) => {
  expect(read(content)).toContain(cause);
});

test('whatever is written in other columns, and wherever they are, the strips are the same', () => {
  const note = fc.string({ unit: fc.constantFrom(...'abc 1,;\t"\n|é'), maxLength: 8 });
  const notes = fc.array(note, { minLength: FACES.length, maxLength: FACES.length });
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  fc.assert(
    fc.property(notes, order, fc.constantFrom(',', ';', '\t'), (texts, columns, separator) => {
      const rows = [[...HEADER, 'Notes', 'Id'], ...FACES.map((faces, i) => [...faces, texts[i], `${i}`])];
      const moved = rows.map((row) => columns.map((column) => row[column]));
      expect(read(csv(moved, separator))).toEqual(STRIPS);
    }),
    { seed: 1, numRuns: 200 },
  );
});
