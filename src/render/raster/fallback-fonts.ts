import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import { assetPath } from '../../platform/assets.ts';
import { hasGlyph, MAIN_FAMILY } from './font.ts';

/** One file of a Noto font. Large fonts come in about a hundred, so a name loads only a small part of them. */
interface FontFile {
  readonly packageName: string;
  readonly fileName: string;
  readonly characters: string;
}

/** Nearly as heavy as the main font. Any heavier, and the strokes of Chinese characters run together on a phone. */
const WEIGHT = '700';
/** These steer the shaping of their neighbours, and need no glyph. */
const JOINERS = /[\u200c\u200d]/g;

let allFiles: readonly FontFile[] | undefined;

/** Each number is the step from one code point to the next. */
function charactersAt(steps: string): string {
  let codePoint = 0;
  const codePoints = (steps.match(/\d+/g) ?? []).map((step) => {
    codePoint += Number(step);
    return codePoint;
  });
  return String.fromCodePoint(...codePoints);
}

/** `scripts/font-coverage.ts` lists the characters in advance, since reading them from 400 files takes a second. */
function readFileList(): FontFile[] {
  const coverage: Record<string, Record<string, string>> = JSON.parse(
    readFileSync(assetPath('fonts/coverage.json'), 'utf8'),
  );
  return Object.entries(coverage).flatMap(([packageName, files]) =>
    Object.entries(files).map(([fileName, steps]) => ({
      packageName,
      fileName,
      characters: charactersAt(steps),
    })),
  );
}

const charactersOf = (grapheme: string): string[] => [...grapheme.replace(JOINERS, '')];

const isInMainFont = (grapheme: string): boolean => charactersOf(grapheme).every(hasGlyph);

/** A letter and its marks, or the parts of an emoji, must come from one file to be shaped together. */
function filesWith(grapheme: string): FontFile[] {
  allFiles ??= readFileList();
  const wanted = charactersOf(grapheme);
  return allFiles.filter(({ characters }) => wanted.every((character) => characters.includes(character)));
}

export const canDrawGrapheme = (grapheme: string): boolean =>
  isInMainFont(grapheme) || filesWith(grapheme).length > 0;

/**
 * The files that draw what the main font lacks. The font that has most of the text comes first, so that a Chinese
 * name is not drawn half in Japanese forms.
 */
function fallbackFilesFor(graphemes: readonly string[]): FontFile[] {
  const choices = graphemes.filter((grapheme) => !isInMainFont(grapheme)).map(filesWith);
  const counts = new Map<string, number>();
  for (const files of choices) {
    for (const name of new Set(files.map(({ packageName }) => packageName)))
      counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const byCount = (one: FontFile, other: FontFile) =>
    (counts.get(other.packageName) ?? 0) - (counts.get(one.packageName) ?? 0);
  return [...new Set(choices.flatMap((files) => files.sort(byCount).slice(0, 1)))].sort(byCount);
}

const registered = new Set<FontFile>();

/** Loads the file on first use, and gives the name by which the canvas knows it. */
function familyOf(file: FontFile): string {
  const family = `Booty Hunter ${file.fileName}`;
  if (!registered.has(file)) {
    const path = createRequire(import.meta.url).resolve(`${file.packageName}/files/${file.fileName}`);
    if (!GlobalFonts.registerFromPath(path, family, { weight: WEIGHT }))
      throw new Error(`${path} is not a usable font.`);
    registered.add(file);
  }
  return family;
}

/** Loads the fonts that draw these graphemes, and gives their names in order of preference. */
export function familiesFor(graphemes: readonly string[]): string[] {
  const families = fallbackFilesFor(graphemes).map(familyOf);
  // The main font's few Greek letters are mathematical signs, such as an oversized Σ, and do not fit into a word.
  const greek = families.filter((family) => family.includes('noto-sans-greek'));
  return [...new Set([...greek, MAIN_FAMILY, ...families])];
}
