import { type PushChance, pushChance } from '../../../engine/danger.ts';
import type { Position } from '../../../engine/position.ts';
import { card, solidRect } from '../../art/backgrounds.ts';
import { die } from '../../art/icons.ts';
import { warning } from '../../art/marks.ts';
import { type Box, type Placement, place } from '../../raster/picture.ts';
import { text, twoLineText } from '../../raster/text.ts';
import type { Scene } from '../scene.ts';
import type { Block } from './stack.ts';

const HEIGHT = 80;

/** A bar for each face of the die, lit for those that push. */
function faceBars({ faces, of }: PushChance, { x, y, width }: Box): Placement[] {
  const pitch = Math.floor((width - 18) / of);
  const left = x + (width - of * pitch) / 2 + 1;
  return Array.from({ length: of }, (_, face) =>
    place(solidRect(face < faces ? 'gold' : 'wall', Math.max(pitch - 2, 1), 8), {
      x: left + face * pitch,
      y,
    }),
  );
}

const heading = ({ words }: Scene, { x, y, width }: Box): Placement[] =>
  text(
    words.floor,
    { x: x + width / 2, y: y + 19 },
    { size: 22, paint: 'gold', align: 'centre', width: width - 16 },
  );

/** The roll, and which of its strips this is. */
function rolledLine({ rolled, pushes }: Position, box: Box): Placement[] {
  const middle = { x: box.x + box.width / 2, y: box.y + 54 };
  return [
    place(die(rolled, 0.9), middle, -25),
    ...text(
      `${rolled - pushes + 1}/${rolled}`,
      { ...middle, x: middle.x + 19 },
      { size: 26, paint: 'white', align: 'centre' },
    ),
  ];
}

function contents(scene: Scene, box: Box): Placement[] {
  const { position, words } = scene;
  if (position.pushes > 0) return [...heading(scene, box), ...rolledLine(position, box)];
  const chance = pushChance(position);
  const x = box.x + box.width / 2;
  const line = { align: 'centre', width: box.width - 16 } as const;
  if (!chance || words.pushChance === null)
    return twoLineText(words.floor, { x, y: box.y + HEIGHT / 2 }, { ...line, size: 26, paint: 'mist' });
  return [
    ...heading(scene, box),
    place(warning(0.48), box, 20, 44),
    ...text(
      words.pushChance,
      { x: x + 13, y: box.y + 45 },
      { ...line, size: 22, paint: 'white', width: box.width - 42 },
    ),
    ...faceBars(chance, { ...box, y: box.y + 62 }),
  ];
}

/** Whether the floor slides, and how likely a push is. It repeats the warning sign, and so explains it. */
export function floorBlock(scene: Scene): Block[] {
  if (scene.isScripted) return [];
  const edge = scene.position.alarm ? 'goldShade' : 'panel';
  return [
    {
      height: HEIGHT,
      draw: (box) => [place(card('night', edge, box.width, box.height), box), ...contents(scene, box)],
    },
  ];
}
