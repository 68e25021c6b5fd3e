import { COLUMNS, columnOf } from '../../../engine/cell.ts';
import { WAY_LETTERS, waysOfPush } from '../../../engine/push-ways.ts';
import { FLOOR } from '../../../engine/strip.ts';
import { figure } from '../../art/figures.ts';
import { CELL } from '../../art/floor.ts';
import { hintStar } from '../../art/hints.ts';
import { chevron, pill, warning } from '../../art/marks.ts';
import { type Box, type Placement, place, shrunk } from '../../raster/picture.ts';
import { text } from '../../raster/text.ts';
import { centreOf, type Grid } from '../grid.ts';
import { smallStrip } from '../panel/small-strip.ts';
import { type DungeonScene, figureOf } from '../scene.ts';
import { pawnsAndCoins } from './dungeon.ts';
import { features, threatenedStones, tongues } from './terrain.ts';
import { castVotes, countBadge } from './votes.ts';

/** Between the last way and the floor, for the arrows that lead into the columns. */
export const CHUTE = 16;

type Way = ReturnType<typeof waysOfPush>[number];

/** The figures that the way's own strip would hurt, soonest first. A hit that no way avoids is marked on the floor. */
function victimsOf(way: Way, ways: readonly Way[]) {
  const hits = way.hits
    .filter(
      ({ pawn, kind }) =>
        !ways.every(({ hits }) => hits.some((hit) => hit.pawn === pawn && hit.kind === kind)),
    )
    .map(({ pawn, cell }) => ({ pawn, cell, isNow: true }));
  const threats = way.threats.map(({ pawn, cell }) => ({ pawn, cell, isNow: false }));
  return [...hits, ...threats].filter(
    ({ pawn }, index, all) => all.findIndex((one) => one.pawn === pawn) === index,
  );
}

/** Each victim stands in its own column of the strip, beside what would get it. */
function victimsOnStrip(scene: DungeonScene, victims: ReturnType<typeof victimsOf>, grid: Grid, y: number) {
  return victims.flatMap(({ pawn, cell, isNow }, index) => {
    const before = victims.slice(0, index).filter((other) => columnOf(other.cell) === columnOf(cell)).length;
    const side = before % 2 === 0 ? 1 : -1;
    const at = { x: centreOf(grid, cell).x + side * (0.34 * grid.cell.width - 16 * (before >> 1)), y };
    return [
      place(pill('white', 30, 30), at),
      place(figure(figureOf(scene, pawn), { mood: 'dazed' }, 0.42), at, 0, 2),
      ...(isNow ? [place(warning(0.45), at, -18 * side, 9)] : []),
    ];
  });
}

/** The ways that the drawn strip can lie, one under another in `box`, each above the columns that it would enter. */
export function pushWays(scene: DungeonScene, grid: Grid, box: Pick<Box, 'y' | 'height'>): Placement[] {
  const { position, votes, hint } = scene;
  const ways = waysOfPush(position);
  const cast = castVotes(votes);
  const pitch = (box.height - CHUTE) / ways.length;
  const rows = ways.flatMap((way, index) => {
    const { face } = way.strip;
    const top = box.y + index * pitch;
    const y = top + pitch / 2;
    const vote = cast.find(({ action }) => action.type === 'push' && action.face === face);
    const leads = vote !== undefined && vote === cast[0];
    const hinted = hint?.type === 'push' && hint.face === face;
    const letter = { x: grid.x - 10, y };
    const beside = { x: centreOf(grid, Math.max(face.indexOf(FLOOR), 0)).x, y };
    return [
      ...smallStrip(face, { x: grid.x, y }, { width: grid.cell.width, height: pitch - 8 }, 'lit'),
      place(pill(leads || hinted ? 'gold' : 'white', 26, Math.max(pitch - 12, 30)), letter),
      ...text(WAY_LETTERS[index] ?? '', letter, { size: 28, paint: 'ink', align: 'centre' }),
      ...victimsOnStrip(scene, victimsOf(way, ways), grid, y),
      ...(vote ? countBadge(vote.votes, leads, { ...beside, y: y + (leads ? 10 : 0) }) : []),
      ...(hinted ? [place(hintStar(), beside)] : []),
    ];
  });
  const chute = Array.from({ length: COLUMNS }, (_, column) =>
    place(chevron('gold'), { x: centreOf(grid, column).x, y: box.y + box.height - CHUTE / 2 - 1 }),
  );
  return [...rows, ...chute];
}

/** The dungeon in the lower rows that the ways leave it, with a warning on each figure that every way would hurt. */
export function dungeonAtPush(scene: DungeonScene, grid: Grid): Placement[] {
  const { position } = scene;
  const scale = grid.cell.height / CELL.height;
  const full = { ...grid, cell: { width: grid.cell.width / scale, height: CELL.height } };
  const [first, ...others] = waysOfPush(position);
  const doomed = new Set(
    first?.hits
      .map(({ pawn }) => pawn)
      .filter((pawn) => others.every(({ hits }) => hits.some((hit) => hit.pawn === pawn))),
  );
  const things = [...features(position, full), ...tongues(position, full), ...pawnsAndCoins(scene, full)];
  return [
    ...threatenedStones(position, grid),
    ...shrunk(things, grid, scale),
    ...[...doomed].map((pawn) => place(warning(0.65), centreOf(grid, position.pawns[pawn] ?? 0), -32, -2)),
  ];
}
