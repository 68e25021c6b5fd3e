import { expect, test } from 'vitest';
import { makePosition } from '../../src/engine/position-text.ts';
import { makeAnswer, playRequest } from '../../src/engine/request.ts';
import { onPostgres } from '../support/database.ts';
import { labelsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

const LINE_UPS = [
  { mode: 'ffa', people: 1, seats: 4, computers: 3 },
  { mode: 'ffa', people: 2, seats: 2, computers: 0, options: { die: 'wild' } },
  { mode: 'ffa', people: 3, seats: 4, computers: 1, options: { strips: 'patterned', recycle: false } },
  { mode: 'ffa', people: 4, seats: 4, computers: 0, options: { length: 'short' } },
  { mode: 'coop', people: 1, seats: 4, computers: 0, start: 'Play every seat' },
  { mode: 'coop', people: 1, seats: 2, computers: 1, options: { seats: 2, length: 'short' } },
  { mode: 'coop', people: 2, seats: 4, computers: 2, options: { seats: 4, length: 'long', die: 'wild' } },
  { mode: 'coop', people: 3, seats: 4, computers: 1, options: { pace: 'relaxed' } },
  { mode: 'coop', people: 4, seats: 4, computers: 0 },
];

// The line-up makes no difference to the database, so PostgreSQL gets one of each mode.
test.each(onPostgres ? [LINE_UPS[2], LINE_UPS[7]] : LINE_UPS)(
  '$mode for $people in $seats seats is played by clicks to its result, across a restart',
  async ({ mode, people, seats, computers, options, start }) => {
    const world = await startWorld({ seed: people + seats });
    const users = [world.fox, world.owl, world.newt, world.moth].slice(0, people);
    const table = await world.table().begin(users, { mode, ...options }, start);
    const { game } = await table.stored();
    expect(game.seats).toHaveLength(seats);
    expect(game.seats.filter(({ userId }) => userId === null)).toHaveLength(computers);

    const before = await table.play((match) => match.game.position.round >= 9);
    await world.restart();
    expect((await table.turn()).board).toEqual(before.board);
    const { match, board } = await table.play();

    expect(match.status).toBe('finished');
    expect(board.components).toEqual([]);
    const [shownBoard, result, ...others] = table.messages();
    expect([shownBoard.id, labelsOf(result)[0], others]).toEqual([board.id, 'Rematch', []]);

    // The export replays to the stored position, and every move and push in it had a picture.
    const reply = await table.command(world.moderator, 'export');
    const exported = JSON.parse(world.standIn.attachment(reply.attachments[0].id).data.toString());
    const answer = makeAnswer(playRequest(exported).value.last);
    expect(answer.position).toEqual(makePosition(match.game.position));
    expect(answer.result).not.toBeNull();
    const pictures = world.requests.filter(({ files }) => files[0]?.name === 'board.png');
    expect(pictures.length).toBeGreaterThan(
      exported.actions.filter((text) => !text.startsWith('roll')).length,
    );
  },
);
