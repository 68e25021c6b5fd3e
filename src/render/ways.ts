import { COLUMNS } from '../engine/cell.ts';
import type { Strip } from '../engine/strip.ts';
import { hintStar } from './art/advice.ts';
import { pill } from './art/marks.ts';
import { type Placement, type Point, place } from './picture.ts';
import type { Scene } from './scene.ts';
import { smallStrip } from './small-strip.ts';
import { text } from './text.ts';
import { castVotes, countBadge } from './votes.ts';

const TILE = 48;
/** Leaves room for a count. */
const NARROW_TILE = 33;
const LETTER_WIDTH = 36;
const LETTERS = 'ABCD';

export const WAY_WIDTH = LETTER_WIDTH + COLUMNS * TILE;
export const WAY_HEIGHT = 58;

/** The ways that a strip can lie, lettered, one under another from `corner`, each `pitch` high. */
export function letteredWays(
  ways: readonly Strip[],
  corner: Point,
  pitch = WAY_HEIGHT,
  { votes, hint }: Pick<Scene, 'votes' | 'hint'> = {},
): Placement[] {
  const cast = castVotes(votes);
  const tile = { width: votes ? NARROW_TILE : TILE, height: pitch - (votes ? 16 : 10) };
  return ways.flatMap(({ face }, index) => {
    const letter = { x: corner.x + 15, y: corner.y + (index + 0.5) * pitch };
    const vote = cast.find(({ action }) => action.type === 'push' && action.face === face);
    const leads = vote !== undefined && vote === cast[0];
    const hinted = hint?.type === 'push' && hint.face === face;
    const count = { x: corner.x + WAY_WIDTH - 34, y: letter.y + (leads ? 7 : 0) };
    return [
      ...(leads || hinted
        ? [place(pill('gold', WAY_WIDTH + 6, pitch - 2), { x: corner.x + WAY_WIDTH / 2, y: letter.y })]
        : []),
      place(pill(hinted ? 'gold' : 'white', 28, Math.min(36, pitch - 10)), letter),
      ...text(LETTERS.charAt(index), letter, { size: 28, paint: 'ink', align: 'centre' }),
      ...smallStrip(face, { x: corner.x + LETTER_WIDTH, y: letter.y }, tile),
      ...(vote ? countBadge(vote.votes, leads, count) : []),
      ...(hinted ? [place(hintStar(), { x: corner.x + WAY_WIDTH - 6, y: letter.y - pitch / 2 })] : []),
    ];
  });
}
