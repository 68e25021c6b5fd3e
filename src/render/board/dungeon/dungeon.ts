import type { Cell } from '../../../engine/cell.ts';
import { isOpenHole, PAWNS, type Pawn, tileAt, WIZARD } from '../../../engine/position.ts';
import { FLOOR, tongueOf } from '../../../engine/strip.ts';
import { figure } from '../../art/figures.ts';
import { arrow, spotlight, spotlightRim } from '../../art/marks.ts';
import { type Placement, type Point, place } from '../../raster/picture.ts';
import { dangerOutlines, dangerSigns, hintedLanding, hintPath, hintSign } from './hints.ts';
import { numberBadge } from '../badges.ts';
import { centreOf, facingOf, type Grid } from '../grid.ts';
import { abovePawn, behindPawn, type Fate, fatesOf, likenesses, moodOf, trails } from './event-marks.ts';
import { hopPaths, landingFrames, landingSigns, landingsOf } from './landings.ts';
import { figureOf, litPawns, type Table } from '../scene.ts';
import { features, looseCoins, markedStones, tongues } from './terrain.ts';
import { voteArrows, voteCounts, votedMoves, votedSigns } from './votes.ts';

interface Standing {
  readonly pawn: Pawn;
  readonly cell: Cell;
  readonly at: Point;
  readonly fate: Fate | undefined;
}

/** Far pawns first, so that near heads overlap them. */
function standingsOf({ position, events }: Table, grid: Grid): Standing[] {
  const fates = fatesOf(events);
  return PAWNS.flatMap((pawn) => {
    const cell = position.pawns[pawn];
    return cell === null ? [] : { pawn, cell, at: centreOf(grid, cell), fate: fates.get(pawn) };
  }).sort((a, b) => b.cell - a.cell);
}

function pawnOnCell(table: Table, { pawn, cell, at, fate }: Standing): Placement[] {
  const { position } = table;
  const pose = {
    mood: moodOf(fate),
    carrying: position.carrying[pawn],
    // Frogs have no rim, so that a pawn is never taken for one, whatever its colour.
    lit: true,
    hovering: pawn === WIZARD && isOpenHole(position, cell),
  };
  const numbered = position.rules.seats === 2 && pawn !== WIZARD;
  const who = figureOf(table, pawn);
  const frog = tongueOf(tileAt(position, cell));
  // A pawn perches high on a frog, whose arrow shows where it will strike once it is uncovered.
  const body = frog
    ? [place(figure(who, pose, 0.8), at, 0, -12), place(arrow(facingOf(frog), 'tongue', 0.7), at, 0, 21)]
    : [place(figure(who, pose, 0.94), at, 0, -3)];
  return [...body, ...(numbered ? numberBadge(pawn, { x: at.x - 28, y: at.y - 15 }) : [])];
}

function moverSpotlight(table: Table, standings: readonly Standing[], art: typeof spotlight): Placement[] {
  return standings
    .filter(({ pawn }) => litPawns(table).includes(pawn))
    .map(({ pawn, at }) => {
      const who = figureOf(table, pawn);
      return place(art(who === 'white' ? 'magic' : who), at);
    });
}

/** What stays where it is while the floor slides. */
export const pawnsAndCoins = (table: Table, grid: Grid): Placement[] => [
  ...standingsOf(table, grid).flatMap((standing) => pawnOnCell(table, standing)),
  ...looseCoins(table.position, grid),
];

/** All that is on the plain stones, without walls or words. */
export function dungeon(table: Table, grid: Grid): Placement[] {
  const { position, mover } = table;
  const landings = landingsOf(table);
  const standings = standingsOf(table, grid);
  const voted = votedMoves(table);
  const unvoted = landings.filter(({ to }) => !voted.some(({ landing }) => landing.to === to));
  const framed = [...unvoted, ...voted.map(({ landing }) => landing)];
  const hinted = hintedLanding(table);
  const signed = unvoted.filter(({ to, struck, cost }) => to !== hinted?.to || struck || cost > 0);
  const targets = landings.map(({ to }) => to);
  return [
    ...markedStones(position, grid, mover, targets),
    ...landingFrames(framed, grid),
    ...moverSpotlight(table, standings, spotlight),
    ...dangerOutlines(table, grid),
    ...features(position, grid),
    ...moverSpotlight(
      table,
      standings.filter(({ cell }) => tileAt(position, cell) !== FLOOR),
      spotlightRim,
    ),
    ...trails(
      table,
      grid,
      framed.map(({ to }) => to),
    ),
    ...hopPaths(signed, grid),
    ...standings.flatMap(({ fate, at }) => behindPawn(fate, at)),
    ...tongues(position, grid),
    ...voteArrows(voted, grid),
    ...hintPath(table, grid),
    ...pawnsAndCoins(table, grid),
    ...likenesses(table, grid),
    ...dangerSigns(table, grid),
    ...hintSign(table, grid),
    ...landingSigns(signed, grid),
    ...standings.flatMap(({ fate, at }) => abovePawn(fate, at)),
    ...votedSigns(voted, grid),
    ...voteCounts(table, voted, grid),
  ];
}
