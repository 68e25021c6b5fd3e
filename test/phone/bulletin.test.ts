import { expect, test } from 'vitest';
import { SECOND } from '../../src/platform/clock.ts';
import { hostOf, LONGEST_LINE } from '../host/support.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

describeOnPhone("the host's line on a phone", () => {
  test.each(['en-US', 'hu'])(
    'boards fit with a short one, and can be played with the longest, in %s',
    async (locale) => {
      const world = await startWorld({ locale });
      const host = hostOf(world);
      const [lynx, vole] = ['Lynx', 'Vole'].map((name) =>
        world.standIn.addUser({ name, locale, moderator: true }),
      );
      const phone = await openPhone(world, { locale });
      const tables = {
        lobby: world.table(),
        board: world.table(),
        own: world.table(),
        run: world.table(),
        stage: world.table(),
      };
      const solo = new Visitor(world, lynx, tables.stage);
      await tables.lobby.lobby([lynx]);
      for (const table of [tables.board, tables.own]) {
        await new Visitor(world, vole, table).tap(await table.lobby([lynx]), 'join');
        await new Visitor(world, lynx, table).tap((await table.settled()).board, 'start');
        await table.decide();
      }
      await new Visitor(world, lynx, tables.own).tap((await tables.own.settled()).board, 'plan');
      await tables.run.command(lynx, 'run');
      await solo.tap(await solo.command('solo'), 'solo-begin');

      await host.announce('Down Friday 20:00 UTC. Games will wait.');
      for (const [kind, table] of Object.entries(tables)) {
        expect(table.messages(lynx).at(-1).content).toContain('📣 Down');
        await phone.measure(kind, table.messages(lynx).at(-1), lynx);
      }
      world.clock.advance(SECOND);
      await host.announce(LONGEST_LINE);
      for (const [kind, { channel }] of Object.entries(tables)) {
        const { message, firstLine } = (await phone.inView(channel, lynx)).at(-1);
        expect
          .soft([kind, message.content, firstLine])
          .toEqual([kind, expect.stringContaining('📣 The bot'), true]);
      }

      await host.ban(world.server, 'server');
      await phone.measure('server-banned', await solo.command('me'), lynx);
      await phone.measure('stopped', (await tables.board.settled()).board, lynx);
      await host.ban(lynx);
      await phone.measure('banned', await solo.command('me'), lynx);
      phone.expectAllToFit();
    },
  );
});
