import { readFileSync } from 'node:fs';
import { GlobalFonts } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCoverage } from '../../scripts/fonts/read-coverage.ts';
import { assetPath } from '../../src/platform/assets.ts';
import { renderBoard } from '../../src/render/board/board.ts';
import { compose } from '../../src/render/raster/compose.ts';
import { canDrawGrapheme, familiesFor } from '../../src/render/raster/fallback-fonts.ts';
import { graphemesOf } from '../../src/render/raster/graphemes.ts';
import { canDrawName, drawableName } from '../../src/render/raster/names.ts';
import { shapedLine, shortened } from '../../src/render/raster/shaped-line.ts';
import { text, textWidth } from '../../src/render/raster/text.ts';
import { SAMPLE_NAMES } from './sample-names.ts';
import { PUSHING, sceneFrom } from './scenes.ts';

const board = (name) => renderBoard(sceneFrom(PUSHING, [], { names: [name, 'Owl', 'Newt', 'Moth'] }));

test.each(Object.entries(SAMPLE_NAMES))('a name in %s is kept whole', (_, name) => {
  expect(drawableName(name, 'Red')).toBe(name);
});

test.each([
  ['accents typed apart', 'O\u030bz', 'Őz'],
  ['fancy letters', '𝓕𝓸𝔁 Ｏｗｌ ℌ𝔢𝔫', 'Fox Owl Hen'],
  ['colour emoji', '❤\ufe0f 1\ufe0f\u20e3', '❤ 1\u20e3'],
  ['bidi and control marks', '\u202eFo\u200bx\u2066\u0000\u00ad', 'Fox'],
  ['line breaks', 'Fox\r\n\tOwl', 'Fox Owl'],
  ['struck letters', 'F\u0336o\u0336x\u0336', 'Fox'],
  ['piles of accents', 'F\u0336\u0489o\u0301\u0308\u0353\u0360x', 'Fox'],
  ['a tower of Thai tone marks', `ก${'\u0e49'.repeat(20)}`, 'ก\u0e49'],
  ['a mark from another script', 'Fox\ua9bf', 'Fox'],
  ['an ornament that no font has', '𓆩Fox𓆪', 'Fox'],
  ['markup', '<b>@Fox</b>', '<b>@Fox</b>'],
  ['half a surrogate pair', 'Fox\ud83e', 'Fox'],
])('a name with %s', (_, name, drawn) => {
  expect(drawableName(name, 'Red')).toBe(drawn);
  expect(canDrawName(name)).toBe(true);
});

test.each([
  ['a script that no font has', 'ᠮᠣᠩᠭᠣᠯ'],
  ['more letters lost than kept', 'ᠮᠣᠩᠭᠣᠯ 7'],
  ['only blanks', '\u3164\u2800 '],
  ['only marks and joiners', '\u200d\u0301 \u200c'],
  ['nothing', ''],
])('a name with %s cannot be drawn', (_, name) => {
  expect(drawableName(name, 'Red')).toBe('Red');
  expect(canDrawName(name)).toBe(false);
});

test('any name comes out as characters that our fonts have', () => {
  const drawable = (name) => graphemesOf(drawableName(name, 'Red')).every(canDrawGrapheme);
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom(...Object.values(SAMPLE_NAMES).join('')),
  );
  fc.assert(fc.property(fc.string({ unit, maxLength: 6 }), drawable), { seed: 1, numRuns: 1000 });
});

test('only a name that cannot be drawn gives the same picture as its fallback', () => {
  expect(board('ᠮᠣᠩᠭᠣᠯ').equals(board('Seat 1'))).toBe(true);
  expect(board('梟').equals(board('Seat 1'))).toBe(false);
  expect(board('梟').equals(board('狐'))).toBe(false);
});

test('a font file is loaded when a name is drawn with it, and not when a name is checked', () => {
  const loaded = () => GlobalFonts.families.filter(({ family }) => family.includes('noto-sans-kr')).length;
  const before = loaded();
  expect(canDrawName('뷁')).toBe(true);
  board('Őzűr');
  expect(loaded()).toBe(before);
  board('뷁');
  expect(loaded()).toBe(before + 1);
});

test.each([
  ['海賊のキツネ', 'jp'],
  ['海贼猎人', 'sc'],
])('%s takes all its characters from one font', (name, font) => {
  const [, ...fallbacks] = familiesFor(graphemesOf(name));
  expect(new Set(fallbacks.map((family) => family.match(/noto-sans-(\w+)/)[1]))).toEqual(new Set([font]));
});

test.each(['👩‍🚀', '👩‍👩‍👧', '🇭🇺', '👍🏽', '🧑🏿‍💻'])('%s is drawn as one emoji', (emoji) => {
  expect(textWidth(emoji, 20)).toBeCloseTo(textWidth('🦊', 20));
});

test.each(['عبد الرحمن بن محمد بن خلدون', 'とても長い名前のプレイヤーです', '👩‍🚀'.repeat(12)])(
  '%s is cut short between characters, to fit its room',
  (name) => {
    const [start, ellipsis] = shortened(shapedLine(name), 8).graphemes;
    expect(ellipsis).toBe('…');
    expect(graphemesOf(name).slice(0, graphemesOf(start).length)).toEqual(graphemesOf(start));

    const placements = text(name, { x: 0, y: 25 }, { size: 26, paint: 'white', width: 160 });
    const { width, rows } = compose({ resolution: 0.75, width: 400, height: 52, placements });
    const lastColumn = rows.reduce((last, index, at) => (index ? Math.max(last, at % (width + 1)) : last), 0);
    expect(lastColumn).toBeGreaterThan(95);
    expect(lastColumn).toBeLessThanOrEqual(121);
  },
);

test('the list of characters matches the installed fonts (scripts/font-coverage.ts rewrites it)', () => {
  const listed = JSON.parse(readFileSync(assetPath('fonts/coverage.json'), 'utf8'));
  expect(listed).toEqual(readCoverage());
});

test('text shrinks to fit, and is cut short only when that is not enough', () => {
  const glyphs = (words) =>
    text(words, { x: 0, y: 0 }, { size: 26, paint: 'white', width: 200 }).map(({ sprite, x }) => {
      const [, character, size] = sprite.key.split(':');
      return { character, size: Number(size), x };
    });
  expect(glyphs('Fox').at(-1)).toMatchObject({ character: 'x', size: 26 });
  expect(glyphs('WWWWWWWW').at(-1)).toMatchObject({ character: 'W', size: 22 });
  const cut = glyphs('W'.repeat(32)).at(-1);
  expect(cut).toMatchObject({ character: '…', size: 20 });
  expect(cut.x).toBeLessThan(190);
});
