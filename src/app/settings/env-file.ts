import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';

const LARGEST_BYTES = 1024 * 1024;

export interface EnvEntry {
  readonly line: number;
  readonly name: string;
  readonly value: string;
  /** The value is unquoted and runs into a `#`, where dotenv ends it. */
  readonly cutShort: boolean;
}

export interface EnvFile {
  readonly entries: readonly EnvEntry[];
  /** The numbers of lines that are neither a comment nor NAME=value. */
  readonly strayLines: readonly number[];
}

function encodingOf(bytes: Buffer): string {
  const head = bytes.toString('hex', 0, 2);
  if (/^(fffe|..00)$/.test(head)) return 'utf-16le';
  return /^(feff|00..)$/.test(head) ? 'utf-16be' : 'utf-8';
}

/** PowerShell's `>>` adds UTF-16 to a UTF-8 file, hence the zeros. The other marks come with pasted text. */
const decode = (bytes: Buffer) =>
  new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replaceAll('\0', '')
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, '');

/** Line by line, because dotenv passes over what it cannot read, and that may be the token. */
function parseEnv(text: string): EnvFile {
  const entries: EnvEntry[] = [];
  const strayLines: number[] = [];
  for (const [index, raw] of text.split(/\r\n|[\r\n]/).entries()) {
    const content = raw.trim();
    if (content === '' || content.startsWith('#')) continue;
    const [entry] = /^(export\s+)?[\w.-]+\s*=/.test(content) ? Object.entries(parse(content)) : [];
    const cutShort = /^[^=]*=\s*[^\s"'`#][^#]*(?<!\s)#/.test(content);
    if (entry) entries.push({ line: index + 1, name: entry[0], value: entry[1].trim(), cutShort });
    else strayLines.push(index + 1);
  }
  return { entries, strayLines };
}

/** A missing file is an empty one. Throws if the file is there and cannot be read. */
export function readEnvFile(path: string): EnvFile {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new Error('it is a folder');
  if (stats && stats.size > LARGEST_BYTES) throw new Error('it is larger than 1 MB');
  return parseEnv(stats ? decode(readFileSync(path)) : '');
}
