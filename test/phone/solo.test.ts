import { describe, test } from 'vitest';
import { chooseInStyle } from '../../src/computers/styles.ts';
import { STAGE_NAMES } from '../../src/practice/ladder/stages.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { buttonsOf } from '../support/table.ts';
import { buttonWith, friendsIn, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('playing alone on a phone', () => {
  describe.each(['en-US', 'hu'])('in %s', (locale) => {
    async function setUp() {
      const world = await startWorld({ locale, userInstalls: true });
      const users = ['Őrült Szőrmók Ödön a Nagy WWW', 'Lynx'].map((name) =>
        world.standIn.addUser({ name, locale }),
      );
      const phone = await openPhone(world, { locale });
      const show = async (kind, message) => phone.measure(kind, message, users[0]).then(() => message);
      return { world, users, phone, show };
    }

    test('the ladder, its games and a review fit, and the pad stays where it is', async () => {
      const { world, users, phone, show } = await setUp();
      const one = new Visitor(world, users[0]);
      const won = await show('solo-won', await one.win('first-coin'));
      await show('solo-shared', await one.tap(won, 'solo-share'));
      const board = await one.begin('first-coin');
      await show('solo-help', await one.tap(board, 'help'));
      for (const stage of STAGE_NAMES) await show(`stage-${stage}`, await one.stage(stage));
      await show('achievements', await one.tap(await one.command('solo'), 'achievements'));
      await show('solo-rescue', await one.begin('deep-rescue'));
      await show('solo-classic', await one.begin('two-coins'));

      const result = await one.playOut(await one.begin('thief'), {
        choose: (view, random) => chooseInStyle('sleepy', view, random),
        onBoard: (message) => show('solo-board', message),
      });
      await show('solo-lost', result);
      let page = await show('review', await one.tap(result, 'review'));
      for (let n = 1; n === 1 || !buttonsOf(page).at(-1).disabled; n++) {
        const id = buttonWith(page, 'review-page').custom_id.replace(/\d+$/, n);
        page = await show(`review-${n}`, await one.click(page, id));
      }
      phone.expectAllToFit();
      phone.expectSteadyPad('solo-board');
    });

    test('a duel fits', async () => {
      const { world, users, phone, show } = await setUp();
      const [host, guest] = friendsIn(world, users);
      phone.addChat(host.table.channel);
      const invitation = await show('duel-invitation', await host.command('new', { format: 'sprint' }));
      const result = await host.playOut(await guest.accept(invitation), {
        others: [guest],
        onBoard: (message) => show('duel-board', message),
      });
      await show('duel-result', result);
      phone.expectAllToFit();
      phone.expectSteadyPad('duel-board');
    });
  });
});
