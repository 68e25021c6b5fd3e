import { test } from 'vitest';
import { mayBeVoid } from '../../src/matches/play/first-moves.ts';
import { newPlayer, pass, playOn } from '../ranked/players.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone('a ranked game', () => {
  test.each(['en-US', 'hu'])(
    'in %s, fits from the queue to the rematch, and its pad stays put',
    async (locale) => {
      const world = await startWorld();
      const players = ['Wolfgang Montgomery-Windmüller I', 'Stoat'].map((name) =>
        newPlayer(world, { name, locale }),
      );
      const [named, masked] = players;
      const phone = await openPhone(world, { locale });
      for (const { table } of players) phone.addChat(table.channel);
      const measure = (kind, player, message = player.board) =>
        phone.measure(`ranked-${kind}`, message, player.user);
      const measureBoth = async (kind) => {
        for (const player of players) await measure(kind, player);
      };

      await measure('start', named, await named.command('play'));
      await measure('name', named, await named.tap(named.screen, 'ranked-find'));
      await measure('waiting', named, await named.click(named.screen, 'ranked-name:true:find'));
      await pass(world, 10);
      await masked.enter('ranked-find', false);
      await measure('call', named, named.screen);
      await measureBoth('board');
      await playOn(players, (match) => !mayBeVoid(match));
      await measureBoth('board');
      await playOn(players, ({ game }) => game.position.round > 2);
      await measureBoth('board');
      await playOn(players);
      await measureBoth('result');
      await measure('offer', masked, await masked.tap(masked.board, 'ranked-rematch'));
      await measure('asked', named);
      await named.tap(named.board, 'ranked-rematch');
      await pass(world, 32);
      await measureBoth('void');
      await measure('complaint', named, await named.tap(named.board, 'ranked-complain'));
      await pass(world, 60);
      await named.enter('ranked-computer');
      await pass(world, 2);
      await measure('computer', named);

      phone.expectAllToFit();
      phone.expectSteadyPad('ranked-board');
    },
  );
});
