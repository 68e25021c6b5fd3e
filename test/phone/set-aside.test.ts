import { expect, test } from 'vitest';
import { insertNotices } from '../../src/platform/store/queries/set-aside.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { startWorld } from '../support/world.ts';

const KINDS = ['cup', 'home', 'match', 'private game', 'set', 'settings', 'weekly cup'];

describeOnPhone('notices of damaged data on a phone', () => {
  test.each(['en-US', 'hu'])('each fits, in %s', async (locale) => {
    const world = await startWorld();
    const user = world.standIn.addUser({ name: 'Hare', locale, moderator: true });
    const phone = await openPhone(world, { locale });
    const notices = KINDS.map((kind) => ({ reader_id: user.id, kind, guild_id: null }));
    await world.store.write((db) => insertNotices(db, notices));
    const asked = await world.standIn.command(user, world.table().channel, 'booty me');
    await world.idle();
    const [, ...shown] = asked.replies();
    expect(shown).toHaveLength(KINDS.length);
    for (const message of shown) await phone.measure('set-aside', message, user);
    phone.expectAllToFit();
  });
});
