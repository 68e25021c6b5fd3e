import { Path2D } from '@napi-rs/canvas';
import { seededRandom } from '../../engine/random.ts';
import { clipped, fill, fillOutlined, oval, rounded, shadow, stroke, translated } from '../art/shapes.ts';
import type { Paint } from '../raster/palette.ts';
import { type Point, type Sprite, topLeftSprite } from '../raster/picture.ts';
import * as scenery from './scenery.ts';

export const MAP = { width: 720, height: 400 } as const;

interface Look {
  readonly sea: readonly [water: Paint, waves: Paint];
  readonly ground: readonly [top: Paint, patches: Paint, cliff: Paint];
  /** The first is the more common. */
  readonly scenery: readonly [scenery.Drawing, scenery.Drawing];
  readonly goal: scenery.Drawing;
}

const { pine, peak, tree, crystals, toadstool, flower, cloud } = scenery;

const LANDS = {
  ice: {
    sea: ['blueShade', 'blue'],
    ground: ['white', 'magic', 'blueLight'],
    scenery: [pine('campLight', 'camp'), peak('blueLight', 'white')],
    goal: scenery.icePalace,
  },
  caves: {
    sea: ['night', 'wall'],
    ground: ['floor', 'floorLight', 'floorShade'],
    scenery: [crystals('blush', 'dangerLight'), toadstool('green')],
    goal: scenery.greatCrystal,
  },
  marsh: {
    sea: ['campShade', 'camp'],
    ground: ['frogShade', 'frog', 'camp'],
    scenery: [scenery.reeds, tree('greenShade', 'green')],
    goal: scenery.frogKing,
  },
  clouds: {
    sea: ['blue', 'blueLight'],
    ground: ['white', 'sunLight', 'mist'],
    scenery: [cloud('blueLight'), scenery.rainbow],
    goal: scenery.windmill,
  },
  meadow: {
    sea: ['camp', 'campLight'],
    ground: ['frogLight', 'greenLight', 'frogShade'],
    scenery: [flower('redLight'), flower('white')],
    goal: scenery.hive,
  },
  island: {
    sea: ['blue', 'magic'],
    ground: ['goldLight', 'frogLight', 'goldShade'],
    scenery: [scenery.palm, peak('campLight', 'frog')],
    goal: scenery.wreck,
  },
  desert: {
    sea: ['orangeShade', 'orange'],
    ground: ['skin', 'goldLight', 'goldShade'],
    scenery: [scenery.cactus, peak('orange', 'orangeLight')],
    goal: scenery.pyramid,
  },
  volcano: {
    sea: ['redShade', 'orange'],
    ground: ['danger', 'dangerLight', 'dangerShade'],
    scenery: [peak('wall', 'orange'), scenery.deadTree],
    goal: scenery.volcano,
  },
  forest: {
    sea: ['campShade', 'camp'],
    ground: ['goldLight', 'orangeLight', 'goldShade'],
    scenery: [tree('red', 'redLight'), toadstool('orange')],
    goal: scenery.hollowOak,
  },
  moor: {
    sea: ['night', 'wall'],
    ground: ['camp', 'campLight', 'campShade'],
    scenery: [scenery.pumpkin, scenery.deadTree],
    goal: scenery.hauntedTower,
  },
  coast: {
    sea: ['campShade', 'campLight'],
    ground: ['campLight', 'greenShade', 'wall'],
    scenery: [cloud('mist'), scenery.hut],
    goal: scenery.lighthouse,
  },
  star: {
    sea: ['night', 'goldLight'],
    ground: ['mist', 'white', 'floorLight'],
    scenery: [pine('greenShade', 'campShade'), scenery.hut],
    goal: scenery.fallenStar,
  },
} as const satisfies Record<string, Look>;

export type Land = keyof typeof LANDS;

/** A closed curve that rounds off the corners of a polygon. */
function smoothed(corners: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const [index, corner] of [...corners, ...corners.slice(0, 1)].entries()) {
    const next = corners[(index + 1) % corners.length] ?? corner;
    const middle = [(corner.x + next.x) / 2, (corner.y + next.y) / 2] as const;
    if (index === 0) path.moveTo(...middle);
    else path.quadraticCurveTo(corner.x, corner.y, ...middle);
  }
  path.closePath();
  return path;
}

const COAST_CORNERS = 34;
const CLIFF_HEIGHT = 13;

/** Nearly a rectangle, so that every stop is on land, with bays that differ from land to land. */
function coastline(random: (bound: number) => number): Path2D {
  const squared = (value: number) => Math.sign(value) * Math.abs(value) ** 0.6;
  return smoothed(
    Array.from({ length: COAST_CORNERS }, (_, index) => {
      const angle = (2 * Math.PI * index) / COAST_CORNERS;
      const bay = (index % 2) * 12 + random(20);
      return {
        x: MAP.width / 2 + (352 - bay) * squared(Math.cos(angle)),
        y: 228 + (152 - bay) * squared(Math.sin(angle)),
      };
    }),
  );
}

const GOAL_SCALE = 2;

/** A journey's island, with its goal standing on `goal` and scenery on `spots`, which are given from back to front. */
export function landscape(land: Land, goal: Point, spots: readonly Point[]): Sprite {
  const look: Look = LANDS[land];
  const [water, waves] = look.sea;
  const [top, patches, cliff] = look.ground;
  return topLeftSprite(`land:${land}:${JSON.stringify([goal, spots])}`, MAP.width, MAP.height, (ctx) => {
    const random = seededRandom(Object.keys(LANDS).indexOf(land));
    const coast = coastline(random);
    const inside = rounded(8, 8, MAP.width - 16, MAP.height - 16, 12);
    fill(ctx, rounded(0, 0, MAP.width, MAP.height, 0), 'night');
    stroke(ctx, inside, 'gold', 8);
    fill(ctx, inside, water);
    clipped(ctx, inside, () => {
      for (let row = 0; row < 12; row++)
        for (let x = (row % 2) * 40; x < MAP.width; x += 80)
          stroke(ctx, `M${x + random(24)} ${24 + row * 32}q5 5 10 0q5 5 10 0`, waves, 2.5);
      translated(ctx, 0, CLIFF_HEIGHT, 1, () => {
        stroke(ctx, coast, waves, 16);
        fillOutlined(ctx, cliff, coast);
      });
    });
    fillOutlined(ctx, top, coast);
    clipped(ctx, coast, () => {
      for (let patch = 0; patch < 22; patch++) {
        const [x, y, width] = [random(MAP.width), 80 + random(300), 30 + random(50)];
        fill(ctx, rounded(x, y, width, 10, 5), patches);
        fill(ctx, rounded(x + 18, y + 8, width, 10, 5), patches);
      }
    });
    const stand = ({ x, y }: Point, scale: number, half: number, draw: scenery.Drawing) =>
      translated(ctx, x, y, scale, () => {
        shadow(ctx, oval(2, 1, half, 5));
        draw(ctx);
      });
    for (const [index, spot] of spots.entries())
      stand(spot, 0.85 + random(25) / 100, 20, look.scenery[index % 3 === 1 ? 1 : 0]);
    stand(goal, GOAL_SCALE, 36, look.goal);
  });
}
