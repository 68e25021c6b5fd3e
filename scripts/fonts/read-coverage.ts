import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { create } from 'fontkit';

const variable = (names: string) => names.split(/\s+/).map((name) => `@fontsource-variable/noto-${name}`);

/** Where two fonts suit a name equally, the earlier one draws it. */
const PACKAGES = [
  ...variable(`sans emoji sans-symbols`),
  '@fontsource/noto-sans-symbols-2',
  ...variable(`sans-jp sans-sc sans-kr sans-arabic sans-hebrew sans-thai sans-lao sans-khmer
    sans-bengali sans-gujarati sans-gurmukhi sans-kannada sans-malayalam sans-oriya sans-sinhala sans-tamil sans-telugu
    sans-armenian sans-georgian sans-ethiopic sans-canadian-aboriginal sans-cherokee sans-javanese serif-tibetan`),
  '@fontsource/noto-sans-myanmar',
  '@fontsource/noto-sans-math',
];

/** Every package repeats these alphabets. Noto Sans is here for them, and Noto Sans Math calls its only file latin. */
const REPEATED = /(?<!^noto-sans|^noto-sans-math)-(latin|cyrillic|vietnamese)-/;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Co}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

/** The upright files of the boldest weight. A variable font's `wght` files hold all its weights. */
function filesOf(folder: string): string[] {
  const all = readdirSync(folder).filter((file) => !REPEATED.test(file));
  const byWeight = ['wght', '700', '400'].map((weight) =>
    all.filter((file) => file.endsWith(`-${weight}-normal.woff2`)),
  );
  return byWeight.find((files) => files.length > 0)?.sort() ?? [];
}

/** Each code point is written as the step from the one before, which packs four times smaller than the characters. */
function stepsOf(path: string): string {
  const font = create(readFileSync(path));
  if ('fonts' in font) throw new Error(`Expected one font, but ${path} holds a collection.`);
  return font.characterSet
    .filter(
      (codePoint) => font.hasGlyphForCodePoint(codePoint) && !INVISIBLE.test(String.fromCodePoint(codePoint)),
    )
    .map((codePoint, index, all) => codePoint - (all[index - 1] ?? 0))
    .join(' ');
}

/** The characters of each font file, by package. The packages' own lists of ranges claim more than the files have. */
export function readCoverage(): Record<string, Record<string, string>> {
  return Object.fromEntries(
    PACKAGES.map((name) => {
      const folder = join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), 'files');
      return [name, Object.fromEntries(filesOf(folder).map((file) => [file, stepsOf(join(folder, file))]))];
    }),
  );
}
