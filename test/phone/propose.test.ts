import { test } from 'vitest';
import { plantedRun, ROUND, Trier } from '../runs/trying.ts';
import { drawing } from '../support/danger.ts';
import { describeOnPhone, openPhone, SMALL_PHONE } from '../support/phone.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('a voter on a phone', () => {
  test.each(['en-US', 'hu'])('tries out a plan and posts it, in %s', async (locale) => {
    const world = await startWorld({ locale });
    const { table } = await plantedRun(world);
    const { table: pushing } = await plantedRun(world, drawing('o.v.s/o.<..'));
    const [wren, vole] = ['Wren', 'Vole'].map((name) => world.standIn.addUser({ name, locale }));
    const [first, second, pusher] = [
      new Trier(world, wren, table),
      new Trier(world, vole, table),
      new Trier(world, wren, pushing),
    ];
    const phone = await openPhone(world, { locale, size: SMALL_PHONE });
    async function see(kind, showing) {
      const board = await showing;
      await phone.measure(kind, board, board.privateTo === vole.id ? vole : wren);
    }

    await see('empty', first.propose());
    await see('begun', first.try(...ROUND.slice(0, 3)));
    await see('help', first.press('try-help'));
    await first.press('try-board');
    await see('done', first.try(...ROUND.slice(3)));
    await see('posted', first.press('try-post'));
    await see('timed', second.propose());
    await second.try(...ROUND);
    await see('merged', (await second.write()).send('Why not'));
    await second.press('board');
    await second.propose();
    await second.try('1:w', '2:n', '3:ne');
    const { version, timer } = await table.stored();
    world.clock.advance(timer.at - world.clock.now());
    await table.settled((match) => match.version > version);
    await world.idle();
    await see('moved-on', second.board);
    await see('push', pusher.propose());
    await see('pushed', pusher.try('push:o.v.s'));
    await see('push-help', pusher.press('try-help'));
    phone.expectAllToFit();
    phone.expectSteadyPad('empty', 'begun', 'done', 'timed', 'moved-on', 'push', 'pushed');
  });
});
