import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/sandbox/web/markdown.ts';

const ID = '130000000000000001';

function outline(nodes) {
  const show = ({ type, tag, attributes, children, id, name, url, ms, style }) => {
    const details = [
      attributes?.class,
      attributes?.start,
      id,
      name,
      url,
      ms,
      style,
      children && outline(children),
    ];
    return `${tag ?? type}(${details.filter(Boolean).join(' ')})`;
  };
  return nodes.map((node) => (typeof node === 'string' ? node : show(node))).join('');
}

test.each([
  ['**a** *b* _c_ __d__ ~~e~~ ||f||', 'strong(a) em(b) em(c) u(d) s(e) span(spoiler f)'],
  ['***a*** **b *c***', 'em(strong(a)) strong(b em(c))'],
  ['snake_case_name, 2 * 3 * 4', 'snake_case_name, 2 * 3 * 4'],
  [`\\*a\\* \\<@${ID}> **b\\***`, `*a* <@${ID}> strong(b*)`],
  ['`**a**` ``b`c``', 'code(**a**) code(b`c)'],
  ['a ```js\n# b\n```\nc', 'a pre(code(# b))c'],
  ['# a\n### b\n-# c\n\\# d', 'h1(a)h3(b)div(subtext c)# d'],
  ['- a\n  - b\n- c\n3. d\n4. e', 'ul(li(a\nul(li(b)))li(c))ol(3 li(d)li(e))'],
  ['**1. a**\n## 2. b\nc - d', 'strong(1. a)\nh2(2. b)c - d'],
  ['> a\n> - b\nc\n>>> d\ne', 'blockquote(a\nul(li(b)))c\nblockquote(d\ne)'],
  ['> a\n-# b\n> c\n## d', 'blockquote(a\n)div(subtext b)blockquote(c\n)h2(d)'],
  [`<@${ID}> <@&${ID}> <#${ID}> @here`, `user(${ID}) role(${ID}) channel(${ID}) span(mention @here)`],
  [`</toy echo:${ID}> <:frog:${ID}>`, 'command(toy echo) :frog:'],
  [
    '<t:5:R> <t:5:S> <t:5> <t:9999999999999999>',
    'time(5000 R) time(5000 S) time(5000 f) <t:9999999999999999>',
  ],
  [
    '[**a**](https://a.example) https://b.example/x_y_z.',
    'link(https://a.example strong(a)) link(https://b.example/x_y_z).',
  ],
  ['[a](javascript:b) <b>c</b> <d:/e>', '[a](javascript:b) <b>c</b> <d:/e>'],
])('parses %j', (text, tree) => {
  expect(outline(parseMarkdown(text))).toBe(tree);
});

test('plain text stays in one piece, so that emoji are not cut in half', () => {
  expect(parseMarkdown('🦊 1️⃣, é\nb')).toEqual(['🦊 1️⃣, é\nb']);
});

test('no mix of markup loses any text', () => {
  const piece = fc.constantFrom(
    '*',
    '**',
    '_',
    '`',
    '~~',
    '||',
    '\\',
    '\n',
    ' ',
    '> ',
    '- ',
    '# ',
    '1. ',
    '[',
    '§',
  );
  const count = (text) => text.split('§').length;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 200, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      expect(count(outline(parseMarkdown(text)))).toBe(count(text));
    }),
    { seed: 1, numRuns: 300 },
  );
});
