import { type Node, type ParseError, parseTree } from 'jsonc-parser';
import { SetProblem } from './problem.ts';

/** One thing that a set's text says, still as it was written. */
export interface Entry {
  readonly kind: 'name' | 'die' | 'goal' | 'strip';
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

/** The game's author writes in Hungarian. */
const SETTINGS = new Map<string, Entry['kind']>([
  ['name', 'name'],
  ['név', 'name'],
  ['die', 'die'],
  ['dice', 'die'],
  ['kocka', 'die'],
  ['goal', 'goal'],
  ['cél', 'goal'],
]);
const STRIP_LISTS = ['patterned', 'plain', 'strips'];

const LINE_END = /\r\n|[\n\r\u2028]/;
/** What a spreadsheet or a chat leaves around the content of a line: empty cells, quotes, a bullet. */
const PADDING = /^[\s,;"'`*•-]+/;
const PADDING_MARK = /[\s,;"'`]/;
const SETTING = /^(\p{L}+)"?\s*[\s:=,;][\s,;"]*(.*)$/u;
/** A column's title, or a line that introduces a group of strips. */
const HEADING =
  /^((strips?|tiles?|patterned|plain|fronts?|backs?|faces?|lapk[aá]k?|mintás|sima|eleje|hátulja)[\s,;:/"]*)+$/iu;
const CODE_FENCE = /^\s*```\w*\s*$/;

/** A loop, because a pattern that is anchored at the end takes quadratic time on a long line. */
function unpadded(line: string): string {
  let end = line.length;
  while (end > 0 && PADDING_MARK.test(line.charAt(end - 1))) end--;
  return line.slice(0, end).replace(PADDING, '');
}

const withoutComment = (text: string) => unpadded(text.split('#', 1)[0] ?? '');

function entryOfLine(written: string, line: number): Entry[] {
  const content = withoutComment(written);
  if (content === '' || HEADING.test(content) || CODE_FENCE.test(written)) return [];
  const [, word = content, value = ''] = SETTING.exec(content) ?? [];
  const kind = SETTINGS.get(word.toLowerCase().replace(/:$/, ''));
  if (kind === 'name') {
    // In a name such as "Take #2", the sign starts no comment.
    const name = SETTING.exec(unpadded(written.split(/\s#(?!\S)/, 1)[0] ?? ''))?.[2] ?? '';
    return [{ kind, text: name.replaceAll('""', '"'), line }];
  }
  if (kind) return [{ kind, text: value, line }];
  if (/^\p{L}+\s*[:=]/u.test(content)) throw new SetProblem('unknown-setting', { line, text: word });
  return [{ kind: 'strip', text: content, line }];
}

function entriesOfJson(json: string): Entry[] {
  const lineAt = (offset: number) => json.slice(0, offset).split(LINE_END).length;
  const errors: ParseError[] = [];
  const root = parseTree(json, errors, { allowTrailingComma: true });
  if (errors[0] || !root) throw new SetProblem('bad-json', { line: lineAt(errors[0]?.offset ?? 0) });

  const entryOf = (kind: Entry['kind'], node: Node): Entry => ({
    kind,
    text: node.type === 'string' ? node.value : json.slice(node.offset, node.offset + node.length),
    // Worked out only when needed, since a long list would otherwise take quadratic time.
    get line() {
      return lineAt(node.offset);
    },
  });
  const stripsIn = (list: Node) => {
    const odd = list.type === 'array' ? list.children?.find(({ type }) => type !== 'string') : list;
    if (odd) throw new SetProblem('json-shape', { line: lineAt(odd.offset) });
    return (list.children ?? []).map((node) => entryOf('strip', node));
  };
  if (root.type === 'array') return stripsIn(root);
  return (root.children ?? []).flatMap(({ children: [key, value] = [] }) => {
    if (!key || !value) return [];
    const word = key.value.toLowerCase();
    if (STRIP_LISTS.includes(word)) return stripsIn(value);
    const kind = SETTINGS.get(word);
    if (!kind) throw new SetProblem('unknown-setting', { line: lineAt(key.offset), text: key.value });
    return entryOf(kind, value);
  });
}

/** Far deeper than a set's lists go. The parser recurses, so it must not meet thousands. */
const MOST_BRACKETS = 50;

/** Reads either form of a set: one strip a line, or JSON. */
export function entriesOf(text: string): Entry[] {
  if (!/^\s*[{[]/.test(text)) return text.split(LINE_END).flatMap((line, i) => entryOfLine(line, i + 1));
  if (text.split(/[{[]/).length > MOST_BRACKETS) throw new SetProblem('json-shape', { line: 1 });
  return entriesOfJson(text);
}
