import { chooseInStyle } from '../../../src/computers/styles.ts';
import { screenOpeners } from '../../support/screens.ts';
import { buttonWith, friendsIn, Visitor } from '../../support/visitor.ts';

export const options = { userInstalls: true };

export function screens(world) {
  const { newUser } = screenOpeners(world);
  const contextOf = ({ table, user }, message) => ({ table, user, message });
  /** Playing a game is slow, so its screens are all opened from the one result. */
  const once = (make) => {
    let made = null;
    return () => (made ??= make());
  };
  const [winner, loser] = [0, 1].map(() => new Visitor(world, newUser()));
  const won = once(() => winner.win('first-coin'));
  const lost = once(async () =>
    loser.playOut(await loser.begin('thief'), {
      choose: (view, random) => chooseInStyle('sleepy', view, random),
    }),
  );
  const duel = (then) => async () => {
    const [host, guest] = friendsIn(world, [newUser(), newUser()]);
    return contextOf(host, await then(guest, await host.command('new')));
  };
  return {
    'a won stage': async () => {
      const { custom_id } = buttonWith(await won(), 'review');
      const id = custom_id.split(':').at(-1);
      return contextOf(winner, await winner.clickPlanted(await winner.command('solo'), `show-board:${id}`));
    },
    'a mistake': async () =>
      contextOf(loser, await loser.tap(await loser.tap(await lost(), 'review'), 'review-page')),
    // As its host sees it, since what follows a Start depends on who is drawn to begin.
    "a duel's invitation": duel((_, invitation) => invitation),
    'a chat that has a match': async () => {
      const [host] = friendsIn(world, [newUser(), newUser()]);
      await host.command('new');
      return contextOf(host, await host.command('new', { format: 'sprint' }));
    },
    "a duel's result": duel(async (guest, lobby) => {
      await guest.giveUp(await guest.accept(lobby));
      return guest.table.reread(lobby);
    }),
  };
}
