import { expect, test } from 'vitest';
import { actorOf } from '../../src/engine/turn.ts';
import { awaitedPerson, personIn } from '../../src/matches/match.ts';
import { computerSeats } from '../../src/matches/play/take-seat.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { MatchMaker } from '../support/match-maker.ts';
import { labelsOf, movesOn } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

async function setUp(players, options = {}, worldOptions = {}) {
  const world = await startWorld(worldOptions);
  const table = await world.table().begin([world.fox, world.owl].slice(0, players), { seats: 4, ...options });
  const [fox, owl, newt, moth] = [world.fox, world.owl, world.newt, world.moth].map(
    (user) => new Visitor(world, user, table),
  );
  const board = async () => (await table.settled()).board;
  return { world, table, fox, owl, newt, moth, board };
}

test.each(['play', 'plan'])(
  'an onlooker who taps %s is offered a seat, takes it, and plays after a restart',
  async (verb) => {
    const { world, table, newt, board } = await setUp(1, { speed: 'instant' });
    const offer = await newt.tap(await board(), verb);
    expect(labelsOf(offer)).toEqual(Array(3).fill(expect.stringContaining('Replace')));
    const own = await newt.tap(offer, 'take-seat');
    expect([own.content, own.attachments.length]).toEqual([expect.stringContaining('from now on'), 1]);
    expect((await board()).content).toContain("Newt took a computer's seat");
    await world.restart();
    await table.play((match) => awaitedPerson(match)?.userId === newt.user.id);
    await world.idle();
    expect(movesOn(table.reread(own, newt.user))).not.toEqual([]);
  },
);

test('the slower of two onlookers is offered the seats that are left', async () => {
  const { newt, moth, board } = await setUp(1);
  const late = await moth.tap(await moth.tap(await board(), 'help'), 'seats');
  await newt.tap(await newt.tap(await newt.command('new'), 'seats'), 'take-seat');
  const again = await moth.tap(late, 'take-seat');
  expect([again.content, labelsOf(again)]).toEqual([
    expect.stringContaining('just taken'),
    labelsOf(late).slice(1),
  ]);
});

test('a computer whose seat is taken in its pause does not move', async () => {
  const { world, table, newt } = await setUp(1, {}, { computerDelayMs: SECOND });
  while (awaitedPerson(await table.stored())) await table.decide();
  await world.idle();
  const before = await table.stored();
  const seat = actorOf(before.game.position);
  expect(computerSeats(before)).toContain(seat);
  const offer = await newt.tap(table.messages().at(-1), 'plan');
  const own = await newt.click(offer, `take-seat:${before.id}:${seat}`);
  world.clock.advance(5 * SECOND);
  await world.idle();
  expect([(await table.stored()).game.plies, own.content]).toEqual([
    before.game.plies,
    expect.stringContaining('Your turn'),
  ]);
});

test('the players of a rated match let an onlooker in together, and the result says what that meant', async () => {
  const { world, table, fox, owl, newt, board } = await setUp(2);
  const agree = async (one) =>
    one.tap(await one.tap(await one.tap(await board(), 'help'), 'match-settings'), 'onlookers');
  expect((await newt.tap(await board(), 'plan')).content).toContain('only if every player lets you in');
  await agree(fox);
  expect((await board()).content).toContain('Fox: let onlookers in?');
  await agree(owl);
  expect((await board()).content).toContain('Unrated now');
  await table.play(({ game }) => game.position.round === 3);
  await newt.tap(await newt.tap(await board(), 'plan'), 'take-seat');
  expect(personIn(await table.stored(), newt.user.id).joined.round).toBe(3);

  await new MatchMaker(world).end({ id: table.matchId }, { coins: [0, 0, 2], logged: 0 });
  await world.catchUp();
  await world.idle();
  const { content } = table.messages().at(-1);
  expect(content).toMatch(/Newt came late.*Not rated: onlookers/s);
  expect(content.split('\n')[0]).not.toContain('Newt');
});

test('a match that began by invitation keeps onlookers out until its players let them in', async () => {
  const world = await startWorld();
  const table = world.table();
  const [fox, owl, newt] = [world.fox, world.owl, world.newt].map((user) => new Visitor(world, user, table));
  const board = async () => (await table.settled()).board;
  await fox.command('new', { opponent: owl.user.id, seats: 4, mode: 'coop' });
  table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
  await table.press(owl.user, await board(), 'Accept');
  await table.turn();
  const offered = async () => labelsOf(await newt.tap(await board(), 'plan'));
  for (const player of [fox, owl]) {
    expect(await offered()).toEqual([]);
    const help = await player.tap(await board(), 'help');
    await player.tap(await player.tap(help, 'match-settings'), 'onlookers');
  }
  expect(await offered()).toEqual(Array(2).fill(expect.stringContaining('Replace')));
});
