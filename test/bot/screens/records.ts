import { resultView } from '../../../src/bot/features/play/result/view.ts';
import { wordsFor } from '../../../src/bot/messages/words.ts';
import { post } from '../../posts/support.ts';
import { plantRating } from '../../records/ranked-support.ts';
import { winSprint } from '../../records/results.ts';
import { MatchMaker } from '../../support/match-maker.ts';
import { screenOpeners } from '../../support/screens.ts';
import { Visitor } from '../../support/visitor.ts';

export async function screens(world) {
  const { command, newUser } = screenOpeners(world);
  const maker = new MatchMaker(world);
  const winner = newUser();
  const match = await winSprint(maker, [winner, newUser()], { round: 6 });
  await plantRating(maker, winner, 1200, { serverId: maker.serverId });
  const behind = (verb, name, options) => async () => {
    const visitor = new Visitor(world, world.moderator);
    const message = await visitor.tap(await visitor.command(name, options), verb);
    return { table: visitor.table, user: visitor.user, message };
  };
  return {
    'a result with achievements': async () => {
      const table = world.table();
      const view = await resultView(maker, match, wordsFor('en'));
      const [achievements] = view.components.at(-1).components.slice(-1);
      const components = [{ ...view.components[0], components: [achievements] }];
      return { table, user: newUser(), message: await post(table, { ...view, components }) };
    },
    'a leaderboard with rows': command('leaderboard'),
    'the ranked leaderboard': command('leaderboard', { board: 'ranked' }),
    "a ranked player's stats": command('stats', { player: winner.id }),
    'more of a leaderboard, as a moderator': behind('leaders-about', 'leaderboard'),
    "a player's details, as a moderator": behind('stats-page', 'stats', { player: winner.id }),
  };
}
