import { withPart } from '../../src/community/home/home.ts';
import { DAY, HOUR, SECOND } from '../../src/platform/clock.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { buttonsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

/** A world's clock starts on Tuesday at 12:00 UTC, which is also the hour of a new home. */
export const TODAY = Date.UTC(2030, 0, 15) / DAY;

function kindOf(message) {
  const ids = buttonsOf(message).map(({ custom_id }) => custom_id ?? '');
  if (ids.some((id) => id.startsWith('home-heist:'))) return 'heist';
  if (message.attachments[0]?.filename.includes('champions')) return 'champions';
  return ids.some((id) => id.endsWith(':sprint')) ? 'standing' : 'daily';
}

/** A server, a channel for its home, and another in which its manager uses the settings. */
export async function homeWorld({ off = [], ...options } = {}) {
  const world = await startWorld(options);
  if (!off.includes('heist')) await storeWeeklyHeists(world);
  const { standIn, clock, server } = world;
  const manager = standIn.addUser({ name: 'Stoat', moderator: true, locale: options.locale });
  const [home, office] = [world.table(standIn.addChannel(server, { name: 'booty-hunter' })), world.table()];
  for (const part of off) await world.services.homes.configure(server.id, (h) => withPart(h, part, false));
  await world.idle();

  async function settings(chosen = {}) {
    const reply = await office.command(manager, 'settings', chosen);
    await world.idle();
    return reply;
  }
  /** Uses the button or menu whose id starts like this, and gives the screen after it. */
  async function tap(screen, id, value = undefined) {
    const { custom_id } = buttonsOf(screen).find((part) => part.custom_id.startsWith(id));
    await standIn.click(manager, screen, custom_id, value && [value]);
    await world.idle();
    return office.reread(screen, manager);
  }
  /** Gives posts that are due the few seconds that their pace may ask for. */
  async function settle() {
    for (const ms of [0, SECOND, SECOND]) {
      clock.advance(ms);
      await world.idle();
    }
  }
  /** Moves on to an hour of UTC, some days after the first. */
  async function goTo(days, hour = 12) {
    clock.advance((TODAY + days) * DAY + hour * HOUR - clock.now());
    await settle();
  }
  return {
    ...world,
    world,
    manager,
    home,
    office,
    settings,
    tap,
    settle,
    goTo,
    setHome: (table = home) => settings({ home: table.channel.id }),
    posts: (table = home) => table.messages().map(kindOf),
    stored: () => world.services.homes.find(server.id),
    jobs: () =>
      world.store.read((db) => db.selectFrom('jobs').selectAll().where('type', 'like', 'home-%').execute()),
  };
}
