import { type Node, type ParseError, parseTree } from 'jsonc-parser';
import { type Entry, SETTINGS } from './entry.ts';
import { SetProblem } from './problem.ts';
import { entriesOfRows } from './row-entries.ts';
import { rowsOf } from './rows.ts';

const STRIP_LISTS = ['patterned', 'plain', 'strips'];

const LINE_END = /\r\n|[\n\r\u2028]/;
/** A comment as programmers write it, the fence of a chat's code block, or the line with which Excel names its separator. */
const NO_CONTENT = /^\s*(\/\/|```\w*\s*$|"?sep=."?[,;\t]*$)/;

function entriesOfJson(json: string): Entry[] {
  const lineEnds = Array.from(json.matchAll(/\n/g), ({ index }) => index);
  const lineAt = (offset: number) => lineEnds.findLastIndex((end) => end < offset) + 2;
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

/** Reads any form of a set: one strip a line, a sheet, or JSON. */
export function entriesOf(text: string): Entry[] {
  const lines = text.split(LINE_END).map((line) => (NO_CONTENT.test(line) ? '' : line));
  const json = lines.map((line) => (/^\s*#/.test(line) ? '' : line)).join('\n');
  // A sheet's title may start with a bracket too, as in "[draft] Frog pond".
  if (!/^\s*(\{|\[(?!\p{L}))/u.test(json)) return entriesOfRows(rowsOf(lines));
  if (json.split(/[{[]/).length > MOST_BRACKETS) throw new SetProblem('json-shape', { line: 1 });
  return entriesOfJson(json);
}
