import { PDFDocument } from '@napi-rs/canvas';
import { fontOfSize } from '../raster/font.ts';
import { PAINT, type Paint } from '../raster/palette.ts';
import type { Box, CanvasContext, Point, Size, Sprite } from '../raster/picture.ts';

// Everything on a page is measured in millimetres.

export const PAPERS = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } } as const;
export type Paper = keyof typeof PAPERS;

const POINTS_PER_MM = 72 / 25.4;
/** Few printers reach nearer to the edge. */
export const MARGIN = 12;
/** Colour goes this far past a cut, since no printer lines the two sides up exactly. */
export const BLEED = 1.5;
const CUT_MARK = 5;
/** Text is drawn large and scaled down, because tiny font sizes are spaced unevenly. */
const FONT_SIZE = 100;

export interface Page extends Size {
  readonly ctx: CanvasContext;
}

export interface PagePlan {
  readonly footer: string;
  draw(page: Page): void;
}

export function drawSprite({ ctx }: Page, sprite: Sprite, at: Point, scale: number, angle = 0): void {
  ctx.save();
  ctx.translate(at.x, at.y);
  ctx.rotate(angle);
  ctx.scale(scale, scale);
  sprite.draw(ctx);
  ctx.restore();
}

export function textWidth({ ctx }: Page, words: string, size: number): number {
  ctx.font = fontOfSize(FONT_SIZE);
  return (ctx.measureText(words).width * size) / FONT_SIZE;
}

/** One line, centred on `at` or starting there. */
export function drawText(
  page: Page,
  words: string,
  at: Point,
  size: number,
  align: 'left' | 'centre' = 'centre',
  paint: Paint = 'ink',
): void {
  const { ctx } = page;
  const left = at.x - (align === 'centre' ? textWidth(page, words, size) / 2 : 0);
  ctx.save();
  ctx.translate(left, at.y + 0.35 * size);
  ctx.scale(size / FONT_SIZE, size / FONT_SIZE);
  ctx.font = fontOfSize(FONT_SIZE);
  ctx.fillStyle = PAINT[paint];
  ctx.fillText(words, 0, 0);
  ctx.restore();
}

export function drawLine({ ctx }: Page, from: Point, to: Point, isFold = false): void {
  ctx.save();
  ctx.strokeStyle = PAINT.ink;
  ctx.lineWidth = 0.15;
  if (isFold) ctx.setLineDash([1, 1]);
  ctx.beginPath();
  ctx.moveTo(from.x, from.y);
  ctx.lineTo(to.x, to.y);
  ctx.stroke();
  ctx.restore();
}

export function fillWithBleed({ ctx }: Page, { x, y, width, height }: Box, paint: Paint): void {
  ctx.fillStyle = PAINT[paint];
  ctx.fillRect(x - BLEED, y - BLEED, width + 2 * BLEED, height + 2 * BLEED);
}

/** Short lines that point at each corner from outside, so that none is left on the piece. */
export function drawCutMarks(page: Page, { x, y, width, height }: Box): void {
  for (const [cornerX, outX] of [
    [x, -1],
    [x + width, 1],
  ] as const) {
    for (const [cornerY, outY] of [
      [y, -1],
      [y + height, 1],
    ] as const) {
      drawLine(page, { x: cornerX + outX * 0.4, y: cornerY }, { x: cornerX + outX * CUT_MARK, y: cornerY });
      drawLine(page, { x: cornerX, y: cornerY + outY * 0.4 }, { x: cornerX, y: cornerY + outY * BLEED });
    }
  }
}

/** Where a box of a sheet's front lies on its back, once the sheet is flipped on its long edge. */
export const onBack = (page: Page, box: Box): Box => ({ ...box, x: page.width - box.x - box.width });

export const centreOfBox = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function makePdf(title: string, paper: Paper, plans: readonly PagePlan[]): Buffer {
  const { width, height } = PAPERS[paper];
  const pdf = new PDFDocument({ title, creator: 'Booty Hunter' });
  for (const [index, { footer, draw }] of plans.entries()) {
    const ctx = pdf.beginPage(width * POINTS_PER_MM, height * POINTS_PER_MM) as CanvasContext;
    ctx.scale(POINTS_PER_MM, POINTS_PER_MM);
    ctx.lineJoin = 'round';
    ctx.lineCap = 'round';
    const page = { ctx, width, height };
    draw(page);
    drawText(
      page,
      `${index + 1}/${plans.length} · ${footer}`,
      { x: width / 2, y: height - 8 },
      3,
      'centre',
      'dim',
    );
    pdf.endPage();
  }
  return pdf.close();
}
