import { test } from 'vitest';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { choicesOn } from '../runs/voting.ts';
import { CupHall } from '../support/cup-hall.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('organising on a phone', () => {
  test.each(['en-US', 'hu'])('a full sign-up and a waiting ranked try fit in %s', async (locale) => {
    const world = await startWorld();
    const { language } = wordsFor(locale);
    await world.services.servers.changeSettings(world.server.id, (settings) => ({ ...settings, language }));
    await storeWeeklyHeists(world);
    const people = new CupHall(world, { people: 7, locale, nameOf: (i) => `${i}${'W'.repeat(31)}` });
    const { hall, users, moderator } = people;
    const [user] = users;
    const phone = await openPhone(world, { locale });

    await hall.command(moderator, 'run', { start: '2h', format: 'heist' });
    await world.idle();
    for (const entrant of users) await people.tap(entrant, hall.messages()[0], 'run-join');
    world.clock.advance(2 * SECOND);
    await world.idle();
    await phone.measure('sign-up', hall.messages()[0], user);
    await phone.measure('second sign-up', await hall.command(moderator, 'run', { start: '1h' }), moderator);
    await phone.measure('me with a sign-up', await hall.command(user, 'me'), user);

    const board = await hall.command(user, 'run', { format: 'heist' });
    await phone.measure('lone voter', await people.tap(user, board, choicesOn(board)[0].custom_id), user);
    await phone.measure('waiting try', hall.reread(board), user);
    phone.expectAllToFit();
  });
});
