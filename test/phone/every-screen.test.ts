import { expect, test } from 'vitest';
import { crawlEveryScreen } from '../support/crawl.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';

/** The end of the way to a screen, as a file name. */
const kindOf = (name) =>
  name
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .slice(-70);

describeOnPhone('every screen that a button leads to', () => {
  test.each(['en-US', 'hu'])(
    'in %s, answers, fits the phone and has at most one primary button',
    async (locale) => {
      const measured = new Set();
      await crawlEveryScreen(locale, async (world) => {
        const phone = await openPhone(world, { locale });
        const channels = new Set();
        return {
          async see(name, { table, user, message }) {
            // Screens that differ only in their numbers are as high as each other.
            const key = JSON.stringify([message.content, message.components]).replace(
              /\d+|"custom_id":"[^"]*"/g,
              '',
            );
            if (measured.has(key)) return;
            measured.add(key);
            const viewer = world.standIn.users().find(({ id }) => id === user.id);
            if (!channels.has(table.channel)) phone.addChat(table.channel);
            channels.add(table.channel);
            await phone.measure(kindOf(name), message, viewer);
          },
          // A subject's screens may all have been met on the way from an earlier one.
          done: () => channels.size > 0 && phone.expectAllToFit(),
        };
      });
      expect(measured.size).toBeGreaterThan(100);
    },
    // Minutes of processor time, on a machine that other tests share.
    900_000,
  );
});
