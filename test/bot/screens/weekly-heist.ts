import { resultView } from '../../../src/bot/features/play/result/view.ts';
import { wordsFor } from '../../../src/bot/messages/words.ts';
import { weekOf } from '../../../src/matches/heists/week.ts';
import { post } from '../../posts/support.ts';
import { playHeist } from '../../records/results.ts';
import { MatchMaker } from '../../support/match-maker.ts';
import { screenOpeners } from '../../support/screens.ts';
import { Visitor } from '../../support/visitor.ts';

export async function screens(world) {
  const { command, newUser } = screenOpeners(world);
  const maker = new MatchMaker(world);
  await maker.share(maker.serverId, 'Den');
  const won = await playHeist(maker, { strips: 2, week: weekOf(world.clock.now()) - 7 });
  const heist = world.table();
  await heist.command(world.moderator, 'run', { format: 'heist' });
  await world.idle();

  return {
    "a heist's way to its expedition": async () => {
      const table = world.table();
      const view = await resultView(maker, won, wordsFor('en'));
      const buttons = view.components.flatMap((row) => row.components);
      const expedition = buttons.filter(({ custom_id }) => custom_id.startsWith('expedition:'));
      const components = [{ ...view.components[0], components: expedition }];
      return { table, user: newUser(), message: await post(table, { ...view, components }) };
    },
    "an expedition's ranking": command('leaderboard', { board: 'heists', scope: 'all', period: 'month' }),
    "about the week's heist": async () => {
      const visitor = new Visitor(world, newUser(), heist);
      const message = await visitor.tap(await visitor.tap(heist.messages().at(-1), 'help'), 'run-about');
      return { table: heist, user: visitor.user, message };
    },
  };
}
