import { expect, test } from 'vitest';
import { DAY, SECOND } from '../../src/platform/clock.ts';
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

  test.each(['en-US', 'hu'])("About and the widest texts fit a moderator's screen, in %s", async (locale) => {
    const { world, table, post, fox, owl, newt, moth, moderator } = await startPlanning({ format: 'heist' });
    const phone = await openPhone(world, { locale });
    world.standIn.setUserLocale(moderator, locale);
    const unhurriedUntil = world.clock.now() + 5 * DAY;
    await world.services.matches.change(table.matchId, null, (match) => ({
      ...match,
      run: { ...match.run, unhurriedUntil, voteMs: DAY / 2 },
    }));
    await world.catchUp();
    const visitor = new Visitor(world, moderator, table);
    async function see(kind, showing) {
      const message = await showing;
      await phone.measure(kind, message, moderator);
      return message;
    }
    const about = async () => visitor.tap(await visitor.tap(table.messages()[0], 'help'), 'run-about');
    await see('about-waiting', about());
    for (const [index, { id }] of [fox, owl, newt, moth].entries())
      await post({ id, name: 'W'.repeat(32) }, index, 'W'.repeat(100));
    const texts = await see('texts', visitor.tap(await see('about', about()), 'run-moderate'));
    expect(texts.content.match(/^> /gm)).toHaveLength(3);
    await see('question', visitor.tap(texts, 'run-texts-pick', ['3']));
    phone.expectAllToFit();
  });
});
