import { describe, expect, test } from 'vitest';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { startHall } from '../cups/set-up.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { buttonWith } from '../support/visitor.ts';

const SHORT_NAMES = ['Lynx', 'Crow', 'Otter', 'Heron', 'Hare', 'Vole', 'Wren', 'Toad'];
const usualName = (i) => SHORT_NAMES[i] ?? `${SHORT_NAMES[i % 8]} ${i}`;
const longName = (i) => `${i} Őrült Szőrmók Ödön a Nagy WWW`;

describeOnPhone('a cup on a phone', () => {
  async function setUp(locale, people, nameOf) {
    const cups = await startHall({ locale, people, nameOf });
    const phone = await openPhone(cups.world, { locale });
    async function show(kind, message, viewer = cups.moderator) {
      await phone.measure(`cup-${people}-${kind}`, message, viewer);
      return message;
    }
    async function showAll(stage) {
      await show(stage, cups.message);
      const mine = await show('mine', await cups.hall.command(cups.users[0], 'cup'), cups.users[0]);
      await show('list', await cups.tap(cups.users[0], mine, 'cup-standings'), cups.users[0]);
    }
    return { cups, phone, show, showAll };
  }

  describe.each(['en-US', 'hu'])('in %s', (locale) => {
    test.each([
      ['points', 30, longName, 'W'.repeat(40)],
      ['knockout', 16, usualName, 'Friday Frogs'],
    ])('every screen of a %s cup of %i fits', async (system, people, nameOf, name) => {
      const { cups, phone, show, showAll } = await setUp(locale, people, nameOf);
      const { moderator } = cups;
      await cups.open({ system, name, ...(system === 'points' && { start: '10m' }) });
      await cups.enterAll();
      await showAll('sign-up');
      await show('rules', await cups.tap(moderator, cups.message, 'cup-rules'));
      await show('settings', await cups.manage('cup-settings'));
      await cups.manage(':start', 'yes-cup-do');
      await cups.settle();
      while ((await cups.cup()).rounds.at(-1).isFinal === false) {
        await showAll('round');
        await show('tables', await cups.manage('cup-tables'));
        await show('rule', await cups.manage('cup-tables', ['cup-table', '0']));
        await cups.settleRound();
        await showAll('break');
        await show('manage', await cups.manage());
        await cups.waitForTimer();
      }
      await showAll('final');
      const [final] = await cups.tables();
      await show('board', (await final.turn()).board);
      await cups.manage(':pause', 'yes-cup-do');
      await show('paused', cups.message);
      await cups.manage(':resume');
      await cups.playRound();
      await show('result', cups.hall.messages().at(-2));
      await show('podium', cups.message);
      await show('places', await cups.tap(moderator, cups.message, 'cup-standings'));
      await show('fame', await cups.tap(moderator, cups.message, 'hall-of-fame'));
      phone.expectAllToFit();
    });

    test.each([
      ['points', 2, usualName],
      ['knockout', 3, longName],
    ])(
      'a %s cup of %i is played to its end with the same computers, and fits',
      async (system, people, nameOf) => {
        const { cups, phone, show, showAll } = await setUp(locale, people, nameOf);
        const computers = ['sunny', 'rush']
          .slice(people - 2)
          .map((rival) => wordsFor(locale)(`rival.${rival}`));
        const expectComputersOn = (text) =>
          expect(computers.filter((name) => !text.includes(name))).toEqual([]);
        await cups.open({ system });
        await show('empty', cups.message);
        await cups.enterAll();
        await showAll('sign-up');
        const rules = await show('rules', await cups.tap(cups.moderator, cups.message, 'cup-rules'));
        await show('details', await cups.tap(cups.moderator, rules, 'cup-details'));
        await cups.manage(':start', 'yes-cup-do');
        await cups.settle();
        while ((await cups.cup()).status === 'playing') {
          await showAll('round');
          await show('tables', await cups.manage('cup-tables'));
          expectComputersOn(cups.message.attachments[0].description);
          const [table] = await cups.tables();
          expectComputersOn((await table.turn()).board.attachments[0].description);
          await cups.playRound();
          await show(
            'result',
            table.messages().findLast((message) => buttonWith(message, 'review')),
          );
          if ((await cups.cup()).timer) await cups.waitForTimer();
        }
        await show('podium', cups.message);
        const places = await show('places', await cups.tap(cups.moderator, cups.message, 'cup-standings'));
        expect(places.content.match(/^\d/gm)).toEqual(['1', '2', '3', '4']);
        expect((await cups.cup()).status).toBe('finished');
        expectComputersOn(cups.message.attachments[0].description);
        phone.expectAllToFit();
      },
    );

    test('every ruling fits, for the moderator and at the table', async () => {
      const { cups, phone, show } = await setUp(locale, 7, longName);
      const { moderator, world } = cups;
      cups.users.push(moderator);
      await cups.begin();
      await show('player-moderator', await cups.manage());
      cups.moderator = world.moderator;
      const [table] = await cups.tables();
      const [, second, third, fourth] = table.users;
      async function rule(kind, path, id) {
        const question = await show(`${kind}-question`, await cups.manage(...path), cups.moderator);
        await cups.tap(cups.moderator, question, id);
        await cups.settle();
        await show(
          kind,
          table.messages().findLast(({ attachments }) => attachments.length === 0),
        );
      }
      world.clock.advance(92_000);
      await cups.settle();
      const toTable = ['cup-tables', ['cup-table', '0']];
      await rule('removed', [['cup-entrant', fourth.id]], 'yes-cup-remove');
      await show('places', await cups.manage(...toTable), cups.moderator);
      await rule('settled', [...toTable, `:0:0:0:${table.users.indexOf(third)}`], 'yes-cup-settle');
      await rule('corrected', [...toTable, `:0:0:0:${table.users.indexOf(second)}`], 'yes-cup-settle');
      await rule('replayed', [...toTable, 'cup-again'], 'yes-cup-again');
      await rule('pause', [':pause'], 'yes-cup-do');
      await cups.manage(':resume');
      await cups.settle();
      await show('resumed', table.messages().at(-2));
      await rule('called-off', [':call-off'], 'yes-cup-do');
      phone.expectAllToFit();
    });

    test("a table's result fits, and so does a final that is shown from its thread", async () => {
      const { cups, phone, show } = await setUp(locale, 7, longName);
      await cups.hall.lobby([cups.world.fox]);
      await cups.begin({ system: 'knockout' });
      const tables = await cups.tables();
      await cups.playRound();
      for (const table of tables) await show('result', table.messages().at(-1));
      await cups.waitForTimer();
      await show('shown-final', cups.message);
      phone.expectAllToFit();
    });
  });
});
