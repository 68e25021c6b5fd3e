import { COLUMNS } from '../../../engine/cell.ts';
import { drawnWays } from '../../../engine/turn.ts';
import { hintStar } from '../../art/hints.ts';
import { pill } from '../../art/marks.ts';
import { type Box, type Placement, place } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { castVotes, countBadge } from '../dungeon/votes.ts';
import type { Scene } from '../scene.ts';
import { smallStrip } from './small-strip.ts';

const LETTERS = 'ABCD';
/** From this height up, an option has its letter on top and takes the whole width. */
const ROOMY_PITCH = 96;
const MAX_PITCH = 124;
const MAX_TIGHT_PITCH = 64;

function layoutFor({ x, width }: Box, room: number) {
  if (room >= ROOMY_PITCH) {
    const pitch = Math.min(room, MAX_PITCH);
    const tile = { width: 56, height: Math.min(pitch - 44, 68) };
    const left = x + (width - COLUMNS * tile.width) / 2;
    const letter = { x: left + 27, y: 20, width: 52, height: 30, size: 32 };
    return { pitch, tile, letter, strip: { x: left, y: 37 + tile.height / 2 } };
  }
  const pitch = Math.min(room, MAX_TIGHT_PITCH);
  const letter = { x: x + 25, y: pitch / 2, width: 28, height: Math.min(36, pitch - 10), size: 28 };
  return { pitch, tile: { width: 48, height: pitch - 10 }, letter, strip: { x: x + 46, y: pitch / 2 } };
}

/** The ways that the drawn strip can lie, lettered, one under another and as large as the box allows. */
export function pushOptions({ position, votes, hint }: Scene, box: Box): Placement[] {
  const ways = drawnWays(position);
  const cast = castVotes(votes);
  const { pitch, tile, letter, strip } = layoutFor(box, 2 * Math.floor(box.height / ways.length / 2));
  const first = box.y + Math.floor((box.height - ways.length * pitch) / 2);
  return ways.flatMap(({ face }, index) => {
    const top = first + index * pitch;
    const vote = cast.find(({ action }) => action.type === 'push' && action.face === face);
    const leads = vote !== undefined && vote === cast[0];
    const hinted = hint?.type === 'push' && hint.face === face;
    const label = { x: letter.x, y: top + letter.y };
    const badge = { x: box.x + box.width - 46, y: label.y };
    const middle = { x: box.x + box.width / 2, y: top + pitch / 2 + 1 };
    return [
      ...(leads || hinted ? [place(pill('gold', box.width - 6, pitch), middle)] : []),
      ...smallStrip(face, { x: strip.x, y: top + strip.y }, tile),
      place(pill('white', letter.width, letter.height), label),
      ...text(LETTERS.charAt(index), label, { size: letter.size, paint: 'ink', align: 'centre' }),
      ...(vote ? countBadge(vote.votes, leads, badge) : []),
      ...(hinted ? [place(hintStar(), badge, 14, -4)] : []),
    ];
  });
}
