import { SHOW_PROPOSAL } from '../../../src/bot/features/runs/buttons.ts';
import { ABOUT_RUN, MODERATE_RUN } from '../../../src/bot/screens.ts';
import { addMessageManager, Moderator } from '../../moderation/support.ts';
import { votersOf } from '../../runs/proposing.ts';
import { runIn } from '../../runs/voting.ts';
import { screenOpeners } from '../../support/screens.ts';
import { buttonWith } from '../../support/visitor.ts';

const LONGEST_TEXT =
  'Wizard first, so that the frog cannot reach anybody, and then we all run up the left side. '.padEnd(
    100,
    'W',
  );

export async function screens(world) {
  const { command, newUser } = screenOpeners(world);
  const barred = newUser();
  const first = new Moderator(world);
  for (let i = 0; i < 6; i++) await first.bar(newUser());
  await first.bar(barred);

  const byModerator = (show) => async () => {
    const moderator = new Moderator(world, addMessageManager(world));
    const message = await show(moderator);
    return { table: moderator.table, user: moderator.user, message };
  };
  async function afterBar(moderator) {
    const user = newUser();
    return { user, screen: await moderator.bar(user) };
  }

  const inRun = (buttonId) =>
    byModerator(async (moderator) => {
      const { table } = await runIn(world, moderator.table);
      for (const action of ['1:n', '1:ne', 'W:n', 'W:nw'])
        await votersOf(world, table).post(newUser(), [action], { text: LONGEST_TEXT });
      const board = table.messages().find((message) => buttonWith(message, 'vote'));
      return moderator.clickPlanted(board, buttonId(table.matchId));
    });

  return {
    'the answer to somebody who is barred': command('new', {}, () => barred),
    'the bars': byModerator(async (moderator) => moderator.tap((await afterBar(moderator)).screen, 'bars')),
    'a barred member': byModerator(async (moderator) => moderator.pick((await afterBar(moderator)).user)),
    'who did what': byModerator((moderator) => moderator.openDeeds()),
    'about a run, as a moderator': inRun((id) => ABOUT_RUN.id(id)),
    "the texts of a run's plans": inRun((id) => MODERATE_RUN.id(id)),
    'a plan, as a moderator': inRun((id) => SHOW_PROPOSAL.id(id, 1)),
  };
}
