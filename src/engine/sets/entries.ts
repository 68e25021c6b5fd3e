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
const EMPTY_CELL_MARK = /[\s,;]/;
const SETTING = /^(\p{L}+)"?[\s:=,;][\s:=,;"]*(.*)$/su;
const NAME_LINE = /^\P{L}*?("?)\p{L}+("?)[\s:=,;]+(.*)$/su;
/** A column's title, or a line that introduces a group of strips. */
const HEADING =
  /^((strips?|tiles?|patterned|plain|fronts?|backs?|faces?|lapk[aá]k?|mintás|sima|eleje|hátulja)[\s,;:/"]*)+$/iu;
/** A comment, the fence of a chat's code block, or the line with which a spreadsheet names its separator. */
const NO_CONTENT = /^\s*(#|\/\/|```\w*\s*$|sep=.$)/;

/** A loop, because a pattern that is anchored at the end takes quadratic time on a long line. */
function withoutTrailing(mark: RegExp, line: string): string {
  let end = line.length;
  while (end > 0 && mark.test(line.charAt(end - 1))) end--;
  return line.slice(0, end);
}

/** A name keeps its own quotes, and in "Take #2" the sign starts no comment. A spreadsheet quotes the line or the name. */
function nameIn(written: string): string {
  const line = withoutTrailing(EMPTY_CELL_MARK, written.split(/\s#(?!\S)/, 1)[0] ?? '');
  const [, opening = '', closing = '', value = ''] = NAME_LINE.exec(line) ?? [];
  const cell = closing ? value : opening + value;
  return /^"(.*)"$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? value;
}

function entryOfLine(written: string, line: number): Entry[] {
  const content = withoutTrailing(PADDING_MARK, written.split('#', 1)[0] ?? '').replace(PADDING, '');
  if (content === '' || HEADING.test(content)) return [];
  const [, word = content, value = ''] = SETTING.exec(content) ?? [];
  const kind = SETTINGS.get(word.toLowerCase());
  if (kind === 'name') return [{ kind, text: nameIn(written), line }];
  if (kind) return [{ kind, text: value, line }];
  if (/^\p{L}+\s*[:=]/u.test(content)) throw new SetProblem('unknown-setting', { line, text: word });
  return [{ kind: 'strip', text: content, line }];
}

function entriesOfJson(json: string): Entry[] {
  const lineAt = (offset: number) => json.slice(0, offset).split('\n').length;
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
  // In a fixed order, since a seed's deal depends on the order of the strips.
  const placeOf = ({ children }: Node) => STRIP_LISTS.indexOf(children?.[0]?.value.toLowerCase());
  return (root.children ?? [])
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .flatMap(({ children: [key, value] = [] }) => {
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
  const lines = text.split(LINE_END).map((line) => (NO_CONTENT.test(line) ? '' : line));
  const content = lines.join('\n');
  if (!/^\s*[{[]/.test(content)) return lines.flatMap((line, i) => entryOfLine(line, i + 1));
  if (content.split(/[{[]/).length > MOST_BRACKETS) throw new SetProblem('json-shape', { line: 1 });
  return entriesOfJson(content);
}
