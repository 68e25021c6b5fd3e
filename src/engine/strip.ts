import { LRUCache } from 'lru-cache';
import { HEADINGS, type Heading } from './cell.ts';

export const FLOOR = '.';
export const HOLE = 'o';
export const SUNSTONE = 's';
/** A frog is written as the way its tongue points. */
export type Frog = '^' | 'v' | '<' | '>';
export type Tile = typeof FLOOR | typeof HOLE | typeof SUNSTONE | Frog;

/** Five tiles, column a first. */
export type Face = string;

/** A strip in one orientation: `face` is up, and the holes of `back` line up with it. */
export interface Strip {
  readonly face: Face;
  readonly back: Face;
}

/** Where a frog's tongue points; null for any other tile. */
export function tongueOf(tile: Tile): Heading | null {
  if (tile === FLOOR) return null;
  if (tile === '^') return HEADINGS.n;
  if (tile === 'v') return HEADINGS.s;
  if (tile === '<') return HEADINGS.w;
  return tile === '>' ? HEADINGS.e : null;
}

export const isFrog = (tile: Tile): tile is Frog => tongueOf(tile) !== null;
export const isFace = (text: string): boolean => /^[.os^v<>]{5}$/.test(text);

const HALF_TURN: Readonly<Record<string, Frog>> = { '^': 'v', v: '^', '<': '>', '>': '<' };
const turned = (face: Face): Face =>
  [...face]
    .reverse()
    .map((tile) => HALF_TURN[tile] ?? tile)
    .join('');

/** All four orientations, including duplicates. */
export function orientations({ face, back }: Strip): readonly [Strip, Strip, Strip, Strip] {
  return [
    { face, back },
    { face: turned(face), back: turned(back) },
    { face: back, back: face },
    { face: turned(back), back: turned(face) },
  ];
}

const orientationCache = new WeakMap<Strip, readonly Strip[]>();

/** The orientations that show different faces, in a fixed order. */
export function distinctOrientations(strip: Strip): readonly Strip[] {
  let distinct = orientationCache.get(strip);
  if (!distinct) {
    distinct = orientations(strip).filter(
      (orientation, i, all) => all.findIndex(({ face }) => face === orientation.face) === i,
    );
    orientationCache.set(strip, distinct);
  }
  return distinct;
}

const holesOnly = (face: Face): Face => face.replace(/[^o]/g, FLOOR);

/** Stored positions repeat the same few strips. Reusing the objects also lets `orientationCache` find them. */
const stripCache = new LRUCache<string, Strip>({ max: 1024 });

/** Reads `front/back`, or one face whose back is free floor with the same holes. */
export function parseStrip(text: string): Strip | 'malformed' | 'holes-differ' {
  const known = stripCache.get(text);
  if (known) return known;
  const [face = '', back = holesOnly(face), extra] = text.split('/', 3);
  if (extra !== undefined || !isFace(face) || !isFace(back)) return 'malformed';
  if (holesOnly(face) !== holesOnly(back)) return 'holes-differ';
  const strip = { face, back };
  stripCache.set(text, strip);
  return strip;
}

export const makeStrip = ({ face, back }: Strip): string => `${face}/${back}`;

/** The same text for a strip however it lies. */
export const stripKeyOf = (strip: Strip): string => orientations(strip).map(makeStrip).sort()[0] ?? '';
