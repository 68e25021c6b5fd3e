import { expect, test } from 'vitest';
import { SECOND } from '../../src/platform/clock.ts';
import { startPlanning } from '../runs/planning.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { Visitor } from '../support/visitor.ts';

const TEXTS = [
  'Red takes the left lane, so that the wizard can hop over him next round and nobody meets the frog.',
  null,
  'W'.repeat(100),
  'Safe, and one row up',
];

describeOnPhone("a run's plans on a phone", () => {
  test.each(['en-US', 'hu'])('are seen, backed and played, in %s', async (locale) => {
    const { world, table, post, passTimer, plans, backIdOf } = await startPlanning(
      {},
      { locale, computerDelayMs: SECOND },
    );
    const phone = await openPhone(world, { locale });
    const [user, ...authors] = ['Wren', 'Fox', 'Owl', 'W'.repeat(32), 'Newt'].map((name) =>
      world.standIn.addUser({ name, locale }),
    );
    const visitor = new Visitor(world, user, table);
    async function see(kind, showing) {
      const message = await showing;
      await phone.measure(kind, message, user);
      return message;
    }

    const board = await see('ballot', table.messages()[0]);
    await see('welcome', visitor.tap(board, 'vote'));
    await see('about', visitor.tap(await see('help', visitor.tap(board, 'help')), 'run-about'));
    for (const [index, author] of authors.entries()) {
      await post(author, index, TEXTS[index]);
      await see(`plans-${index + 1}`, plans());
      const { message, ...seen } = (await phone.inView(table.channel, user)).at(-1);
      expect([message.id, seen]).toEqual([plans().id, { firstLine: true, picture: true, buttons: true }]);
      await see(`plan-${index + 1}`, visitor.tap(plans(), 'run-plan'));
      world.clock.advance(11 * SECOND);
    }
    await see('backing', visitor.click(plans(), backIdOf(1)));
    await world.standIn.click(authors[1], plans(), backIdOf(1));
    await passTimer();
    await see('playing', table.messages()[0]);
    while ((await table.stored()).run.playing) await passTimer();
    await see('played', table.messages()[0]);
    phone.expectAllToFit();
  });
});
