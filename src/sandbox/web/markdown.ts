import { parseSyntax, type SyntaxNode } from './markdown-parser.ts';

export type TimeStyle = 't' | 'T' | 'd' | 'D' | 'f' | 'F' | 's' | 'S' | 'R';

/** A piece of a message, ready for the page to render. A string is plain text. */
export type MarkdownNode =
  | string
  | { type: 'element'; tag: string; attributes?: Record<string, string>; children: MarkdownNode[] }
  | { type: 'user' | 'role' | 'channel'; id: string }
  | { type: 'command'; name: string }
  | { type: 'time'; ms: number; style: TimeStyle }
  /** A bare URL has no children. */
  | { type: 'link'; url: string; children?: MarkdownNode[] };

const element = (
  tag: string,
  children: MarkdownNode[],
  attributes?: Record<string, string>,
): MarkdownNode => ({
  type: 'element',
  tag,
  attributes,
  children,
});

const wrapIn = (tag: string, attributes?: Record<string, string>) => (node: SyntaxNode) =>
  element(tag, convertAll(node.content), attributes);

const bareLink = ({ target }: SyntaxNode): MarkdownNode => ({ type: 'link', url: target });
const mentionAll = ({ type }: SyntaxNode) => element('span', [`@${type}`], { class: 'mention' });

const CONVERTERS: Record<string, (node: SyntaxNode) => MarkdownNode> = {
  br: () => '\n',
  strong: wrapIn('strong'),
  em: wrapIn('em'),
  underline: wrapIn('u'),
  strikethrough: wrapIn('s'),
  spoiler: wrapIn('span', { class: 'spoiler', tabindex: '0' }),
  subtext: wrapIn('div', { class: 'subtext' }),
  blockQuote: wrapIn('blockquote'),
  heading: (node) => wrapIn(`h${node.level}`)(node),
  inlineCode: ({ content }) => element('code', [content]),
  codeBlock: ({ content }) => element('pre', [element('code', [content])]),
  list({ items, start }) {
    const children = items.map((item: SyntaxNode[]) => element('li', convertAll(item)));
    return start ? element('ol', children, { start }) : element('ul', children);
  },
  user: ({ id }) => ({ type: 'user', id }),
  role: ({ id }) => ({ type: 'role', id }),
  channel: ({ id }) => ({ type: 'channel', id }),
  everyone: mentionAll,
  here: mentionAll,
  emoji: ({ name }) => `:${name}:`,
  slashCommand: ({ fullName }) => ({ type: 'command', name: fullName }),
  timestamp: ({ timestamp, format = 'f' }) => ({ type: 'time', ms: timestamp * 1000, style: format }),
  url: bareLink,
  autolink: bareLink,
  link: ({ target, content }) => ({ type: 'link', url: target, children: convertAll(content) }),
};

function convertAll(nodes: SyntaxNode[]): MarkdownNode[] {
  const result: MarkdownNode[] = [];
  for (const [index, node] of nodes.entries()) {
    // A code block already ends its line.
    if (node.type === 'br' && nodes[index - 1]?.type === 'codeBlock') continue;
    const converted: MarkdownNode = CONVERTERS[node.type]?.(node) ?? node.content;
    // The parser cuts text at every symbol, even between the two halves of an emoji.
    const continuesText = typeof converted === 'string' && typeof result.at(-1) === 'string';
    result.push(continuesText ? result.pop() + converted : converted);
  }
  return result;
}

/** Runs on the server, because the library is CommonJS and the page has no bundler. */
export const parseMarkdown = (text: string): MarkdownNode[] => convertAll(parseSyntax(text));
