import { test } from 'vitest';
import { Author, STRIPS, setText } from '../sets/support.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { buttonWith } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const NAME = 'Őrült Szőrmók Ödön második terve';

describeOnPhone('own sets on a phone', () => {
  test.each(['en-US', 'hu'])('in %s, their screens and a lobby with one fit', async (locale) => {
    const world = await startWorld({ locale });
    const author = new Author(world, world.standIn.addUser({ name: 'Vole', locale, moderator: true }));
    const phone = await openPhone(world, { locale });
    const measure = (kind, message) => phone.measure(kind, message, author.user);
    for (const count of [10, 30, 47, 66, 100]) {
      const strips = [...STRIPS, ...STRIPS, ...STRIPS].slice(0, count);
      await measure('set', await author.attach(setText({ name: NAME, goal: 3, strips })));
    }
    await measure('refused set', await author.attach('A title that is not a strip, and goes on for long'));
    const list = await author.command('sets');
    await measure('sets', list);
    await measure('built-in set', await author.tap(list, 'set-pick', ['built-in']));
    await measure('settings', await author.command('settings'));
    const table = world.table();
    const lobby = await table.lobby([author.user], { set: NAME, speed: 'instant' });
    for (const guest of [world.fox, world.owl])
      await world.standIn.click(guest, lobby, buttonWith(lobby, 'join').custom_id);
    await measure('lobby with a set', (await table.settled()).board);
    phone.expectAllToFit();
  });
});
