import { DAY } from '../../../src/platform/clock.ts';
import { begin, newPlayer, pair } from '../../ranked/players.ts';
import { lastSeason, placeAt, plantGames } from '../../seasons/support.ts';

export function screens(world) {
  const { ranked } = world.services;
  const players = [];

  /** Whoever the last screen left in the queue would be the opponent. */
  const screen = (open) => async () => {
    for (const { user } of players.splice(0)) await ranked.leave(user.id);
    const [one, other] = [0, 1].map(() => newPlayer(world));
    players.push(one, other);
    const [{ table, user }, message] = await open(one, other);
    return { table, user, message };
  };

  const afterGame = (then) =>
    screen(async (one, other) => {
      await begin(one, other, { named: [other] });
      return [one, await then(one, other, await one.resign())];
    });

  return {
    'ranked play': screen(async (one) => [one, await one.command('play')]),
    'a closing picture': screen(async (one, other) => {
      await plantGames(world, one.user, 1000, 'WL', lastSeason(world) - 40 * DAY);
      for (const { user } of [one, other]) await placeAt(world, user, 1500, lastSeason(world));
      return [one, await one.command('play')];
    }),
    'the ranked queue': screen(async (one) => [one, await one.enter()]),
    'a ranked result': afterGame((_one, _other, result) => result),
    'a wish for a rematch': afterGame(async (one, other) => {
      await other.tap(other.board, 'ranked-rematch');
      return one.board;
    }),
    'ranked play after a game': afterGame((one) => one.command('play')),
    'the blocked players': afterGame(async (one, _other, result) =>
      one.tap(await one.tap(await one.tap(result, 'ranked-complain'), 'ranked-block'), 'ranked-blocks'),
    ),
    'a void ranked game': screen(async (one, other) => {
      const [first] = await pair(one, other);
      return [first, await first.resign()];
    }),
  };
}
