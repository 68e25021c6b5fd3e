import { expect, test } from 'vitest';
import { sceneSeats } from '../../src/bot/messages/game/board-picture.ts';
import { lineupOfReplay, seatsOfReplay } from '../../src/bot/messages/game/replay-text.ts';
import { lineupOf, seatName } from '../../src/bot/messages/names.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { LEVELS } from '../../src/computers/levels.ts';
import { COLOURS } from '../../src/engine/colours.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { computerOf } from '../../src/matches/play/computer-moves.ts';
import { rivalOf } from '../../src/matches/play/computer-seats.ts';
import { newLobby, start } from '../../src/matches/play/lobby.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { startWorld } from '../support/world.ts';

const [en, hu] = [wordsFor('en'), wordsFor('hu')];
const context = { now: 0, random: seededRandom(1), computerDelayMs: 0 };

function alone(name, options) {
  const place = { serverId: '1', channelId: '2' };
  const lobby = newLobby(place, { userId: '3', name }, { ...DEFAULT_OPTIONS, ...options }, context);
  return start(lobby, '3', false, context);
}

const namesOf = (words, lineup) =>
  Object.fromEntries(lineup.colours.map((colour, seat) => [colour, seatName(words, lineup, seat)]));

test('no two computers share a name at any mix of levels, and only a master is called Master', () => {
  for (const computers of LEVELS)
    for (let mix = 0; mix < 4 ** 4; mix++) {
      const levels = Object.fromEntries(COLOURS.map((colour, i) => [colour, LEVELS[(mix >> (2 * i)) & 3]]));
      const options = { ...DEFAULT_OPTIONS, computers, levels };
      const rivals = COLOURS.map((colour) => rivalOf(options, colour));
      expect(new Set(rivals).size).toBe(4);
      expect(levels[COLOURS[rivals.indexOf('master')]] ?? 'master').toBe('master');
    }
});

test("setting one computer's level renames no other", () => {
  for (const computers of LEVELS)
    for (const colour of COLOURS)
      for (const level of LEVELS) {
        const others = (levels) =>
          COLOURS.filter((other) => other !== colour).map((other) =>
            rivalOf({ ...DEFAULT_OPTIONS, computers, levels }, other),
          );
        expect(others({ [colour]: level })).toEqual(others({}));
      }
});

test('a computer plays at its level, and not as the ladder plays its character', () => {
  const { options, game } = alone('Fox', { computers: 'hard' });
  const computers = game.seats.filter(({ userId }) => userId === null);
  expect(computers.map((seat) => computerOf(options, seat))).toEqual(['hard', 'hard', 'hard']);
});

test("a person who has a computer's name is told from it by their colour", () => {
  expect(namesOf(en, lineupOf(alone('Magpie', {})))).toMatchObject({ red: 'Magpie (Red)', blue: 'Magpie' });
});

test("the board, the result and the replay agree on the names, in the reader's language", async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox], { format: 'sprint', computers: 'hard' });
  const names = { red: 'Fox', blue: 'Sage', green: 'Prudence', orange: 'Magpie' };
  expect(namesOf(en, lineupOf(await table.stored()))).toEqual(names);
  expect(await table.helpText(world.fox)).toMatch(/🤖 (?=.*Sage)(?=.*Prudence)(?=.*Magpie).* \(hard\)/);
  expect((await table.command(world.fox, 'me')).content).toMatch(/🤖 (Sage|Prudence|Magpie), /);
  const { match } = await table.end();
  await world.idle();
  for (const name of Object.values(names)) expect(table.messages().at(-1).content).toContain(name);
  expect(table.messages().at(-1).content).toContain('Sage** (computer, hard)');
  const { game } = await world.services.archive.replay(match);
  expect(namesOf(en, lineupOfReplay(game))).toEqual(names);
  expect(seatsOfReplay(hu, game)).toEqual(sceneSeats(hu, match));
  expect(sceneSeats(hu, match)).toContainEqual(
    expect.objectContaining({ name: 'Bölcs', rival: 'sage', computer: true }),
  );
});

test('history names the computer that won', async () => {
  const world = await startWorld();
  const table = await world.table().begin([world.fox], { seats: 2, computers: 'master' });
  const { id, game } = (await table.turn()).match;
  const banked = game.position.banked.map((_, pawn) => (game.seats[pawn]?.userId === null ? 2 : 0));
  await new MatchMaker(world).end({ id }, { banked });
  expect((await table.command(world.fox, 'history')).content).toContain('🏆 🤖 Master');
});
