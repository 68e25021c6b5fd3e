import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeText } from '../../engine/decode-text.ts';

const MAX_FILE_BYTES = 1024 * 1024;

/** Pasted text can contain zero-width characters. */
const INVISIBLE = /[\u200b-\u200f\u2060\ufeff]/g;

export interface EnvEntry {
  readonly line: number;
  readonly name: string;
  readonly value: string;
  /** The `#` at which an unquoted value ends, with the character on each side of it. Empty if there is none. */
  readonly aroundHash: string;
}

export interface EnvFile {
  readonly entries: readonly EnvEntry[];
  readonly comments: readonly { readonly line: number; readonly text: string }[];
  /** The numbers of the lines that are neither a comment nor NAME=value. */
  readonly malformedLines: readonly number[];
}

/** Parses line by line, because dotenv silently skips a line that it cannot read, which may be the token. */
function parseEnv(text: string): EnvFile {
  const entries: EnvEntry[] = [];
  const comments: { line: number; text: string }[] = [];
  const malformedLines: number[] = [];
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    const content = raw.replace(INVISIBLE, '').trim();
    if (content.startsWith('#')) comments.push({ line, text: content });
    if (content === '' || content.startsWith('#')) continue;
    const [entry] = /^(export\s+)?[\w.-]+\s*=/.test(content) ? Object.entries(parse(content)) : [];
    const isQuoted = /^[^=]*=\s*["'`]/.test(content);
    const aroundHash = (!isQuoted && /.#.?/.exec(content)?.[0]) || '';
    if (entry) entries.push({ line, name: entry[0], value: entry[1].trim(), aroundHash });
    else malformedLines.push(line);
  }
  return { entries, comments, malformedLines };
}

/** A missing file counts as empty. Throws if the file exists and cannot be read. */
export function readEnvFile(path: string): EnvFile {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return parseEnv('');
  if (stats.isDirectory()) throw new Error('it is a folder');
  if (stats.size > MAX_FILE_BYTES) throw new Error('it is larger than 1 MB');
  const decoded = decodeText(readFileSync(path));
  if (!decoded.ok) throw new Error(`it ${decoded.error}`);
  return parseEnv(decoded.value);
}
