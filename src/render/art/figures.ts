import type { Colour } from '../../engine/colours.ts';
import type { Look } from '../../engine/looks.ts';
import { type CanvasContext, centredSprite, type Sprite } from '../raster/picture.ts';
import { drawEmblem } from './emblems.ts';
import { drawMark, type LeagueMark, markShapes } from './leagues.ts';
import { drawNinjaBody, drawShuriken, NINJA_HEAD } from './ninja.ts';
import {
  fill,
  fillOutlined,
  fillShaded,
  mirrored,
  oval,
  type Shape,
  shadow,
  star,
  stroke,
  strokeOutlined,
  translated,
} from './shapes.ts';
import { drawCoin } from './treasure.ts';

/** A seat's hunter, or the white pawn: `white` is the wizard. */
export type Figure = Colour | 'white' | 'ninja';

export const isColour = (who: Figure): who is Colour => who !== 'white' && who !== 'ninja';
export const whiteFigureOf = (look: Look | undefined): Figure => (look === 'ninja' ? look : 'white');

export interface Pose {
  readonly mood?: 'keen' | 'glad' | 'dazed' | 'sly';
  readonly carrying?: boolean;
  /** Adds a white rim, so that the figure stands out from its background. */
  readonly lit?: boolean;
  /** Over a hole, the white pawn stands on his ring or shuriken instead of holding it. */
  readonly hovering?: boolean;
  /** A hunter holds this league's mark. */
  readonly league?: LeagueMark | undefined;
}

const CLOAK = 'M-12 -4C-18 4 -21 16 -21 24Q0 32 21 24C21 16 18 4 12 -4Z';
const HOOD = oval(0, -14, 20, 17.5);

/** Each hunter has a silhouette of its own: horns, a bobble, leaves, a fox's ears. */
const HEADGEAR: Record<Colour, readonly string[]> = {
  red: ['M-17 -21Q-27 -26 -22 -38Q-18 -30 -9 -28Z', 'M17 -21Q27 -26 22 -38Q18 -30 9 -28Z'],
  blue: ['M-6.5 -34a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0Z'],
  green: ['M0 -28Q1 -43 21 -39Q17 -26 0 -28Z', 'M0 -28Q-2 -39 -13 -37Q-11 -28 0 -28Z'],
  orange: ['M-20 -18L-18 -38L-3 -29Z', 'M20 -18L18 -38L3 -29Z'],
};

const WIZARD_HAT = 'M-14 -17Q-8 -31 0 -39Q9 -44 18 -35Q10 -36 9 -31Q11 -24 14 -17Z';
const WIZARD_BRIM = oval(0, -17, 23, 5.5);

function drawRim(ctx: CanvasContext, shapes: readonly Shape[]): void {
  for (const shape of shapes) stroke(ctx, shape, 'white', 11);
}

function drawMask(ctx: CanvasContext): void {
  fill(ctx, 'M-19 -7Q-8 -10 0 -6Q8 -10 19 -7Q18 5 7 4Q2 3.5 0 1Q-2 3.5 -7 4Q-18 5 -19 -7Z', 'ink');
  mirrored(ctx, () => fill(ctx, 'M3.5 -1.5L11.5 -4.5Q11 1.5 3.5 -0.5Z', 'white'));
}

function drawEyes(ctx: CanvasContext, mood: Pose['mood']): void {
  mirrored(ctx, () => {
    if (mood === 'glad') stroke(ctx, 'M3.2 1Q6 -4 8.8 1', 'ink', 2.4);
    else if (mood === 'dazed') stroke(ctx, 'M3.6 -2.800L8.4 2M8.4 -2.800L3.6 2', 'ink', 2.2);
    else fill(ctx, oval(6, -0.5, 2.7, 3.6), 'ink');
  });
  if (mood === undefined || mood === 'keen')
    for (const x of [-6.8, 5.2]) fill(ctx, oval(x, -1.9, 1), 'white');
}

function drawFace(ctx: CanvasContext, mood: Pose['mood']): void {
  stroke(ctx, oval(0, 0, 14.5, 11), 'ink', 3);
  fill(ctx, oval(0, 0, 14.5, 11), 'skin');
  mirrored(ctx, () => fill(ctx, oval(9.6, 4.4, 2.6, 1.7), 'blush'));
  if (mood === 'sly') drawMask(ctx);
  else drawEyes(ctx, mood);
  if (mood === 'glad' || mood === 'sly') fill(ctx, 'M-4 3.500H4Q3.5 8.5 0 8.500Q-3.5 8.5 -4 3.500Z', 'ink');
  else if (mood === 'dazed') fill(ctx, oval(0, 6, 2.4, 2.2), 'ink');
  else stroke(ctx, 'M-2.6 5Q0 7.2 2.6 5', 'ink', 1.6);
}

/** Low on the side that a coin is not held on, and under where a pawn's number goes. */
const atMark = (ctx: CanvasContext, draw: () => void) => translated(ctx, -27, 13, 0.9, draw);

function drawHunter(ctx: CanvasContext, colour: Colour, { mood, lit, league }: Pose): void {
  shadow(ctx, oval(0, 26, 27, 7.5));
  if (lit) drawRim(ctx, [CLOAK, HOOD, ...HEADGEAR[colour]]);
  if (lit && league) atMark(ctx, () => drawRim(ctx, markShapes(league)));
  fillShaded(ctx, CLOAK, colour, `${colour}Shade`, 3.5);
  translated(ctx, 0, 15, 1, () => drawEmblem(ctx, colour, colour === 'green' ? 'campShade' : 'white'));
  fillOutlined(ctx, colour === 'red' ? 'skin' : `${colour}Light`, ...HEADGEAR[colour]);
  fillShaded(ctx, HOOD, colour, `${colour}Shade`, 2.5);
  stroke(ctx, 'M-13 -24Q-9 -28 -4 -28.5', `${colour}Light`, 2.4);
  translated(ctx, 0, -12, 1, () => drawFace(ctx, mood));
  if (league) atMark(ctx, () => drawMark(ctx, league));
}

function drawWizard(ctx: CanvasContext, { mood, lit, hovering }: Pose): void {
  if (hovering) {
    strokeOutlined(ctx, oval(0, 20, 29, 8), 'magic', 5);
    ctx.translate(0, -5);
  } else shadow(ctx, oval(0, 26, 27, 7.5));
  if (lit) drawRim(ctx, [CLOAK, WIZARD_HAT, WIZARD_BRIM]);
  fillShaded(ctx, CLOAK, 'mist', 'lit', 3.5);
  fillOutlined(ctx, 'skin', oval(0, -7, 14, 11));
  fillOutlined(ctx, 'white', 'M-14 -3Q-7 2 0 -1Q7 2 14 -3Q16 12 0 22Q-16 12 -14 -3Z');
  stroke(ctx, 'M-8 5Q-3 6 0 2Q3 6 8 5', 'lit', 1.8);
  fill(ctx, oval(0, -1.5, 3.6, 2.8), 'blush');
  translated(ctx, 0, -5.5, 0.85, () => drawEyes(ctx, mood));
  fillOutlined(ctx, 'white', WIZARD_BRIM, WIZARD_HAT);
  stroke(ctx, 'M-12 -19.500Q0 -15 12 -19.5', 'lit', 3);
  fill(ctx, star(0, -27.5, 4, 6, 2.2), 'blue');
  if (hovering) return;
  strokeOutlined(ctx, oval(-24, 4, 8), 'magic', 3.6);
  fillOutlined(ctx, 'skin', oval(-20, 13, 3));
}

function drawNinja(ctx: CanvasContext, { mood, lit, hovering }: Pose): void {
  if (hovering) {
    drawShuriken(ctx, 0, 20, 40, 0.42);
    ctx.translate(0, -7);
  } else shadow(ctx, oval(0, 26, 27, 7.5));
  if (lit) drawRim(ctx, [CLOAK, ...NINJA_HEAD]);
  drawNinjaBody(ctx, CLOAK, () => translated(ctx, 0, -12, 0.9, () => drawEyes(ctx, mood)));
  if (hovering) return;
  drawShuriken(ctx, -25, 2, 12);
  fillOutlined(ctx, 'skin', oval(-20, 13, 3));
}

/** The ring or the shuriken on its own. */
export const whiteToken = (look: Look): Sprite =>
  centredSprite(`white-token:${look}`, 22, 22, (ctx) =>
    look === 'ninja' ? drawShuriken(ctx, 0, 0, 18) : strokeOutlined(ctx, oval(0, 0, 14), 'white', 6),
  );

/** Held high, and inside the figure's rim, so that it is not taken for a coin on the floor. */
function drawHeldCoin(ctx: CanvasContext, lit = false): void {
  if (lit) stroke(ctx, 'M26 -22A18 18 0 1 1 25 12', 'white', 8);
  translated(ctx, 29, -5, 1.08, () => drawCoin(ctx));
  fillOutlined(ctx, 'skin', oval(22, 11, 4.2));
}

export function figure(who: Figure, pose: Pose = {}, scale = 1): Sprite {
  const { mood = 'keen', carrying = false, lit = false, hovering = false, league = '' } = pose;
  return centredSprite(
    `figure:${who}:${mood}:${carrying}:${lit}:${hovering}:${league}`,
    54,
    53,
    (ctx) => {
      if (who === 'white') drawWizard(ctx, pose);
      else if (who === 'ninja') drawNinja(ctx, pose);
      else drawHunter(ctx, who, pose);
      if (!carrying) return;
      drawHeldCoin(ctx, lit);
    },
    scale,
  );
}

/** A pale silhouette with a glowing edge, for where a pawn is planned to land. */
export const ghost = (who: Figure): Sprite =>
  centredSprite(
    `ghost:${who}`,
    36,
    52,
    (ctx) => {
      const shapes =
        who === 'white'
          ? [CLOAK, oval(0, -7, 14, 11), WIZARD_HAT, WIZARD_BRIM]
          : [CLOAK, ...(who === 'ninja' ? NINJA_HEAD : [HOOD, ...HEADGEAR[who]])];
      for (const shape of shapes) stroke(ctx, shape, 'ink', 13);
      for (const shape of shapes) stroke(ctx, shape, 'magic', 8);
      fillOutlined(ctx, isColour(who) ? `${who}Light` : 'white', ...shapes);
      translated(ctx, 0, who === 'white' ? -6 : -12, 1, () => drawEyes(ctx, 'keen'));
      if (isColour(who)) translated(ctx, 0, 14, 1, () => drawEmblem(ctx, who, `${who}Shade`));
    },
    0.88,
  );

export const tumbling = (who: Figure, angle = 2.4, scale = 1): Sprite =>
  centredSprite(
    `tumbling:${who}:${angle}`,
    36,
    36,
    (ctx) => {
      ctx.rotate(angle);
      figure(who, { mood: 'dazed', lit: true }, 0.62).draw(ctx);
    },
    scale,
  );
