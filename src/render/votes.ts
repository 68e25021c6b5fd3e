import { longArrow } from './art/lines.ts';
import { pill, warning } from './art/marks.ts';
import { crown } from './art/treasure.ts';
import { cardsBadge } from './badges.ts';
import { centreOf, type Grid } from './grid.ts';
import { type Landing, landingOf } from './landings.ts';
import type { Paint } from './palette.ts';
import { type Placement, type Point, place } from './picture.ts';
import { figureOf, type Table, type Vote } from './scene.ts';
import { text, textWidth } from './text.ts';

const THINNEST = 4;
/** Weights come in a few steps, so that a few sprites serve every tally. */
const WEIGHTS = 4;
const COUNT_SIZE = 26;
const WIDEST_COUNT = 56;

export const castVotes = (votes: readonly Vote[] = []): Vote[] => votes.filter((vote) => vote.votes > 0);

/** White, or gold under a crown for the leader. */
export function countBadge(votes: number, leads: boolean, at: Point): Placement[] {
  const count = String(votes);
  const width = Math.min(Math.ceil(textWidth(count, COUNT_SIZE)), WIDEST_COUNT);
  return [
    ...(leads ? [place(crown(0.8), at, 0, -21)] : []),
    place(pill(leads ? 'gold' : 'white', Math.min(width + 16, 60), 26), at),
    ...text(count, at, { size: COUNT_SIZE, paint: 'ink', align: 'centre', width }),
  ];
}

export interface VotedMove {
  readonly votes: number;
  readonly leads: boolean;
  /** Of the leader's votes. */
  readonly share: number;
  readonly paint: Paint;
  readonly landing: Landing;
}

/** Leader first. */
export function votedMoves(table: Table): VotedMove[] {
  const cast = castVotes(table.votes);
  const most = Math.max(...cast.map(({ votes }) => votes));
  return cast.flatMap(({ action, votes }, index) => {
    if (action.type !== 'move') return [];
    const landing = landingOf(table.position, action.pawn, action.direction);
    const who = figureOf(table, action.pawn);
    const paint = who === 'white' ? 'magic' : who;
    return landing ? { votes, leads: index === 0, share: votes / most, paint, landing } : [];
  });
}

/** From each pawn to where the votes would send it, the leader's on top. */
export function voteArrows(moves: readonly VotedMove[], grid: Grid): Placement[] {
  return moves.toReversed().map(({ leads, share, paint, landing }) => {
    const from = centreOf(grid, landing.from);
    const to = centreOf(grid, landing.to);
    const thickness = leads ? 22 : THINNEST + 3 * Math.round(share * WEIGHTS);
    const tip = { x: to.x - from.x, y: to.y - from.y };
    return place(longArrow(tip, leads ? 'gold' : paint, thickness, leads), from);
  });
}

/** Counts lie beyond the tips of their arrows, or one above the other where two moves share a landing. */
export function moveCounts(moves: readonly VotedMove[], grid: Grid): Placement[] {
  return moves.toReversed().flatMap((move) => {
    const { to, towards, struck, cost } = move.landing;
    const centre = centreOf(grid, to);
    const rival = moves.find((other) => other !== move && other.landing.to === to);
    const earlier = rival !== undefined && moves.indexOf(move) < moves.indexOf(rival);
    const shared = earlier ? -1 : 1;
    const at = rival
      ? { x: centre.x, y: centre.y - 2 + 15 * shared }
      : {
          x: centre.x + (towards.y === 0 ? 18 * towards.x : 8 * towards.x),
          y: centre.y - 2 + 16 * towards.y,
        };
    const aside = towards.x > 0 ? -1 : 1;
    return [
      ...(struck ? [place(warning(0.7), centre, 28 * aside, at.y > centre.y ? -20 : 17)] : []),
      ...(cost > 0
        ? cardsBadge(`−${cost}`, { x: centre.x - 16 * aside, y: at.y + (at.y > centre.y ? 27 : 29) })
        : []),
      ...countBadge(move.votes, move.leads, at),
    ];
  });
}

/** A vote to stay is counted at the pawn's feet. */
export function stayCounts({ votes, position }: Table, grid: Grid): Placement[] {
  return castVotes(votes).flatMap(({ action, votes: count }, index) => {
    const cell = action.type === 'stay' ? position.pawns[action.pawn] : null;
    if (cell === null) return [];
    const { x, y } = centreOf(grid, cell);
    return countBadge(count, index === 0, { x, y: y + 26 });
  });
}
