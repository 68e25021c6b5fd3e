import type { Cell } from '../../../engine/cell.ts';
import { isOpenHole, PAWNS, type Pawn, tileAt, WIZARD } from '../../../engine/position.ts';
import { FLOOR, tongueOf } from '../../../engine/strip.ts';
import { figure, isColour } from '../../art/figures.ts';
import { arrow, spotlight, spotlightRim } from '../../art/marks.ts';
import { type Placement, type Point, place } from '../../raster/picture.ts';
import { numberBadge } from '../badges.ts';
import { centreOf, facingOf, type Grid } from '../grid.ts';
import { type DungeonScene, figureOf, spotlitPawns } from '../scene.ts';
import { abovePawn, behindPawn, moodOf, type PawnEffect, pawnEffectsOf } from './event-marks.ts';
import { dangerOutlines, dangerSigns, hintedLanding, hintPath, hintSign } from './hints.ts';
import { hopPaths, landingFrames, landingSigns, landingsOf } from './landings.ts';
import { plannedMoves } from './plan.ts';
import { features, looseCoins, markedStones, tongues } from './terrain.ts';
import { departedPawns, trailEventsOf, trails } from './trails.ts';
import { voteArrows, voteCounts, votedMoves, votedSigns } from './votes.ts';

interface PlacedPawn {
  readonly pawn: Pawn;
  readonly cell: Cell;
  readonly at: Point;
  readonly effect: PawnEffect | undefined;
}

/** Far pawns first, so that near heads overlap them. */
function placedPawnsOf({ position, events }: DungeonScene, grid: Grid): PlacedPawn[] {
  const effects = pawnEffectsOf(events);
  return PAWNS.flatMap((pawn) => {
    const cell = position.pawns[pawn];
    return cell === null ? [] : { pawn, cell, at: centreOf(grid, cell), effect: effects.get(pawn) };
  }).sort((a, b) => b.cell - a.cell);
}

function pawnOnCell(scene: DungeonScene, { pawn, cell, at, effect }: PlacedPawn): Placement[] {
  const { position } = scene;
  const pose = {
    mood: moodOf(effect),
    carrying: position.carrying[pawn],
    // Frogs have no rim, so that a pawn is never taken for one, whatever its colour.
    lit: true,
    hovering: pawn === WIZARD && isOpenHole(position, cell),
  };
  const numbered = position.rules.seats === 2 && pawn !== WIZARD;
  const who = figureOf(scene, pawn);
  const frog = tongueOf(tileAt(position, cell));
  // A pawn on a frog is drawn higher, over an arrow that shows where the frog will strike once uncovered.
  const body = frog
    ? [place(figure(who, pose, 0.8), at, 0, -12), place(arrow(facingOf(frog), 'tongue', 0.7), at, 0, 21)]
    : [place(figure(who, pose, 0.94), at, 0, -3)];
  return [...body, ...(numbered ? numberBadge(pawn, { x: at.x - 28, y: at.y - 15 }) : [])];
}

function moverSpotlight(
  scene: DungeonScene,
  placedPawns: readonly PlacedPawn[],
  art: typeof spotlight,
): Placement[] {
  return placedPawns
    .filter(({ pawn }) => spotlitPawns(scene).includes(pawn))
    .map(({ pawn, at }) => {
      const who = figureOf(scene, pawn);
      return place(art(isColour(who) ? who : 'magic'), at);
    });
}

/** What stays where it is while the floor slides. */
export const pawnsAndCoins = (scene: DungeonScene, grid: Grid): Placement[] => [
  ...placedPawnsOf(scene, grid).flatMap((placed) => pawnOnCell(scene, placed)),
  ...looseCoins(scene.position, grid),
];

/** Everything that is drawn over the plain floor, from back to front. */
export function dungeon(scene: DungeonScene, grid: Grid): Placement[] {
  const { position, mover } = scene;
  const landings = landingsOf(scene);
  const placedPawns = placedPawnsOf(scene, grid);
  const voted = votedMoves(scene);
  const unvoted = landings.filter(({ to }) => !voted.some(({ landing }) => landing.to === to));
  const framed = [...unvoted, ...voted.map(({ landing }) => landing)];
  const hinted = hintedLanding(scene);
  const chosen = [hinted?.to, ...(scene.plan ?? []).map(({ to }) => to)];
  const signed = unvoted
    .filter(({ to, struck, cost }) => !chosen.includes(to) || struck || cost > 0)
    .map((landing) => (chosen.includes(landing.to) ? { ...landing, bare: false } : landing));
  const trailEvents = trailEventsOf(scene.events);
  const targets = landings.map(({ to }) => to);
  return [
    ...markedStones(position, grid, mover, targets),
    ...landingFrames(framed, grid),
    ...moverSpotlight(scene, placedPawns, spotlight),
    ...dangerOutlines(scene, grid),
    ...features(position, grid),
    ...moverSpotlight(
      scene,
      placedPawns.filter(({ cell }) => tileAt(position, cell) !== FLOOR),
      spotlightRim,
    ),
    ...trails(
      scene,
      trailEvents,
      grid,
      framed.map(({ to }) => to),
    ),
    ...hopPaths(signed, grid),
    ...placedPawns.flatMap(({ effect, at }) => behindPawn(effect, at)),
    ...tongues(position, grid),
    ...voteArrows(voted, grid),
    ...hintPath(scene, grid),
    ...pawnsAndCoins(scene, grid),
    ...departedPawns(scene, trailEvents, grid),
    ...plannedMoves(scene, grid),
    ...dangerSigns(scene, grid),
    ...hintSign(scene, grid),
    ...landingSigns(signed, grid),
    ...placedPawns.flatMap(({ effect, at }) => abovePawn(effect, at)),
    ...votedSigns(voted, grid),
    ...voteCounts(scene, voted, grid),
  ];
}
