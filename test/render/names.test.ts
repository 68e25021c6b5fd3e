import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderBoard } from '../../src/render/board/board.ts';
import { hasGlyph } from '../../src/render/raster/font.ts';
import { drawableName } from '../../src/render/raster/names.ts';
import { text } from '../../src/render/raster/text.ts';
import { PUSHING, sceneFrom } from './scenes.ts';

test.each([
  ['Hungarian', 'Árvíztűrő', 'Árvíztűrő'],
  ['Cyrillic', 'Сова', 'Сова'],
  ['Vietnamese', 'Cú mèo đẹp', 'Cú mèo đẹp'],
  ['accents typed apart', 'O\u030bz', 'Őz'],
  ['decorated letters', '𝓕𝓸𝔁 Ｏｗｌ', 'Fox Owl'],
  ['emoji', '🦊 Fox 👩‍👩‍👧 🇭🇺 👍🏽 1️⃣ ❤️', 'Fox'],
  ['bidi and control marks', '\u202eFo\u200bx\u2066\u0000\u00ad', 'Fox'],
  ['line breaks', 'Fox\r\n\tOwl', 'Fox Owl'],
  ['stacked marks', 'F\u0336\u0489x\u0353\u035c', 'Fx'],
  ['ornaments', '★Fox★', 'Fox'],
  ['markup', '<b>@Fox</b>', '<b>@Fox</b>'],
  ['half a surrogate pair', 'Fox\ud83e', 'Fox'],
  ['letters that the font lacks', '梟', 'Red'],
  ['some letters that the font lacks', 'Fox ثعلب', 'Red'],
  ['only emoji', '🦊🦉', 'Red'],
  ['only blanks', '\u3164\u2800 ', 'Red'],
  ['nothing', '', 'Red'],
])('a name with %s', (_, name, drawn) => {
  expect(drawableName(name, 'Red')).toBe(drawn);
});

test('any name comes out as characters that the font has', () => {
  const drawable = (name) => [...drawableName(name, 'Red')].every(hasGlyph);
  fc.assert(fc.property(fc.string({ unit: 'binary', maxLength: 4 }), drawable), { seed: 1, numRuns: 2000 });
});

test('a name that cannot be drawn gives the same picture as its fallback', () => {
  const picture = (name) => renderBoard(sceneFrom(PUSHING, [], { names: [name, 'Owl', 'Newt', 'Moth'] }));
  expect(picture('梟').equals(picture('Seat 1'))).toBe(true);
  expect(picture('Fox').equals(picture('Seat 1'))).toBe(false);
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
