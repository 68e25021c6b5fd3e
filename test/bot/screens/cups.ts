import { CupHall } from '../../support/cup-hall.ts';

export function screens(world) {
  const { standIn } = world;

  /** Each cup is on a server of its own, since one server can have only a few. Its moderator plays too. */
  const cup =
    (prepare, screenOf = (cups) => cups.message) =>
    async () => {
      const cups = new CupHall(world, { people: 7, server: standIn.addGuild() });
      const { moderator } = cups;
      cups.users.unshift(moderator);
      await world.idle();
      await prepare(cups);
      return { table: cups.hall, user: moderator, message: await screenOf(cups) };
    };
  const signUp = async (cups) => {
    await cups.open();
    await cups.enterAll();
  };
  const round = async (cups, system = 'points') => {
    await cups.open({ system });
    await cups.enterAll();
    await cups.tap(cups.moderator, cups.message, 'cup-start');
    await cups.settle();
  };
  const refereed = (cups) => {
    cups.users.shift();
    cups.users.length = 4;
    return round(cups);
  };
  const inBreak = async (cups) => {
    const { moderator } = cups;
    cups.users.length = 4;
    await round(cups);
    cups.moderator = world.moderator;
    await cups.settleRound();
    cups.moderator = moderator;
  };
  const finished = async (cups) => {
    cups.users.length = 4;
    await round(cups, 'knockout');
    const [final] = await cups.tables();
    // A title takes two who have moved.
    while (!(await final.stored()).game.recent.some(({ seat }) => seat === 1)) await final.decide();
    // At the round's cap, computers finish the final at once.
    await cups.waitForTimer();
  };
  const withSettings = async (cups) => {
    const { hall, moderator } = cups;
    const role = standIn.addRole(cups.server, 'Champion');
    standIn.grantPermissions(cups.server, ['ManageRoles']);
    await world.idle();
    await hall.command(moderator, 'settings', { home: hall.channel.id, champion: role.id });
    await cups.open({ weekly: true, start: '2h' });
  };
  const withHome = ({ hall, moderator }) => hall.command(moderator, 'settings', { home: hall.channel.id });
  const pickedEntrant = (cups) => cups.manage(['cup-entrant', cups.users[1].id]);

  return {
    "a cup's sign-up": cup(signUp),
    'an ambiguous start of a cup': cup(withHome, (cups) => cups.open({ start: 'fri 8' })),
    "a cup's start with no time zone": cup(
      async () => {},
      async (cups) =>
        cups.tap(cups.moderator, await cups.open({ start: '20:00' }), 'cup-when-region', 'europe'),
    ),
    "a cup's round": cup(round),
    "a cup's controls": cup(refereed, (cups) => cups.manage()),
    'ruling on a table': cup(refereed, (cups) => cups.manage('cup-tables', ['cup-table', '0'])),
    'giving up a place': cup(inBreak, (cups) => cups.manage('cup-out')),
    "a cup's podium": cup(finished),
    'removing an entrant': cup(signUp, pickedEntrant),
    'settling a table': cup(refereed, (cups) =>
      cups.manage('cup-tables', ['cup-table', '0'], ':0:0:0:0', ':01', ':012'),
    ),
    "a server's cup settings": cup(withSettings, (cups) => cups.manage('cup-settings')),
  };
}
