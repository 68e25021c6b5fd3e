import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { en } from '../../src/sandbox/page/language/en.js';
import { hu } from '../../src/sandbox/page/language/hu.js';

const blanksOf = (texts) => Object.entries(texts).map(([id, text]) => [id, text.match(/\{\w+\}/g)?.sort()]);

test('the Hungarian texts fill in the same names as the English', () => {
  expect(blanksOf(hu)).toEqual(blanksOf(en));
});

test('every text that the HTML names exists', () => {
  const html = readFileSync('src/sandbox/page/index.html', 'utf8');
  const ids = [...html.matchAll(/data-(?:text|label)="(\w+)"/g)].map(([, id]) => id);
  expect(ids).toContain('send');
  expect(ids.filter((id) => !(id in en))).toEqual([]);
});
