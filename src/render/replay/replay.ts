import type { GameEvent } from '../../engine/events.ts';
import type { Look } from '../../engine/looks.ts';
import type { Outcome } from '../../engine/play.ts';
import type { Position } from '../../engine/position.ts';
import { type BoardLayout, boardLayoutOf } from '../board/board.ts';
import { dungeon } from '../board/dungeon/dungeon.ts';
import type { Highlight, PictureWords, Scene, SceneSeat } from '../board/scene.ts';
import { ActionAnimation, type FloorFrame, floorLayers } from './action-animation.ts';
import { animateEvents } from './animate-events.ts';
import type { Frame } from './frame-painter.ts';
import { toGif } from './gif.ts';

export interface ReplayStep extends Outcome {
  /** Null for an action that needs no caption. */
  readonly highlight: Highlight | null;
}

export interface Replay {
  readonly seats: readonly SceneSeat[];
  readonly look?: Look;
  readonly first: Position;
  readonly steps: readonly ReplayStep[];
  /** Shown until the first step that has a highlight. */
  readonly opening: Highlight;
  /** Shown at the end, unless the game has a result. */
  readonly closing: Highlight;
  readonly wordsAt: (position: Position) => PictureWords;
  readonly winnersAt: (position: Position) => Scene['winners'];
}

/** How much of a game is shown: every `stride`th position, with `inBetweens` frames in each motion. */
export interface Detail {
  readonly inBetweens: number;
  readonly stride: number;
}

export const FULL_DETAIL: Detail = { inBetweens: 2, stride: 1 };

/** Leaves room for the rest of the message within Discord's 10 MiB. */
const MAX_REPLAY_BYTES = 9 * 1024 * 1024;
/** A longer game would take too long to watch, so it always skips positions. */
const MAX_STEPS_SHOWN = 1000;

const HOLD_MS = { poster: 2000, opening: 900, move: 130, roll: 350, push: 250, highlight: 900, end: 2500 };

const frameOf = ({ width, height, parts }: BoardLayout, { layers, ms }: FloorFrame): Frame => ({
  width,
  height,
  layers: [...parts.map((placements) => ({ placements })), ...layers],
  ms,
});

/** The scene after an action. Moves leave no trail, because the animation has just shown them. */
export const sceneOf = (
  { seats, look, wordsAt, winnersAt }: Replay,
  { position, events }: Outcome,
  highlight: Highlight,
): Scene => ({
  position,
  seats,
  look,
  events: events.filter(({ type }) => type !== 'moved'),
  mover: null,
  words: wordsAt(position),
  winners: winnersAt(position),
  highlight,
});

function stillFrame(scene: Scene, ms: number): { layout: BoardLayout; frame: Frame } {
  const layout = boardLayoutOf(scene);
  const layers = floorLayers(layout.grid, dungeon(scene, layout.grid));
  return { layout, frame: frameOf(layout, { layers, ms }) };
}

function holdOf({ highlight, events }: ReplayStep): number {
  const has = (type: GameEvent['type']) => events.some((event) => event.type === type);
  if (highlight) return HOLD_MS.highlight;
  if (has('rolled')) return HOLD_MS.roll;
  return has('pushed') || has('sunstone') ? HOLD_MS.push : HOLD_MS.move;
}

/** The end comes first, since that frame is all that shows where animations do not play. */
export function* framesOf(replay: Replay, { inBetweens, stride }: Detail): Generator<Frame> {
  const { first, steps } = replay;
  const start = { position: first, events: [] };
  const end = stillFrame(sceneOf(replay, steps.at(-1) ?? start, replay.closing), HOLD_MS.poster).frame;
  yield end;
  if (stride > steps.length) return;

  let highlight = replay.opening;
  let shown = stillFrame(sceneOf(replay, start, highlight), HOLD_MS.opening);
  yield shown.frame;
  for (const [index, step] of steps.entries()) {
    highlight = step.highlight ?? highlight;
    if ((index + 1) % stride !== 0) continue;
    if (inBetweens > 0) {
      const animation = new ActionAnimation(
        steps[index - 1]?.position ?? first,
        replay,
        shown.layout.grid,
        inBetweens,
      );
      animateEvents(animation, step.events);
      for (const floorFrame of animation.frames) yield frameOf(shown.layout, floorFrame);
    }
    shown = stillFrame(
      sceneOf(replay, step, highlight),
      inBetweens > 0 ? holdOf(step) : Math.max(holdOf(step), HOLD_MS.push),
    );
    yield shown.frame;
  }
  yield { ...end, ms: HOLD_MS.end };
}

/** The levels of detail to try, from the finest down to the last position alone. */
function* detailsFor(steps: number): Generator<Detail> {
  if (steps <= MAX_STEPS_SHOWN) yield* [FULL_DETAIL, { inBetweens: 1, stride: 1 }];
  const min = Math.max(Math.ceil(steps / MAX_STEPS_SHOWN), 1);
  for (let stride = min; stride <= steps; stride *= 3) yield { inBetweens: 0, stride };
  yield { inBetweens: 0, stride: steps + 1 };
}

/** The game as an animated GIF of at most `maxBytes`, with fewer frames if it must. */
export function renderReplay(replay: Replay, maxBytes = MAX_REPLAY_BYTES): Buffer {
  for (const detail of detailsFor(replay.steps.length)) {
    const gif = toGif(framesOf(replay, detail), maxBytes);
    if (gif) return gif;
  }
  throw new Error(`Not even one picture of this game fits in ${maxBytes} bytes.`);
}
