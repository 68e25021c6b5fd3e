import type { Cell } from '../../../engine/cell.ts';
import { dangerOfMove } from '../../../engine/danger.ts';
import { isOpenHole, PAWNS, type Pawn, tileAt, WIZARD } from '../../../engine/position.ts';
import { tongueOf } from '../../../engine/strip.ts';
import { figure, isColour } from '../../art/figures.ts';
import { arrow, spotlight, warning } from '../../art/marks.ts';
import { type Placement, type Point, place } from '../../raster/picture.ts';
import { numberBadge } from '../badges.ts';
import { centreOf, facingOf, type Grid } from '../grid.ts';
import { type DungeonScene, figureOf, markOf, spotlitPawns } from '../scene.ts';
import { abovePawn, behindPawn, moodOf, type PawnEffect, pawnEffectsOf } from './event-marks.ts';
import { hintedLanding, hintPath, hintSign } from './hints.ts';
import { hopPaths, type Landing, landingKeys, landingSigns, landingsOf } from './landings.ts';
import { lineArrows, lineFloor, lineSigns } from './line.ts';
import { plannedMoves } from './plan.ts';
import { features, looseCoins, threatenedStones, tongues } from './terrain.ts';
import { departedPawns, lastThrows, throws, trails } from './trails.ts';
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
  const isSpotlit = spotlitPawns(scene).includes(pawn);
  const pose = {
    mood: moodOf(effect),
    carrying: position.carrying[pawn],
    // Frogs have no rim, so that a pawn is never taken for one, whatever its colour.
    lit: !isSpotlit,
    hovering: pawn === WIZARD && isOpenHole(position, cell),
    league: markOf(scene, pawn),
  };
  const numbered = position.rules.seats === 2 && pawn !== WIZARD;
  const who = figureOf(scene, pawn);
  const frog = tongueOf(tileAt(position, cell));
  // A pawn on a frog is drawn higher, over an arrow that shows where the frog will strike once uncovered.
  const body = frog
    ? [
        place(figure(who, pose, isSpotlit ? 0.9 : 0.8), at, 0, -12),
        place(arrow(facingOf(frog), 'tongue', 0.7), at, 0, 21),
      ]
    : [place(figure(who, pose, isSpotlit ? 1.04 : 0.92), at, 0, -1)];
  return [...body, ...(numbered ? numberBadge(pawn, { x: at.x - 31, y: at.y - 15 }) : [])];
}

function moverSpotlight(scene: DungeonScene, grid: Grid): Placement[] {
  return spotlitPawns(scene).flatMap((pawn) => {
    const [who, cell] = [figureOf(scene, pawn), scene.position.pawns[pawn]];
    return cell === null ? [] : place(spotlight(isColour(who) ? who : 'magic'), centreOf(grid, cell));
  });
}

/** What stays where it is while the floor slides. */
export const pawnsAndCoins = (scene: DungeonScene, grid: Grid): Placement[] => [
  ...placedPawnsOf(scene, grid).flatMap((placed) => pawnOnCell(scene, placed)),
  ...looseCoins(scene.position, grid),
];

/** When nobody has a choice to make, the picture can tell in full what just happened. */
function aftermath(scene: DungeonScene, grid: Grid): Placement[] {
  const { position } = scene;
  const placedPawns = placedPawnsOf(scene, grid);
  return [
    ...threatenedStones(position, grid),
    ...trails(scene, grid),
    ...features(position, grid),
    ...throws(scene, grid),
    ...placedPawns.flatMap(({ effect, at }) => behindPawn(effect, at)),
    ...tongues(position, grid),
    ...pawnsAndCoins(scene, grid),
    ...departedPawns(scene, grid),
    ...placedPawns.flatMap(({ effect, at }) => abovePawn(effect, at)),
  ];
}

/** A pawn that cannot move has only its own cell to be warned of. */
function stayWarning(
  { position, mover }: DungeonScene,
  landings: readonly Landing[],
  grid: Grid,
): Placement[] {
  const danger = mover !== null && landings.length === 0 && dangerOfMove(position, mover, 'stay');
  return danger ? [place(warning(0.75), centreOf(grid, danger.cell), -30, 10)] : [];
}

/** Of the past, only the pawns' faces and faint trails remain, under everything that bears on the choice. */
function choiceOfMove(scene: DungeonScene, grid: Grid): Placement[] {
  const { position } = scene;
  const landings = landingsOf(scene);
  const voted = votedMoves(scene);
  const unvoted = landings.filter(({ to }) => !voted.some(({ landing }) => landing.to === to));
  const keyed = [...unvoted, ...voted.map(({ landing }) => landing).toReversed()];
  const chosen = [hintedLanding(scene)?.to, ...(scene.plan ?? []).map(({ to }) => to)];
  const signed = unvoted.filter(({ to }) => !chosen.includes(to));
  return [
    ...threatenedStones(position, grid),
    ...trails(scene, grid),
    ...lastThrows(scene, grid),
    ...hopPaths(signed, grid),
    ...landingKeys(keyed, grid),
    ...moverSpotlight(scene, grid),
    ...features(position, grid, [
      ...keyed.map(({ to }) => to),
      ...spotlitPawns(scene).map((pawn) => position.pawns[pawn]),
    ]),
    ...tongues(position, grid),
    ...voteArrows(voted, grid),
    ...hintPath(scene, grid),
    ...pawnsAndCoins(scene, grid),
    ...plannedMoves(scene, grid),
    ...hintSign(scene, grid),
    ...landingSigns(signed, grid),
    ...landingSigns(
      unvoted.filter(({ to }) => chosen.includes(to)),
      grid,
      true,
    ),
    ...stayWarning(scene, landings, grid),
    ...votedSigns(voted, grid),
    ...voteCounts(scene, voted, grid),
  ];
}

/** A line that has been tried out, and the choice that follows it, if there is one. */
function afterLine(scene: DungeonScene, grid: Grid): Placement[] {
  const { position, mover } = scene;
  const landings = landingsOf(scene);
  const placedPawns = placedPawnsOf(scene, grid);
  const marked = [...landings.map(({ to }) => to), mover === null ? null : position.pawns[mover]];
  return [
    ...threatenedStones(position, grid),
    ...lineFloor(scene, grid),
    ...hopPaths(landings, grid),
    ...landingKeys(landings, grid),
    ...moverSpotlight(scene, grid),
    ...features(position, grid, marked),
    ...throws(scene, grid),
    ...placedPawns.flatMap(({ effect, at }) => behindPawn(effect, at)),
    ...tongues(position, grid),
    ...lineArrows(scene, grid, 'hops'),
    ...pawnsAndCoins(scene, grid),
    ...departedPawns(scene, grid),
    ...lineArrows(scene, grid, 'steps'),
    ...placedPawns.flatMap(({ effect, at }) => abovePawn(effect, at)),
    ...landingSigns(landings, grid),
    ...stayWarning(scene, landings, grid),
    ...lineSigns(scene, grid),
  ];
}

/** Everything that is drawn over the plain floor, from back to front. */
export const dungeon = (scene: DungeonScene, grid: Grid): Placement[] =>
  scene.line
    ? afterLine(scene, grid)
    : (scene.mover !== null || scene.hint || scene.plan ? choiceOfMove : aftermath)(scene, grid);
