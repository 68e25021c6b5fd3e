import { parseInline } from './markdown-inline.js';

const CODE_BLOCK = /^((?:\\.|[^\\\n])*?)```(?:[\w+-]*\n)?([\s\S]+?)\n?```\n?/;
const LIST_ITEM = /^( *)(?:[-*]|(\d{1,9})\.) +(\S.*)/;

const node = (tag, children, attributes) => ({ type: 'element', tag, children, attributes });

function parseList(items) {
  const [first] = items;
  const groups = [];
  for (const item of items) {
    if (item.indent > first.indent) groups.at(-1).push(item);
    else groups.push([item]);
  }
  const children = groups.map(([item, ...nested]) =>
    node('li', [...parseInline(item.text), ...(nested.length > 0 ? [parseList(nested)] : [])]),
  );
  return node(first.number ? 'ol' : 'ul', children, { start: first.number });
}

function listItem(line) {
  const [, spaces, number, text] = LIST_ITEM.exec(line);
  return { indent: spaces.length, number, text };
}

const lines = (text) => text.replace(/\n$/, '').split('\n');

const QUOTES = [
  [/^>>> ([\s\S]*)/, ([, text]) => node('blockquote', parseBlocks(text, BLOCKS))],
  [/^(?:> .*\n?)+/, ([text]) => node('blockquote', parseBlocks(text.replace(/^> /gm, ''), BLOCKS))],
];

const BLOCKS = [
  [/^(#{1,3}) +(\S.*)\n?/, ([, marks, text]) => node(`h${marks.length}`, parseInline(text))],
  [/^-# +(\S.*)\n?/, ([, text]) => node('div', parseInline(text), { class: 'subtext' })],
  [
    /^(?: *[-*] +\S.*\n?)(?:(?: *[-*]| +\d{1,9}\.) +\S.*\n?)*|^(?: *\d{1,9}\. +\S.*\n?)(?:(?: *\d{1,9}\.| +[-*]) +\S.*\n?)*/,
    ([text]) => parseList(lines(text).map(listItem)),
  ],
];

/** The block that starts `text`, with any words before it on its line. */
function nextBlock(text, rules) {
  for (const [pattern, build] of rules) {
    const match = pattern.exec(text);
    if (match) return { length: match[0].length, before: '', block: build(match) };
  }
  const code = CODE_BLOCK.exec(text);
  if (code) return { length: code[0].length, before: code[1], block: node('pre', [node('code', [code[2]])]) };
  const [line] = /^[^\n]*\n?/.exec(text);
  return { length: line.length, before: line };
}

function parseBlocks(text, rules) {
  const blocks = [];
  let paragraph = '';
  const endParagraph = () => {
    if (paragraph) blocks.push(node('div', parseInline(paragraph)));
    paragraph = '';
  };
  for (let at = 0; at < text.length; ) {
    const { length, before, block } = nextBlock(text.slice(at), rules);
    at += length;
    paragraph += before;
    if (!block) continue;
    endParagraph();
    blocks.push(block);
  }
  endParagraph();
  return blocks;
}

/** Discord's markdown as a tree of strings and typed nodes. */
export const parseMarkdown = (text) => parseBlocks(text, [...QUOTES, ...BLOCKS]);
