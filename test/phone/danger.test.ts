import { describe, test } from 'vitest';
import { drawing, plant } from '../support/danger.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const POSITIONS = {
  safe: ['b1 a1 b0 a0 e0'],
  unsafe: ['c3 a1 b0 a0 e0'],
  'calm-push': ['b1 a1 b0 a0 e0', drawing('.o.../.o..v')],
  'crowded-push': ['b7 d6 c4 e3 a5', drawing('>o.o./vo<o^')],
  'distant-push': ['b3 d2 e5 c2 a5', drawing('.o.../.o..v')],
};

describeOnPhone('danger on a phone', () => {
  describe.each(['en-US', 'hu'])('in %s', (locale) => {
    test('warnings and the ways of a push leave the pad where it is, and their Help and Describe fit', async () => {
      const world = await startWorld({ locale });
      const users = ['Lynx', 'Vole', 'Stoat', 'Őrült Szőrmók Ödön a Nagy WWW'].map((name) =>
        world.standIn.addUser({ name, locale }),
      );
      const phone = await openPhone(world, { locale });
      const table = world.table();
      await table.lobby(users.slice(0, 1), { length: 'short' });
      for (const [user, verb] of [...users.slice(1).map((guest) => [guest, 'join']), [users[0], 'start']])
        await new Visitor(world, user, table).tap((await table.settled()).board, verb);
      const reader = new Visitor(world, users[0], table);
      const own = () => table.messages(users[0]).findLast(({ privateTo }) => privateTo);
      const boards = [];
      async function showAll(suffix) {
        for (const [name, position] of Object.entries(POSITIONS)) {
          await plant(world, table.matchId, ...position);
          const { board } = await table.settled();
          boards.push(name + suffix);
          await phone.measure(name + suffix, board, users[0]);
          if (suffix) continue;
          const help = await reader.tap(board, 'help').then(own);
          await phone.measure(`${name}-help`, help, users[0]);
          let page = await reader.tap(help, 'describe').then(own);
          for (let number = 1; ; number++) {
            await phone.measure(`${name}-describe-${number}`, page, users[0]);
            const next = buttonsOf(page)[1];
            if (next.disabled) break;
            page = await reader.click(page, next.custom_id).then(own);
          }
        }
      }
      await showAll('');
      await world.services.matches.change(table.matchId, null, (match) => ({
        ...match,
        people: match.people.map((person) =>
          person.userId === match.game.seats[3].userId ? { ...person, presence: 'away' } : person,
        ),
      }));
      await showAll('-with-side-button');
      phone.expectAllToFit();
      phone.expectSteadyPad(...boards);
    });
  });
});
