import { describe, expect, test } from 'vitest';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone("a newcomer's first minutes on a phone", () => {
  describe.each(['en-US', 'hu'])('in %s', (locale) => {
    async function setUp(name) {
      const world = await startWorld({ locale });
      const user = world.standIn.addUser({ name, locale });
      const phone = await openPhone(world, { locale });
      const show = (kind, message) => phone.measure(kind, message, user).then(() => message);
      return { world, user, phone, show };
    }

    test('the first stage and its results fit, and no tip moves the pad', async () => {
      const { world, user, phone, show } = await setUp('Hedgehog');
      const newcomer = new Visitor(world, user);
      const closing = await newcomer.clickPlanted(await newcomer.command('learn'), 'learn-end');
      const first = await show('first-board', await newcomer.tap(closing, 'learn-match'));
      const lost = await show('first-lost', await newcomer.giveUp(first));
      const tips = new Set();
      const result = await newcomer.playOut(await newcomer.tap(lost, 'solo-begin'), {
        async onBoard(board) {
          tips.add(/💡.*/.exec(board.content)?.[0]);
          await show('first-game', board);
        },
      });
      await show('first-result', result);
      expect(tips.size).toBeGreaterThan(4);
      phone.expectAllToFit();
      phone.expectSteadyPad('first-board', 'first-game');
    });

    test('the pad stays put when a ping of the widest name gives way to the usual text', async () => {
      const { world, user, phone, show } = await setUp('W'.repeat(32));
      const options = { format: 'sprint', pace: 'relaxed', speed: 'instant' };
      const table = await world.table().begin([user], options, wordsFor(locale)('button-start'));
      expect((await show('pinged', (await table.turn()).board)).content).toContain(`<@${user.id}>`);
      await table.command(user, 'board');
      await world.idle();
      expect((await show('not-pinged', (await table.turn()).board)).content).not.toContain('<@');
      phone.expectSteadyPad('pinged', 'not-pinged');
    });
  });
});
