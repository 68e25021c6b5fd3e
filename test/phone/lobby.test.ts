import { test } from 'vitest';
import { HOUR, MINUTE } from '../../src/platform/clock.ts';
import { finish, follow, pass } from '../finding/helpers.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { buttonsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

const LONG_NAMES = ['W'.repeat(32), 'Őrült Szőrmók Ödön a Mélységből', '🐸'.repeat(16), 'M m'.repeat(10)];

describeOnPhone('a lobby on a phone', () => {
  // A rematch has the most lines, co-op the most buttons, and these options the longest names.
  test.each([
    ['en-US', 'ffa'],
    ['en-US', 'coop'],
    ['hu', 'ffa'],
    ['hu', 'coop'],
  ])('in %s, a %s rematch fits in both formats as it fills', async (locale, mode) => {
    const world = await startWorld({ locale });
    const [host, ...guests] = LONG_NAMES.map((name) => world.standIn.addUser({ name, locale }));
    const table = world.table();
    const phone = await openPhone(world, { locale });
    const newest = () => table.messages().at(-1);
    async function tap(user, verb) {
      const button = buttonsOf(newest()).find(({ custom_id }) => custom_id.startsWith(`${verb}:`));
      await world.standIn.click(user, newest(), button.custom_id);
      await world.idle();
    }

    await table.command(world.fox, 'new', { mode, seats: 4, speed: 'instant' });
    table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
    await tap(world.fox, 'start');
    const { moderator } = world;
    const question = await table.command(moderator, 'end');
    await world.standIn.click(moderator, question, buttonsOf(question)[0].custom_id);
    await table.settled(({ status }) => status === 'closed');
    await world.idle();
    // An onlooker's rematch is an open lobby.
    await tap(host, 'rematch');
    for (const guest of [null, ...guests]) {
      if (guest) await tap(guest, 'join');
      for (const format of ['classic', 'sprint']) {
        await phone.measure(`${format} lobby`, newest(), host);
        await tap(host, 'format');
      }
    }
    phone.expectAllToFit();
  });

  test.each(['en-US', 'hu'])('in %s, invitations, the board that pings and an alert fit', async (locale) => {
    const world = await startWorld({ locale });
    const phone = await openPhone(world, { locale });
    for (const [kind, names] of Object.entries({
      short: ['Hare', 'Wren', 'Toad', 'Mole'],
      long: LONG_NAMES,
    })) {
      const [host, ...guests] = names.map((name) => world.standIn.addUser({ name, locale }));
      const table = world.table();
      const newest = (viewer = undefined) => table.messages(viewer).at(-1);
      async function tap(user, verb, message = newest()) {
        const button = buttonsOf(message).find(({ custom_id }) => custom_id.startsWith(verb));
        await world.standIn.click(user, message, button.custom_id);
        await world.idle();
      }
      const measure = (name, viewer = host) => phone.measure(`${name}-${kind}`, newest(viewer), viewer);

      await table.command(host, 'new', { opponent: guests[0].id, format: 'sprint' });
      await measure('challenge');
      await tap(guests[0], 'decline');
      await table.command(host, 'new', { format: 'sprint', speed: 'instant' });
      const lobby = await follow(table);
      await tap(guests[1], 'alerts');
      await tap(guests[1], 'alerts-set', newest(guests[1]));
      await measure('alerts', guests[1]);
      await pass(world, MINUTE);
      await measure('alert');
      for (const guest of guests) await tap(guest, 'join', lobby);
      await tap(host, 'start', lobby);
      await measure('start');
      await finish(table, [1]);
      await tap(host, 'rematch');
      await measure('rematch');
      await tap(guests[2], 'accept');
      await measure('rematch');
      await tap(host, 'start');
      await follow(table);
      await finish(table, [0, 1]);
      await measure('series');
      await pass(world, HOUR);
    }
    phone.expectAllToFit();
  });
});
