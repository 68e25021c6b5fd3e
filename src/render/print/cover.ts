import { COLOURS } from '../../engine/colours.ts';
import type { Look } from '../../engine/looks.ts';
import { figure, whiteFigureOf } from '../art/figures.ts';
import { oval, stroke } from '../art/shapes.ts';
import { drawableName } from '../raster/names.ts';
import { text } from '../raster/text.ts';
import { drawLine, drawSprite, drawText, onBack, type Page, textWidth } from './page.ts';

export interface Section {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

const LEFT = 24;
const BODY = { size: 3.8, pitch: 5.4 } as const;
const RULER_MM = 100;

function wrapped(page: Page, paragraph: string): string[] {
  const lines: string[] = [];
  for (const word of paragraph.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(page, longer, BODY.size) <= page.width - 2 * LEFT)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Off the middle, so that a sheet flipped on the wrong edge shows at once. */
export function drawCross(page: Page, side: 'front' | 'back'): void {
  const front = { x: page.width - LEFT - 16, y: page.height - 36, width: 16, height: 16 };
  const { x, y } = side === 'front' ? front : onBack(page, front);
  drawLine(page, { x, y: y + 8 }, { x: x + 16, y: y + 8 });
  drawLine(page, { x: x + 8, y }, { x: x + 8, y: y + 16 });
  stroke(page.ctx, oval(x + 8, y + 8, 4), 'ink', 0.15);
}

function drawRuler(page: Page): void {
  const y = page.height - 28;
  drawLine(page, { x: LEFT, y }, { x: LEFT + RULER_MM, y });
  for (let mm = 0; mm <= RULER_MM; mm++) {
    drawLine(
      page,
      { x: LEFT + mm, y },
      { x: LEFT + mm, y: y - (mm % 10 === 0 ? 4 : mm % 5 === 0 ? 2.5 : 1.5) },
    );
    if (mm % 10 === 0) drawText(page, String(mm), { x: LEFT + mm, y: y + 3.5 }, 3);
  }
}

/** The name goes through the pictures' own text, which has fonts for most scripts. */
function drawName(page: Page, name: string, y: number): void {
  const scale = 0.2;
  const style = {
    size: 36,
    paint: 'floor',
    align: 'centre',
    width: (page.width - 2 * LEFT) / scale,
  } as const;
  for (const placed of text(drawableName(name, ''), { x: 0, y: 0 }, style))
    drawSprite(page, placed.sprite, { x: page.width / 2 + placed.x * scale, y: y + placed.y * scale }, scale);
}

export function drawCover(
  page: Page,
  title: string,
  name: string,
  look: Look,
  sections: readonly Section[],
): void {
  const middle = page.width / 2;
  drawText(page, title, { x: middle, y: 26 }, 12);
  drawName(page, name, 40);
  for (const [index, who] of [...COLOURS, whiteFigureOf(look)].entries())
    drawSprite(
      page,
      figure(who, { mood: 'glad', carrying: index === 2 }),
      { x: middle + (index - 2) * 28, y: 66 },
      0.32,
    );
  let y = 90;
  for (const section of sections) {
    drawText(page, section.title, { x: LEFT, y }, 5.2, 'left', 'floor');
    y += 8;
    for (const paragraph of section.paragraphs) {
      for (const line of wrapped(page, paragraph)) {
        drawText(page, line, { x: LEFT, y }, BODY.size, 'left');
        y += BODY.pitch;
      }
      y += 2;
    }
    y += 4;
  }
  drawRuler(page);
  drawCross(page, 'front');
}
