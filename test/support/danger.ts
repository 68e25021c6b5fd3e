import { parseCell } from '../../src/engine/cell.ts';
import { parseStrip } from '../../src/engine/strip.ts';

/**
 * Rows 7 to 2. From c3, north is under a hole, east is where a tongue will come, and north-east is at that tongue now.
 */
export const FLOOR = ['.....', '.....', '..o..', '....<', '.....', '.....'];

/** Changes the position of a running match to one on `FLOOR` after the alarm. `cells` are those of 1 to 4 and the wizard. */
export async function plant(world, matchId, cells, changes = {}) {
  const { match } = await world.services.matches.change(matchId, null, (now) => {
    const position = {
      ...now.game.position,
      floor: FLOOR.map(parseStrip),
      pawns: cells.split(' ').map(parseCell),
      coins: ['a6', 'a7', 'c7'].map(parseCell),
      round: 9,
      alarm: true,
      rolled: 0,
      pushes: 0,
      hindmost: 3,
      toMove: [0, 1, 2, 3, 4],
      ...changes,
    };
    return { ...now, version: now.version + 1, game: { ...now.game, position, wizardPicked: false } };
  });
  await world.catchUp();
  await world.idle();
  return match;
}

/** The changes that leave this strip drawn, to be pushed by the first seat. */
export const drawing = (strip) => ({
  toMove: [],
  roller: 0,
  rolled: 1,
  pushes: 1,
  pile: [strip, ...Array(9).fill('.....')].map(parseStrip),
});
