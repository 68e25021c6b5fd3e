import { test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { dayOf } from '../../src/practice/daily/puzzle.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone("yesterday's puzzle, opened from its post on a phone", () => {
  test.each(['en-US', 'hu'])('in %s, it fits whether or not it scores', async (locale) => {
    const world = await startWorld({ locale });
    const phone = await openPhone(world, { locale });
    const table = world.table();
    const [early, late] = ['Vole', 'Wren'].map((name) => world.standIn.addUser({ name, locale }));
    const day = dayOf(world.clock.now());
    await table.command(early, 'daily');
    world.clock.step(DAY);
    for (const [kind, user] of Object.entries({ 'still-scores': early, 'no-points': late })) {
      const anchor = await table.command(user, 'rules');
      const click = await world.standIn.clickPlanted(user, anchor, `daily-day:${day}`);
      await phone.measure(kind, await click.reply(), user);
    }
    phone.expectAllToFit();
  });
});
