import { test } from 'vitest';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('an onlooker on a phone', () => {
  test.each(['en-US', 'hu'])('takes a seat and ranks two moves, in %s', async (locale) => {
    const world = await startWorld();
    const table = await world.table().begin([world.fox], { format: 'sprint' });
    const { board } = await table.play(({ game }) => game.position.alarm && game.position.toMove.length > 1);
    const user = world.standIn.addUser({ name: 'Wren', locale });
    const visitor = new Visitor(world, user, table);
    const phone = await openPhone(world, { locale });
    async function see(kind, tapping) {
      const message = await tapping;
      await phone.measure(kind, message, user);
      return message;
    }
    function plan(pad) {
      const free = buttonsOf(pad).find(({ custom_id, disabled }) => !disabled && custom_id.includes(':add:'));
      return visitor.click(pad, free.custom_id);
    }

    const offer = await see('offer', visitor.tap(board, 'plan'));
    const own = await see('seated', visitor.tap(offer, 'take-seat'));
    const ranked = await see('second-choice', plan(await see('first-choice', plan(own))));
    await see('settings', visitor.tap(await visitor.tap(ranked, 'help'), 'match-settings'));
    phone.expectAllToFit();
  });
});
