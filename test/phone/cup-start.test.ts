import { test } from 'vitest';
import { CupHall } from '../support/cup-hall.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone("a cup's start on a phone", () => {
  test.each(['en-US', 'hu'])('in %s, the questions about it fit', async (locale) => {
    const world = await startWorld({ locale });
    const cups = new CupHall(world, { locale });
    const { moderator, hall } = cups;
    const phone = await openPhone(world, { locale });
    const measure = (kind, message) => phone.measure(kind, message, moderator);
    await measure('unreadable start', await cups.open({ start: 'soon' }));
    const noZone = await cups.open({ start: '20:00' });
    await measure('start with no zone', await cups.tap(moderator, noZone, 'cup-when-region', 'europe'));
    await hall.command(moderator, 'settings', { home: hall.channel.id });
    await measure('ambiguous start', await cups.open({ start: '8' }));
    await measure('very ambiguous start', await cups.open({ start: 'fri 8 IST' }));
    await measure("start in the home's zone", await cups.open({ start: '20:00' }));
    phone.expectAllToFit();
  });
});
