import { test } from 'vitest';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { buttonsOf } from '../support/table.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('leaving and claiming on a phone', () => {
  test.each(['en-US', 'hu'])('every screen fits, and the pad stays in place, in %s', async (locale) => {
    const world = await startWorld({ locale });
    const [hare, mole] = ['Hare', 'Mole'].map((name) => world.standIn.addUser({ name, locale }));
    const phone = await openPhone(world, { locale });
    const table = world.table();
    async function tap(user, message, verb) {
      const { custom_id } = buttonsOf(message).find(({ custom_id }) => custom_id.startsWith(`${verb}:`));
      await world.standIn.click(user, message, custom_id);
      await world.idle();
    }
    await table.lobby([hare], { pace: 'relaxed' });
    await tap(mole, (await table.settled()).board, 'join');
    await tap(hare, (await table.settled()).board, 'start');
    const playTo = async (round) => (await table.play(({ game }) => game.position.round >= round)).board;
    await phone.measure('board-before', await playTo(5), hare);

    const question = await table.command(mole, 'leave');
    await phone.measure('leave', question, mole);
    await tap(mole, question, 'yes-leave-match');
    await phone.measure('board-left', (await table.turn()).board, hare);
    await phone.measure('board-claim', await playTo(8), hare);
    await phone.measure('me-claim', await table.command(hare, 'me'), hare);
    await phone.measure('claim', await table.command(hare, 'end'), hare);

    await tap(hare, (await table.turn()).board, 'claim');
    await phone.measure('board-claimed', (await table.settled()).board, hare);
    await phone.measure('result-claimed', table.messages().at(-1), hare);
    await phone.measure('me-ended', await table.command(hare, 'me'), hare);
    phone.expectAllToFit();
    phone.expectSteadyPad('board-before', 'board-left', 'board-claim');
  });
});
