import { test } from 'vitest';
import { wait } from '../clocks/support.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('clocks on a phone', () => {
  test.each([
    ['en-US', { format: 'sprint' }],
    ['hu', { format: 'sprint' }],
    ['hu', { seats: 4 }],
    ['en-US', { length: 'long' }],
  ])('every screen fits, and the pad stays in place, in %s with %o', async (locale, options) => {
    const world = await startWorld({ locale });
    const table = world.table();
    const [hare, mole] = ['Hare', 'Mole'].map(
      (name) => new Visitor(world, world.standIn.addUser({ name, locale }), table),
    );
    const phone = await openPhone(world, { locale });
    const board = async () => (await table.settled()).board;
    const own = () => table.messages(mole.user).findLast(({ privateTo }) => privateTo);
    await mole.tap(await table.lobby([hare.user], { ...options, clock: true }), 'join');
    await phone.measure('lobby', await board(), hare.user);
    await hare.tap(await board(), 'start');
    await mole.tap(await board(), 'plan');
    for (let decisions = 0; decisions < 8; decisions++) {
      await wait(world, 7);
      await table.decide();
      await world.idle();
      await phone.measure('board', await board(), hare.user);
      await phone.measure('own-board', own(), mole.user);
    }
    await phone.measure('help', await mole.tap(own(), 'help'), mole.user);
    await phone.measure('resign', await mole.tap(own(), 'give-up'), mole.user);
    await mole.tap(own(), 'yes-give-up');
    await phone.measure('after', table.messages().at(-1), hare.user);
    phone.expectAllToFit();
    phone.expectSteadyPad('board');
    phone.expectSteadyPad('own-board');
  });
});
