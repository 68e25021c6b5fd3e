import { test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../src/platform/clock.ts';
import { chatOf, skip } from '../alerts/helpers.ts';
import { AT_PAR, setUp } from '../daily/set-up.ts';
import { choicesOn, runIn } from '../runs/voting.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { buttonWith } from '../support/visitor.ts';

describeOnPhone('alerts on a phone', () => {
  test.each(['en-US', 'hu'])('every screen and direct message fits, in %s', async (locale) => {
    const { world, table, open, idFor, tap: tapPuzzle } = await setUp();
    const { standIn, fox, owl } = world;
    await storeWeeklyHeists(world);
    standIn.setUserLocale(fox, locale);
    const phone = await openPhone(world, { locale });
    async function tap(kind, message, verb) {
      const click = await standIn.click(fox, message, buttonWith(message, verb).custom_id);
      await skip(world, 10 * SECOND);
      const shown = click.replies().at(-1) ?? world.table({ id: message.channelId }).reread(message, fox);
      await phone.measure(kind, shown, fox);
      return shown;
    }

    let puzzle = await open();
    for (const action of AT_PAR.split(' ')) {
      if (!idFor(puzzle, action)) puzzle = await tapPuzzle(puzzle, 'wizard');
      puzzle = await tapPuzzle(puzzle, action);
    }
    await phone.measure('puzzle-result', puzzle, fox);
    standIn.refuseDirectMessages(fox, true);
    const closed = await tap('closed', await tap('reminder-off', puzzle, 'reminder'), 'alert-start');
    standIn.refuseDirectMessages(fox, false);
    await tap('reminder-on', closed, 'alert-start');

    for (const format of ['heist', 'classic', 'classic', 'classic']) {
      const run = await runIn(world, world.table(), { format, vote: 14_400 }, 'moderator');
      const { board } = await run.table.settled();
      await tap(`following-${format}`, board, 'follow');
      await standIn.click(owl, board, choicesOn(board)[0].custom_id);
      await standIn.click(fox, board, choicesOn(board).at(-1).custom_id);
      await skip(world, 10 * SECOND);
    }
    await tap('list', await table.command(fox, 'me'), 'my-alerts');
    await skip(world, 4 * DAY, 4 * HOUR);
    const chat = chatOf(world, fox);
    phone.addChat(chat.channel);
    for (const message of chat.messages())
      await phone.measure(buttonWith(message, 'daily-today') ? 'reminder' : 'call', message, fox);
    const me = await table.command(fox, 'me');
    await phone.measure('me', me, fox);
    await tap('list-stopped', me, 'my-alerts');
    phone.expectAllToFit();
  });
});
