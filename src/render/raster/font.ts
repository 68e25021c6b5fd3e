import { readFileSync } from 'node:fs';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { create, registerFormat } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';
import { assetPath } from '../../platform/assets.ts';

export const MAIN_FAMILY = 'Booty Hunter Nunito';
const MEASURING_SIZE = 200;

// The full fontkit would also load web font formats and text shapers, which are not needed.
registerFormat(TTFFont);

interface Font {
  readonly codePoints: ReadonlySet<number>;
  readonly measure: (character: string) => number;
}

let font: Font | undefined;

/** The canvas cannot say which characters a font has, so fontkit reads them from the file. */
function readCodePoints(file: Buffer): Set<number> {
  const parsed = create(file);
  if ('fonts' in parsed) throw new Error('Expected one font, but the file holds a collection.');
  return new Set(parsed.characterSet.filter((codePoint) => parsed.hasGlyphForCodePoint(codePoint)));
}

function loadFont(): Font {
  const path = assetPath('fonts/Nunito-ExtraBold.ttf');
  const file = readFileSync(path);
  if (!GlobalFonts.register(file, MAIN_FAMILY)) throw new Error(`${path} is not a usable font.`);
  const ctx = createCanvas(1, 1).getContext('2d');
  ctx.font = `${MEASURING_SIZE}px "${MAIN_FAMILY}"`;
  return {
    codePoints: readCodePoints(file),
    measure: (character) => ctx.measureText(character).width / MEASURING_SIZE,
  };
}

function loaded(): Font {
  font ??= loadFont();
  return font;
}

/** The canvas takes each character from the first of `families` that has it. */
export function fontOfSize(size: number, families: readonly string[] = [MAIN_FAMILY]): string {
  loaded();
  return `${size}px "${families.join('", "')}"`;
}

export const hasGlyph = (character: string): boolean =>
  loaded().codePoints.has(character.codePointAt(0) ?? 0);

/** Stays small, because only characters that the font has are measured. */
const advances = new Map<string, number>();

/** A character's advance width, as a fraction of the font size. */
export function advanceOf(character: string): number {
  let advance = advances.get(character);
  if (advance === undefined) {
    advance = loaded().measure(character);
    advances.set(character, advance);
  }
  return advance;
}
