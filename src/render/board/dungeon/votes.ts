import { isColour } from '../../art/figures.ts';
import { longArrow } from '../../art/lines.ts';
import { pill } from '../../art/marks.ts';
import { crown } from '../../art/treasure.ts';
import type { Paint } from '../../raster/palette.ts';
import { type Placement, type Point, place } from '../../raster/picture.ts';
import { text, textWidth } from '../../raster/text.ts';
import { cardsBadge } from '../badges.ts';
import { centreOf, type Grid } from '../grid.ts';
import { type DungeonScene, figureOf, type Vote } from '../scene.ts';
import { spaceLabels } from './label-spacing.ts';
import { dangerSigns, type Landing, landingOf } from './landings.ts';

const MIN_THICKNESS = 6;
const LEADER_THICKNESS = 20;
/** Arrows come in only a few thicknesses, so that their sprites can be cached. */
const THICKNESS_STEPS = 4;
const COUNT_SIZE = 26;
const MAX_COUNT_WIDTH = 63;

export const castVotes = (votes: readonly Vote[] = []): Vote[] => votes.filter((vote) => vote.votes > 0);

const countWidth = (votes: number) =>
  Math.min(Math.ceil(textWidth(String(votes), COUNT_SIZE)), MAX_COUNT_WIDTH);
const badgeWidth = (votes: number) => Math.min(countWidth(votes) + 16, MAX_COUNT_WIDTH + 6);

/** A number of votes. The leading choice's badge is gold, with a crown. */
export function countBadge(votes: number, leads: boolean, at: Point, paint: Paint = 'white'): Placement[] {
  return [
    ...(leads ? [place(crown(0.8), at, 0, -21)] : []),
    place(pill(leads ? 'gold' : paint, badgeWidth(votes), 26), at),
    ...text(String(votes), at, { size: COUNT_SIZE, paint: 'ink', align: 'centre', width: countWidth(votes) }),
  ];
}

export interface VotedMove {
  readonly votes: number;
  readonly leads: boolean;
  /** As a fraction of the leading choice's votes. */
  readonly fraction: number;
  readonly paint: Paint;
  readonly landing: Landing;
}

/** Leader first. */
export function votedMoves(scene: DungeonScene): VotedMove[] {
  const cast = castVotes(scene.votes);
  const max = Math.max(...cast.map(({ votes }) => votes));
  return cast.flatMap(({ action, votes }, index) => {
    if (action.type !== 'move') return [];
    const landing = landingOf(scene.position, action.pawn, action.direction);
    const who = figureOf(scene, action.pawn);
    const paint: Paint = isColour(who) ? `${who}Light` : 'magic';
    return landing ? { votes, leads: index === 0, fraction: votes / max, paint, landing } : [];
  });
}

/** The other pawn's move to the same cell, if it has votes too. */
const sameTargetOf = (move: VotedMove, moves: readonly VotedMove[]): VotedMove | undefined =>
  moves.find((other) => other !== move && other.landing.to === move.landing.to);

/** From each pawn to where the votes would send it, the leader's on top. */
export function voteArrows(moves: readonly VotedMove[], grid: Grid): Placement[] {
  return moves.toReversed().map((move) => {
    const { leads, fraction, paint, landing } = move;
    const from = centreOf(grid, landing.from);
    const to = centreOf(grid, landing.to);
    const short = sameTargetOf(move, moves) ? 16 : 2;
    const tip = {
      x: to.x - from.x - short * landing.towards.x,
      y: to.y - from.y - (short / 2) * landing.towards.y,
    };
    const thickness = leads ? LEADER_THICKNESS : MIN_THICKNESS + 2 * Math.round(fraction * THICKNESS_STEPS);
    return place(longArrow(tip, leads ? 'white' : paint, thickness), from);
  });
}

/** Where a count goes, relative to the middle of its landing: clear of the arrow's head, or stacked where two moves share the cell. */
function countOffset(move: VotedMove, moves: readonly VotedMove[]): Point {
  const { x, y } = move.landing.towards;
  const sameTarget = sameTargetOf(move, moves);
  if (sameTarget)
    return {
      x: 6 * (x + sameTarget.landing.towards.x),
      y: moves.indexOf(move) < moves.indexOf(sameTarget) ? -20 : 10,
    };
  if (y === 0) return { x: 12 * x, y: move.leads ? -20 : -16 };
  return { x: 12 * x, y: y < 0 ? -16 : move.leads ? 22 : 14 };
}

/** The danger and the cost that a landing always shows, beside its count. */
export function votedSigns(moves: readonly VotedMove[], grid: Grid): Placement[] {
  return moves.toReversed().flatMap((move) => {
    const { to, towards, cost } = move.landing;
    const centre = centreOf(grid, to);
    const { x, y } = countOffset(move, moves);
    const side = towards.x < 0 ? -1 : 1;
    const signs = { x: centre.x + 0.29 * grid.cell.width * side, y: centre.y + (y > 0 ? -16 : 15) };
    const price =
      y > 0 ? { x: centre.x + x, y: centre.y + y + 27 } : { x: centre.x - 20 * side, y: centre.y + 26 };
    return [
      ...dangerSigns(move.landing, 0.7).map((sign, index) => place(sign, signs, -26 * side * index)),
      ...(cost > 0 ? cardsBadge(`−${cost}`, price) : []),
    ];
  });
}

function countAt(votes: number, leads: boolean, paint: Paint, centre: Point, offset: Point) {
  const reach = { halfWidth: badgeWidth(votes) / 2 + 2, above: leads ? 34 : 15, below: 15 };
  return { votes, leads, paint, x: centre.x + offset.x, y: centre.y + offset.y, ...reach };
}

/** On the landings, or at the pawn's feet for a vote to stay. Where counts would overlap, the smaller one moves. */
export function voteCounts(
  { votes, position }: DungeonScene,
  moves: readonly VotedMove[],
  grid: Grid,
): Placement[] {
  const ofMoves = moves.map((move) => {
    const paint = move.paint === 'magic' ? 'magic' : 'white';
    return countAt(move.votes, move.leads, paint, centreOf(grid, move.landing.to), countOffset(move, moves));
  });
  const ofStays = castVotes(votes).flatMap(({ action, votes: count }, index) => {
    const cell = action.type === 'stay' ? position.pawns[action.pawn] : null;
    return cell === null ? [] : countAt(count, index === 0, 'white', centreOf(grid, cell), { x: 0, y: 26 });
  });
  return spaceLabels([...ofMoves, ...ofStays].sort((a, b) => b.votes - a.votes)).flatMap((count) =>
    countBadge(count.votes, count.leads, count, count.paint),
  );
}
