import { expect, test } from 'vitest';
import { DAY } from '../../src/platform/clock.ts';
import { begin, newPlayer } from '../ranked/players.ts';
import { lastSeason, placeAt, plantGames, plantNearPromotion } from '../seasons/support.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('seasons on a phone', () => {
  test.each(['en-US', 'hu'])(
    'the closing picture, the leagues and a promotion fit, in %s',
    async (locale) => {
      const world = await startWorld({ locale });
      const phone = await openPhone(world, { locale });
      const [fox, owl, ...others] = ['Stoat', 'W'.repeat(32), 'Newt', 'Moth'].map((name) =>
        newPlayer(world, { name, locale }),
      );
      for (const { table } of [fox, owl]) phone.addChat(table.channel);
      const see = async (kind, { user }, message) => {
        await phone.measure(kind, message, user);
        return message;
      };
      await plantGames(world, fox.user, 1000, 'WL', lastSeason(world) - 40 * DAY);
      await placeAt(world, fox.user, 1000, lastSeason(world));
      for (const { user } of others) await placeAt(world, user, 1900, lastSeason(world));

      const closing = await see('closing', fox, await fox.command('play'));
      await see('shared', fox, await fox.tap(closing, 'ranked-share'));
      await plantNearPromotion(world, fox.user);
      const start = await see('start', fox, await fox.tap(closing, 'ranked-start'));
      await see('season', fox, await fox.tap(start, 'ranked-season'));
      await plantGames(world, owl.user, 1100, 'LW');
      await begin(fox, owl);
      await see('loss', owl, await owl.resign());
      expect((await see('promotion', fox, fox.board)).content).toContain('🎉');
      await owl.tap(owl.board, 'ranked-rematch');
      await see('promotion and wish', fox, fox.board);
      phone.expectAllToFit();
    },
  );
});
