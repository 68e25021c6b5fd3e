import { parseAction } from '../../engine/action.ts';
import { COLOURS } from '../../engine/colours.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Look } from '../../engine/looks.ts';
import { playLegal } from '../../engine/play.ts';
import { type Pawn, topRowOf } from '../../engine/position.ts';
import { type PositionText, parsePosition } from '../../engine/position-text.ts';
import { solidRect } from '../art/backgrounds.ts';
import { CELL } from '../art/floor.ts';
import { arrow } from '../art/marks.ts';
import { type Picture, place } from '../raster/picture.ts';
import { toPng } from '../raster/png.ts';
import { bareDungeon } from './bare-dungeon.ts';
import { WALL, WALLS_WIDTH } from './dungeon/walls.ts';
import type { DungeonScene } from './scene.ts';

export const RULES_TOPICS = ['goal', 'moving', 'frogs', 'sunstones', 'floor', 'wizard', 'coins'] as const;
export type RulesTopic = (typeof RULES_TOPICS)[number];

/** A small position, shown before and after the engine plays its actions. */
interface Example {
  readonly position: Partial<PositionText>;
  /** Whose landings the first half shows. */
  readonly mover?: Pawn;
  readonly actions: readonly string[];
}

const pawnsOn = (cells: string) => {
  const [first = null, second = null, third = null, fourth = null, W = null] = cells.split(' ');
  return { 1: first, 2: second, 3: third, 4: fourth, W };
};

const PUSHING = { alarm: true, rolled: 1, pushes: 1 };

const EXAMPLES: Record<RulesTopic, Example> = {
  goal: {
    position: {
      floor: ['.....', '...s.', '.o..<'],
      pawns: pawnsOn('b1 c4 a3 d0 e0'),
      coins: ['a4', 'b4', 'c4', 'd4', 'e4'],
      carrying: ['1'],
      toMove: ['1', '2'],
    },
    actions: ['1:s', '2:s'],
  },
  moving: {
    position: { floor: ['.....', '.o^..', '.....'], pawns: pawnsOn('b2 c2 a0 d0 e0') },
    mover: 0,
    actions: ['1:e'],
  },
  frogs: {
    position: { floor: ['.....', '..<..', '.....'], pawns: pawnsOn('b2 b0 c0 d0 e0') },
    mover: 0,
    actions: ['1:n'],
  },
  sunstones: {
    position: { floor: ['.....', 's..v.', '.....'], pawns: pawnsOn('a2 d1 b0 c0 e0'), cards: { 2: 3 } },
    actions: ['1:n', '2:n'],
  },
  floor: {
    position: { floor: ['.o.o.', '..s..', '.....'], pawns: pawnsOn('b3 d3 c0 d0 e0'), ...PUSHING },
    actions: ['push:s..o.'],
  },
  wizard: {
    position: { floor: ['.o...', '..s..', '.....'], pawns: pawnsOn('b3 b0 c0 d0 e2'), ...PUSHING },
    actions: ['push:s..o.'],
  },
  coins: {
    position: {
      floor: ['...o.', '.....', '.....'],
      pawns: pawnsOn('a3 b3 e4 d0 e0'),
      coins: ['d4', 'e4'],
      carrying: ['2'],
      toMove: ['1', '3', '4', 'W'],
    },
    actions: ['1:e', '3:s'],
  },
};

const SEATS = COLOURS.map((colour) => ({ colour }));
const MARGIN = 12;
const GAP = 44;

function beforeAndAfter({ position: written, mover, actions }: Example): [DungeonScene, DungeonScene] {
  const parsed = parsePosition({ pile: ['s..o.', '.....'], ...written });
  if (!parsed.ok) throw new Error(parsed.error);
  let position = parsed.value;
  const events: GameEvent[] = [];
  for (const text of actions) {
    const action = parseAction(text);
    if (!action) throw new Error(`Not an action: ${text}`);
    const outcome = playLegal(position, action);
    position = outcome.position;
    events.push(...outcome.events);
  }
  return [
    { position: parsed.value, seats: SEATS, events: [], mover: mover ?? null },
    { position, seats: SEATS, events, mover: null },
  ];
}

function layOutExample(example: Example, look: Look | undefined): Picture {
  const [before, after] = beforeAndAfter(example);
  const width = 2 * (MARGIN + WALLS_WIDTH) + GAP;
  const height = 2 * MARGIN + WALL.top + (topRowOf(before.position) + 1) * CELL.height;
  return {
    width,
    height,
    placements: [
      place(solidRect('night', width, height), { x: 0, y: 0 }),
      ...bareDungeon({ ...before, look }, { x: MARGIN, y: MARGIN }),
      ...bareDungeon({ ...after, look }, { x: MARGIN + WALLS_WIDTH + GAP, y: MARGIN }),
      place(arrow({ x: 1, y: 0 }, 'white', 1.8), { x: width / 2, y: height / 2 }),
    ],
  };
}

/** A wordless PNG for a page of the rules. */
export const renderRulesPicture = (topic: RulesTopic, look?: Look): Buffer =>
  toPng(layOutExample(EXAMPLES[topic], look));
