import type { Cell } from '../../engine/cell.ts';
import type { GameEvent } from '../../engine/events.ts';
import { type Pawn, tileAt, WIZARD } from '../../engine/position.ts';
import { dropCoin, place as put, setCarrying } from '../../engine/resolve/draft.ts';
import { tongueOf } from '../../engine/strip.ts';
import { figure, type Pose, tumbling } from '../art/figures.ts';
import { CELL } from '../art/floor.ts';
import { tongue } from '../art/frog.ts';
import { burst, ward } from '../art/marks.ts';
import { coin } from '../art/treasure.ts';
import { facingOf } from '../board/grid.ts';
import { figureOf } from '../board/scene.ts';
import { type Placement, type Point, place, type Sprite } from '../raster/picture.ts';
import type { Take } from './take.ts';

type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

const HOP_MS = 50;
const FLIGHT_MS = 70;
const SHOCK_MS = 260;
const TUMBLE_MS = 110;
/** The angle and scale of a pawn as it goes down a hole or a throat. */
const TUMBLES = [
  [0.7, 1.3],
  [2.4, 0.9],
  [4, 0.5],
] as const;

function along(take: Take, from: Cell, to: Cell, share: number, height: number): Point {
  const [a, b] = [take.at(from), take.at(to)];
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share - 4 * share * (1 - share) * height };
}

const body = (take: Take, pawn: Pawn, mood: Pose['mood'] = 'keen'): Sprite =>
  figure(figureOf(take.table, pawn), { mood, carrying: take.board.carrying[pawn], lit: true }, 0.94);

/** One arc for each leg of the route: over pawns, and bouncing on frogs. */
function hop(take: Take, { pawn, from, to, hops }: EventOf<'moved'>): void {
  const bounces = hops.filter((passed) => passed.pawn === null).map(({ cell }) => cell);
  const overPawn = bounces.length < hops.length;
  const shares = take.shares(take.inBetweens * (overPawn ? 2 : 1));
  const points = [...bounces, to].flatMap((end, leg) => [
    ...shares.map((share) => along(take, bounces[leg - 1] ?? from, end, share, overPawn ? 44 : 18)),
    ...(end === to ? [] : [take.at(end)]),
  ]);
  put(take.board, pawn, null);
  take.shoot(HOP_MS, ...points.map((at) => [place(body(take, pawn), at, 0, -3)]));
  put(take.board, pawn, to);
}

function fly(
  take: Take,
  sprites: readonly Sprite[],
  from: Cell,
  to: Cell,
  beside = (_share: number): Placement[] => [],
) {
  const shots = take
    .shares(2 * take.inBetweens)
    .map((share) => [
      ...beside(share),
      ...sprites.map((sprite) => place(sprite, along(take, from, to, share, 40))),
    ]);
  take.shoot(FLIGHT_MS, ...shots);
}

/** The frog's tongue, out as far as the middle of the next cell. */
function lash(take: Take, frog: Cell): Placement[] {
  const heading = tongueOf(tileAt(take.board, frog));
  if (!heading) return [];
  const reach = heading.rows === 0 ? CELL.width : CELL.height;
  return [place(tongue(facingOf(heading), reach - 8), take.at(frog), 0, -2)];
}

function tumble(take: Take, pawn: Pawn, from: Cell, to: Cell): void {
  const who = figureOf(take.table, pawn);
  const shots = TUMBLES.map(([angle, scale], index) => [
    place(tumbling(who, angle, scale), along(take, from, to, (index + 1) / TUMBLES.length, 0)),
  ]);
  take.shoot(TUMBLE_MS, ...shots);
}

function beEaten(take: Take, { pawn, from, frog, to }: EventOf<'eaten'>): void {
  const at = take.at(from);
  put(take.board, pawn, null);
  const struck = [place(burst('tongue', 'ink'), at), place(body(take, pawn, 'dazed'), at, 0, -3)];
  take.shoot(SHOCK_MS, [...struck, ...lash(take, frog)]);
  tumble(take, pawn, from, frog);
  dropCoin(take.board, pawn, frog);
  fly(take, [body(take, pawn, 'dazed')], frog, to);
  put(take.board, pawn, to);
}

function wardOff(take: Take, { pawn, from, frog }: EventOf<'warded'>): void {
  take.shoot(SHOCK_MS, [...lash(take, frog), place(ward(), take.at(from), 0, -4)]);
  put(take.board, pawn, null);
  fly(take, [ward(), body(take, pawn, 'glad')], from, frog);
  put(take.board, pawn, frog);
}

function fall(take: Take, { pawn, cell }: EventOf<'fell'>): void {
  put(take.board, pawn, null);
  take.shoot(SHOCK_MS, [place(body(take, pawn, 'dazed'), take.at(cell), 0, -10)]);
  tumble(take, pawn, cell, cell);
  dropCoin(take.board, pawn, cell);
}

function rescue(take: Take, { pawn, from, to, by }: EventOf<'rescued'>): void {
  put(take.board, WIZARD, null);
  const wizard = (share: number) =>
    by === 'swap' ? [place(body(take, WIZARD), along(take, to, from, share, -20))] : [];
  fly(take, [burst('magic', 'white'), body(take, pawn, 'glad')], from, to, wizard);
  put(take.board, pawn, to);
  if (by === 'swap') put(take.board, WIZARD, from);
}

function actOut(take: Take, event: GameEvent): void {
  switch (event.type) {
    case 'moved':
      hop(take, event);
      break;
    case 'stole':
      setCarrying(take.board, event.victim, false);
      fly(take, [coin(1.3)], event.cell, take.board.pawns[event.pawn] ?? event.cell);
      setCarrying(take.board, event.pawn, true);
      break;
    case 'warded':
      wardOff(take, event);
      break;
    case 'eaten':
      beEaten(take, event);
      break;
    case 'pushed':
      take.slideIn(event.strip);
      break;
    case 'fell':
      fall(take, event);
      break;
    case 'rescued':
      rescue(take, event);
      break;
    case 'sent-to-start':
      fly(take, [body(take, event.pawn, 'dazed')], event.from, event.to);
      put(take.board, event.pawn, event.to);
      break;
    case 'hovered':
      put(take.board, WIZARD, event.cell);
  }
}

/** Shoots all that happens between the position before an action and the one after it. */
export function animate(take: Take, events: readonly GameEvent[]): void {
  // A coin is told after the move, but it is taken from the cell that the pawn leaves.
  const taken = events.find((event) => event.type === 'picked-up');
  if (taken) {
    take.board.coins = take.board.coins.toSpliced(take.board.coins.indexOf(taken.cell), 1);
    setCarrying(take.board, taken.pawn, true);
  }
  for (const event of events) actOut(take, event);
}
