import { readFileSync } from 'node:fs';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { assetPath } from '../../assets.ts';

const FAMILY = 'Booty Hunter Nunito';
const MEASURING_SIZE = 200;

interface Font {
  readonly codePoints: ReadonlySet<number>;
  readonly measure: (character: string) => number;
}

let font: Font | undefined;

function loadFont(): Font {
  const path = assetPath('fonts/Nunito-ExtraBold.ttf');
  const file = readFileSync(path);
  if (!GlobalFonts.register(file, FAMILY)) throw new Error(`${path} is not a usable font.`);
  const pen = createCanvas(1, 1).getContext('2d');
  pen.font = `${MEASURING_SIZE}px "${FAMILY}"`;
  return {
    codePoints: readCodePoints(file),
    measure: (character) => pen.measureText(character).width / MEASURING_SIZE,
  };
}

function loaded(): Font {
  font ??= loadFont();
  return font;
}

export function fontOfSize(size: number): string {
  loaded();
  return `${size}px "${FAMILY}"`;
}

export const hasGlyph = (character: string): boolean =>
  loaded().codePoints.has(character.codePointAt(0) ?? 0);

/** Only characters that the font has are measured, which bounds this. */
const advances = new Map<string, number>();

/** How far a character of the font moves the pen, as a share of the font size. */
export function advanceOf(character: string): number {
  let advance = advances.get(character);
  if (advance === undefined) {
    advance = loaded().measure(character);
    advances.set(character, advance);
  }
  return advance;
}

/** Where the format 4 character map starts: learn.microsoft.com/typography/opentype/spec/cmap. */
function findCharacterMap(file: Buffer): number {
  for (let table = 0; table < file.readUInt16BE(4); table++) {
    const record = 12 + 16 * table;
    if (file.toString('latin1', record, record + 4) !== 'cmap') continue;
    const cmap = file.readUInt32BE(record + 8);
    for (let encoding = 0; encoding < file.readUInt16BE(cmap + 2); encoding++) {
      const map = cmap + file.readUInt32BE(cmap + 8 + 8 * encoding);
      if (file.readUInt16BE(map) === 4) return map;
    }
  }
  throw new Error('The font has no format 4 character map.');
}

function readCodePoints(file: Buffer): Set<number> {
  const map = findCharacterMap(file);
  const arrayBytes = file.readUInt16BE(map + 6);
  const codePoints = new Set<number>();
  for (let segment = 0; segment < arrayBytes; segment += 2) {
    const last = file.readUInt16BE(map + 14 + segment);
    const first = file.readUInt16BE(map + 16 + arrayBytes + segment);
    const delta = file.readUInt16BE(map + 16 + 2 * arrayBytes + segment);
    const offsetAt = map + 16 + 3 * arrayBytes + segment;
    const offset = file.readUInt16BE(offsetAt);
    for (let code = first; code <= last; code++) {
      const glyph = offset === 0 ? code : file.readUInt16BE(offsetAt + offset + 2 * (code - first));
      if (glyph !== 0 && ((glyph + delta) & 0xffff) !== 0) codePoints.add(code);
    }
  }
  return codePoints;
}
