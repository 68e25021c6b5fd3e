import { expect } from 'vitest';
import { isOpen } from '../../src/matches/match.ts';
import { begin, newPlayer, Player, playOn } from '../ranked/players.ts';

/** A rated game that is over, and one under way between the same two. Gives the facts that the upgrade test needs. */
export async function playRankedGames(world) {
  const players = [newPlayer(world), newPlayer(world)];
  await begin(...players, { named: [players[0]] });
  await players[1].resign();
  await players[0].tap(players[0].board, 'ranked-rematch');
  await players[1].tap(players[1].board, 'ranked-rematch');
  await playOn(players, ({ game }) => game.position.round > 2);
  const { id, version } = await players[0].match();
  const ratings = await Promise.all(players.map(({ user }) => world.services.records.ranked.of(user.id)));
  return { users: players.map(({ user }) => user), ratings, id, version };
}

export async function expectRankedGameToGoOn(world, { users, ratings, id, version }) {
  const players = users.map((user) => new Player(world, world.standIn.addUser(user), world.table()));
  const ratingsNow = () => Promise.all(users.map((user) => world.services.records.ranked.of(user.id)));
  expect(await ratingsNow()).toMatchObject(ratings);
  for (const player of players) await player.command('play');
  expect(await players[0].match()).toMatchObject({ id, version });
  await playOn(players, (match) => match.version > version + 2);
  await players[0].resign();
  expect(isOpen(await players[0].match())).toBe(false);
  const [loser, winner] = await ratingsNow();
  expect([loser.points < ratings[0].points, winner.points > ratings[1].points]).toEqual([true, true]);
}
