import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseCommandLine } from '../../assets/sandbox/command-line.js';
import { parseMarkdown } from '../../assets/sandbox/markdown-blocks.js';
import { suggest } from '../../assets/sandbox/suggestions.js';
import { COMMANDS } from './web-bot.ts';

const chatIn = (locale) => ({
  user: { locale },
  commands: COMMANDS,
  users: [{ id: '11', name: 'Owl' }],
  roles: [{ id: '22', name: 'Night owls' }],
  channels: [{ id: '33', name: 'general' }],
});
const english = chatIn('en-US');
const hungarian = chatIn('hu');

describe('a typed command', () => {
  test.each([
    ['/toy board', 'toy board', {}],
    ['  /TOY   board ', 'toy board', {}],
    ['/toy echo mode:coop', 'toy echo', { mode: 'coop' }],
    ['/toy echo mode: Free for all seats:4', 'toy echo', { mode: 'ffa', seats: 4 }],
    ['/toy echo mode:Team: co-op', 'toy echo', { mode: 'coop' }],
    ['/toy echo fast:False who:@owl', 'toy echo', { fast: false, who: '11' }],
    ['/toy echo role:@Night owls where:#general', 'toy echo', { role: '22', where: '33' }],
    ['/toy say text:note: see https://example.com', 'toy say', { text: 'note: see https://example.com' }],
    ['/toy say text:"a text:b"', 'toy say', { text: 'a text:b' }],
    ['/toy admin reset', 'toy admin reset', {}],
  ])('%s is understood', (line, command, options) => {
    expect(parseCommandLine(line, english)).toEqual({ command, options });
  });

  test.each([
    ['hello', 'The bot reads only slash commands.'],
    ['/toy', 'There is no command “/toy”. Try /toy board,'],
    ['/toy echo coop', 'does not understand “coop”'],
    ['/toy echo mode:coop colour:red', 'has no option “colour”. Its options are: mode,'],
    ['/toy board x:1', 'It takes no options.'],
    ['/toy echo mode:solo', 'mode cannot be “solo”. Choose from: ffa, coop.'],
    ['/toy echo mode:', 'mode needs a value'],
    ['/toy echo mode:ffa mode:coop', 'mode is given twice.'],
    ['/toy echo seats:2.5', 'seats takes a whole number'],
    ['/toy echo seats:5', 'seats must be at most 4.'],
    ['/toy echo who:Yak', 'Choose from: @Owl.'],
    ['/toy say', 'needs: text.'],
    ['/toy visszhang', 'There is no command'],
  ])('%s is refused with its cause', (line, cause) => {
    expect(() => parseCommandLine(line, english)).toThrow(cause);
  });

  test.each(['/toy visszhang mód:Közös', '/toy echo mode:coop'])('%s works in Hungarian', (line) => {
    expect(parseCommandLine(line, hungarian)).toEqual({ command: 'toy echo', options: { mode: 'coop' } });
  });
});

test.each([
  ['/ec', english, ['/toy echo ']],
  ['/toy a', english, ['/toy admin reset ']],
  ['/toy echo mode:', english, ['/toy echo mode:ffa ', '/toy echo mode:coop ']],
  ['/toy echo mode:ffa wh', english, ['/toy echo mode:ffa who:', '/toy echo mode:ffa where:']],
  ['/toy echo mode:ffa m', english, []],
  ['/toy echo who:o', english, ['/toy echo who:@Owl ']],
  ['/toy e', hungarian, ['/toy visszhang ']],
  ['/toy echo mode:c', hungarian, ['/toy echo mode:Közös ']],
])('suggestions after %s', (line, chat, lines) => {
  expect(suggest(line, chat).map((suggestion) => suggestion.line)).toEqual(lines);
});

function outline(nodes) {
  const show = ({ type, tag, children, id, name, url, style }) =>
    `${tag ?? type}(${[id, name, url, style, children && outline(children)].filter(Boolean).join(' ')})`;
  return nodes.map((node) => (typeof node === 'string' ? node : show(node))).join('');
}

describe('markdown', () => {
  test.each([
    ['**a** *b* _c_ __d__ ~~e~~', 'div(strong(a) em(b) em(c) u(d) s(e))'],
    ['***a*** **b *c***', 'div(strong(em(a)) strong(b em(c)))'],
    ['snake_case_name, 2 * 3 * 4', 'div(snake_case_name, 2 * 3 * 4)'],
    ['\\*a\\* \\<@1> **b\\***', 'div(*a* <@1> strong(b*))'],
    ['`**a**` ``b`c``', 'div(code(**a**) code(b`c))'],
    ['a ```js\n# b\n```\nc', 'div(a )pre(code(# b))div(c)'],
    ['# a\n### b\n-# c\n\\# d', 'h1(a)h3(b)div(c)div(# d)'],
    ['- a\n  - b\n- c\n1. d\n2. e', 'ul(li(aul(li(b)))li(c))ol(li(d)li(e))'],
    ['> a\n> - b\nc\n>>> d\ne', 'blockquote(div(a\n)ul(li(b)))div(c\n)blockquote(div(d\ne))'],
    ['<@1> <@&2> <#3> </toy echo:4> <t:5:R>', 'div(user(1) role(2) channel(3) command(toy echo) time(R))'],
    [
      '[**a**](https://a.example) https://b.example/x_y_z.',
      'div(link(https://a.example strong(a)) link(https://b.example/x_y_z).)',
    ],
    ['[a](javascript:b) <b>c</b>', 'div([a](javascript:b) <b>c</b>)'],
  ])('%j', (text, tree) => {
    expect(outline(parseMarkdown(text))).toBe(tree);
  });

  test('no mix of marks loses a word', () => {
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
});
