import type { Cell } from '../../engine/cell.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Pawn, tileAt, WIZARD } from '../../engine/position.ts';
import { dropCoin, setCarrying, place as setPawnCell } from '../../engine/resolve/draft.ts';
import { tongueOf } from '../../engine/strip.ts';
import { figure, type Pose, tumbling } from '../art/figures.ts';
import { CELL } from '../art/floor.ts';
import { tongue } from '../art/frog.ts';
import { burst, ward } from '../art/marks.ts';
import { coin } from '../art/treasure.ts';
import { facingOf } from '../board/grid.ts';
import { figureOf, markOf } from '../board/scene.ts';
import { type Placement, type Point, place, type Sprite } from '../raster/picture.ts';
import type { ActionAnimation } from './action-animation.ts';
import { rollOut } from './roll-out.ts';

type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

const HOP_MS = 50;
const FLIGHT_MS = 70;
const SHOCK_MS = 260;
const TUMBLE_MS = 110;
/** The angle and scale of a pawn as it falls into a hole or is swallowed. */
const TUMBLES = [
  [0.7, 1.3],
  [2.4, 0.9],
  [4, 0.5],
] as const;

function pointOnArc(
  animation: ActionAnimation,
  from: Cell | Point,
  to: Cell,
  fraction: number,
  height: number,
): Point {
  const [a, b] = [typeof from === 'number' ? animation.at(from) : from, animation.at(to)];
  return {
    x: a.x + (b.x - a.x) * fraction,
    y: a.y + (b.y - a.y) * fraction - 4 * fraction * (1 - fraction) * height,
  };
}

const pawnSprite = (animation: ActionAnimation, pawn: Pawn, mood: Pose['mood'] = 'keen'): Sprite =>
  figure(
    figureOf(animation.scene, pawn),
    { mood, carrying: animation.position.carrying[pawn], lit: true, league: markOf(animation.scene, pawn) },
    0.94,
  );

/** One arc for each leg of the route: over pawns, and bouncing on frogs. */
function hop(animation: ActionAnimation, { pawn, from, to, hops }: EventOf<'moved'>): void {
  const bounces = hops.filter((passed) => passed.pawn === null).map(({ cell }) => cell);
  const overPawn = bounces.length < hops.length;
  const fractions = animation.fractions(animation.inBetweens * (overPawn ? 2 : 1));
  const points = [...bounces, to].flatMap((end, leg) => [
    ...fractions.map((fraction) =>
      pointOnArc(animation, bounces[leg - 1] ?? from, end, fraction, overPawn ? 44 : 18),
    ),
    ...(end === to ? [] : [animation.at(end)]),
  ]);
  setPawnCell(animation.position, pawn, null);
  animation.addFrames(HOP_MS, ...points.map((at) => [place(pawnSprite(animation, pawn), at, 0, -3)]));
  setPawnCell(animation.position, pawn, to);
}

function fly(
  animation: ActionAnimation,
  sprites: readonly Sprite[],
  from: Cell | Point,
  to: Cell,
  beside = (_share: number): Placement[] => [],
) {
  const frames = animation
    .fractions(2 * animation.inBetweens)
    .map((fraction) => [
      ...beside(fraction),
      ...sprites.map((sprite) => place(sprite, pointOnArc(animation, from, to, fraction, 40))),
    ]);
  animation.addFrames(FLIGHT_MS, ...frames);
}

/** The frog's tongue, out as far as the middle of the next cell. */
function extendedTongue(animation: ActionAnimation, frog: Cell): Placement[] {
  const heading = tongueOf(tileAt(animation.position, frog));
  if (!heading) return [];
  const reach = heading.rows === 0 ? CELL.width : CELL.height;
  return [place(tongue(facingOf(heading), reach - 8), animation.at(frog), 0, -2)];
}

function tumble(animation: ActionAnimation, pawn: Pawn, from: Cell, to: Cell): void {
  const who = figureOf(animation.scene, pawn);
  const frames = TUMBLES.map(([angle, scale], index) => [
    place(tumbling(who, angle, scale), pointOnArc(animation, from, to, (index + 1) / TUMBLES.length, 0)),
  ]);
  animation.addFrames(TUMBLE_MS, ...frames);
}

function getEaten(animation: ActionAnimation, { pawn, from, frog, to }: EventOf<'eaten'>): void {
  const at = animation.at(from);
  setPawnCell(animation.position, pawn, null);
  const struck = [place(burst('tongue', 'ink'), at), place(pawnSprite(animation, pawn, 'dazed'), at, 0, -3)];
  animation.addFrames(SHOCK_MS, [...struck, ...extendedTongue(animation, frog)]);
  tumble(animation, pawn, from, frog);
  dropCoin(animation.position, pawn, frog);
  fly(animation, [pawnSprite(animation, pawn, 'dazed')], frog, to);
  setPawnCell(animation.position, pawn, to);
}

function wardOff(animation: ActionAnimation, { pawn, from, frog }: EventOf<'warded'>): void {
  animation.addFrames(SHOCK_MS, [
    ...extendedTongue(animation, frog),
    place(ward(), animation.at(from), 0, -4),
  ]);
  setPawnCell(animation.position, pawn, null);
  fly(animation, [ward(), pawnSprite(animation, pawn, 'glad')], from, frog);
  setPawnCell(animation.position, pawn, frog);
}

function fall(animation: ActionAnimation, { pawn, cell }: EventOf<'fell'>): void {
  setPawnCell(animation.position, pawn, null);
  animation.addFrames(SHOCK_MS, [place(pawnSprite(animation, pawn, 'dazed'), animation.at(cell), 0, -10)]);
  tumble(animation, pawn, cell, cell);
  dropCoin(animation.position, pawn, cell);
  if (pawn !== WIZARD) rollOut(animation, pawn, cell);
}

/** Where a pawn sets off from to be put back: the foot of the ramp if it lies there, or else `cell`. */
function pickUp({ rolledOut }: ActionAnimation, pawn: Pawn, cell: Cell): Cell | Point {
  const foot = rolledOut.get(pawn);
  rolledOut.delete(pawn);
  return foot ?? cell;
}

function rescue(animation: ActionAnimation, { pawn, from, to, by }: EventOf<'rescued'>): void {
  setPawnCell(animation.position, WIZARD, null);
  const wizard = (fraction: number) =>
    by === 'swap'
      ? [place(pawnSprite(animation, WIZARD), pointOnArc(animation, to, from, fraction, -20))]
      : [];
  fly(
    animation,
    [burst('magic', 'white'), pawnSprite(animation, pawn, 'glad')],
    pickUp(animation, pawn, from),
    to,
    wizard,
  );
  setPawnCell(animation.position, pawn, to);
  if (by === 'swap') setPawnCell(animation.position, WIZARD, from);
}

function animateEvent(animation: ActionAnimation, event: GameEvent): void {
  switch (event.type) {
    case 'moved':
      hop(animation, event);
      break;
    case 'stole':
      setCarrying(animation.position, event.victim, false);
      fly(animation, [coin(1.3)], event.cell, animation.position.pawns[event.pawn] ?? event.cell);
      setCarrying(animation.position, event.pawn, true);
      break;
    case 'warded':
      wardOff(animation, event);
      break;
    case 'eaten':
      getEaten(animation, event);
      break;
    case 'pushed':
      animation.slideIn(event.strip);
      break;
    case 'fell':
      fall(animation, event);
      break;
    case 'rescued':
      rescue(animation, event);
      break;
    case 'sent-to-start':
      fly(
        animation,
        [pawnSprite(animation, event.pawn, 'dazed')],
        pickUp(animation, event.pawn, event.from),
        event.to,
      );
      setPawnCell(animation.position, event.pawn, event.to);
      break;
    case 'hovered':
      setPawnCell(animation.position, WIZARD, event.cell);
  }
}

/** Adds the frames that lead from the position before an action to the one after it. */
export function animateEvents(animation: ActionAnimation, events: readonly GameEvent[]): void {
  // The 'picked-up' event follows the move, but the coin comes from the cell that the pawn leaves, so it goes first.
  const taken = events.find((event) => event.type === 'picked-up');
  if (taken) {
    animation.position.coins = animation.position.coins.toSpliced(
      animation.position.coins.indexOf(taken.cell),
      1,
    );
    setCarrying(animation.position, taken.pawn, true);
  }
  for (const event of events) animateEvent(animation, event);
}
