import { expect, test } from 'vitest';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { phaseOf } from '../../src/engine/turn.ts';
import { awaitedPerson, isOpen } from '../../src/matches/match.ts';
import { takeTurn } from '../../src/matches/play/turns.ts';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';
import { RULES_TOPICS } from '../../src/render/board/rules-pictures.ts';
import { describeOnPhone, openPhone } from '../support/phone.ts';
import { movesOn } from '../support/table.ts';
import { buttonWith, Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

const { IN_VIEW_PUSHES } = process.env;
const PUSHES = Number(IN_VIEW_PUSHES ?? 1);

async function setUp(locale, names) {
  const world = await startWorld({ locale });
  const table = world.table();
  const people = names.map((name) => new Visitor(world, world.standIn.addUser({ name, locale }), table));
  const phone = await openPhone(world, { locale });
  /** The message whose turn line, whole dungeon and pad are all in view. */
  async function screenOf({ user }) {
    const seen = await phone.inView(table.channel, user);
    return seen.find(({ firstLine, picture, buttons }) => firstLine && picture && buttons)?.message;
  }
  async function open(command, options) {
    await people[0].command(command, options);
    table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
  }
  const board = async () => (await table.settled()).board;
  return { world, table, people, phone, screenOf, open, board };
}

describeOnPhone('what is in view at the bottom of the chat', () => {
  test.each([
    { locale: 'en-US', names: ['Ann', 'Ben', 'Cleo', 'Dan'], options: { format: 'sprint' }, pushes: PUSHES },
    { locale: 'hu', names: ['Eszter', 'Ferenc'], options: { seats: 2 }, pushes: 1 },
  ])('players who plan see a board to play from at each decision, in $locale', async (setting) => {
    const { locale, names, options } = setting;
    const { world, table, people, phone, screenOf, open, board } = await setUp(locale, names);
    const random = seededRandom(7);
    const count = { decisions: 0, pushes: 0, views: 0 };

    const catchUp = () => world.catchUp().then(world.idle);
    async function begin() {
      await open('new', options);
      for (const guest of people.slice(1)) await guest.tap(await board(), 'join');
      await people[0].tap(await board(), 'start');
      await world.idle();
      // Nothing is pushed before the alarm, so those moves are stored without a board.
      for (let match = await table.stored(); !match.game.position.alarm; match = await table.stored()) {
        const action = chooseNormal(viewOf(match.game.position), random);
        await world.services.matches.change(match.id, null, (now, context) =>
          takeTurn(now, awaitedPerson(now).userId, now.version, action, context),
        );
        if (!awaitedPerson(await table.stored())) await catchUp();
      }
      await catchUp();
      for (const person of people) await person.tap(await board(), 'plan');
    }

    await begin();
    while (count.pushes < setting.pushes) {
      const match = await table.stored();
      if (!isOpen(match)) {
        await begin();
        continue;
      }
      const mover = people.find(({ user }) => user.id === awaitedPerson(match).userId);
      const screens = new Map();
      for (const person of people) {
        const screen = await screenOf(person);
        expect(screen, `the screen of ${person.user.name} at version ${match.version}`).toBeDefined();
        expect(movesOn(screen).length > 0).toBe(person === mover);
        screens.set(person, screen);
        count.views++;
      }
      count.decisions++;
      count.pushes += Number(phaseOf(match.game.position) === 'push');

      const planner = people[(people.indexOf(mover) + 1) % people.length];
      if (count.decisions % 3 === 1 && buttonWith(screens.get(planner), 'plan-move')) {
        await phone.measure('own board', await planner.tap(screens.get(planner), 'plan-move'), planner.user);
        await phone.measure('own board on turn', screens.get(mover), mover.user);
      }
      const action = makeAction(chooseNormal(viewOf(match.game.position), random));
      const moveOn = (screen) => movesOn(screen).find(({ custom_id }) => custom_id.endsWith(`:${action}`));
      const screen = moveOn(screens.get(mover))
        ? screens.get(mover)
        : await mover.tap(screens.get(mover), 'pick');
      await mover.click(screen, moveOn(screen).custom_id);
    }
    phone.expectAllToFit();
    if (IN_VIEW_PUSHES) process.stdout.write(`In view, ${locale}: ${JSON.stringify(count)}\n`);
  });

  test.each(['en-US', 'hu'])(
    'a hint, Help and a refusal leave a board or the way to it, in %s',
    async (locale) => {
      const { world, people, phone, screenOf, open, board } = await setUp(locale, ['Ann']);
      const [ann] = people;
      await open('new', {});
      await ann.tap(await board(), 'start');
      await ann.table.turn();
      const hinted = await ann.tap(await board(), 'hint');
      await phone.measure('own board with a hint', hinted, ann.user);
      expect(await screenOf(ann)).toEqual(hinted);
      const help = await ann.tap(hinted, 'help');
      await phone.measure('Help in the own board', help, ann.user);
      for (const [page] of RULES_TOPICS.entries())
        for (const hasDetails of [false, true]) {
          const rules = await ann.clickPlanted(
            help,
            `help-rules:${ann.table.matchId}:${page + 1}:${hasDetails}`,
          );
          expect(rules.id).toBe(hinted.id);
          await phone.measure('rules in the own board', rules, ann.user);
        }
      const back = await ann.tap(ann.table.reread(help, ann.user), 'board');
      const refused = await ann.clickPlanted(
        back,
        `undo:${ann.table.matchId}:${(await ann.table.stored()).version}`,
      );
      await phone.measure('own board with a refusal', refused, ann.user);
      expect([refused.id, await screenOf(ann)]).toEqual([hinted.id, refused]);
      phone.expectAllToFit();
      await world.idle();
    },
  );

  test.each(['en-US', 'hu'])(
    'under a reminder, the dungeon and the pad stay in view, in %s',
    async (locale) => {
      const { world, table, people, phone, open, board } = await setUp(locale, ['Ann', 'Ben']);
      await open('new', { length: 'long' });
      await people[1].tap(await board(), 'join');
      await people[0].tap(await board(), 'start');
      for (const person of people) await person.tap(await board(), 'plan');
      const { user: mover } = await table.turn();
      world.clock.advance(70 * SECOND);
      await world.idle();
      for (const { user } of people)
        expect((await phone.inView(table.channel, user)).slice(-2)).toMatchObject([
          { message: { privateTo: user.id }, picture: true, buttons: true },
          { message: { content: expect.stringContaining(`<@${mover.id}>`) } },
        ]);
    },
  );

  test.each(['en-US', 'hu'])(
    'a voter sees the ballot after a vote, and when it sleeps, in %s',
    async (locale) => {
      const { world, table, people, phone, screenOf, open, board } = await setUp(locale, ['Ann']);
      const [ann] = people;
      await open('run', {});
      await ann.tap(await board(), 'vote');
      await phone.measure("voter's board", await screenOf(ann), ann.user);
      world.clock.advance(MINUTE);
      await world.idle();
      const next = await screenOf(ann);
      expect(buttonWith(next, 'vote').custom_id).toContain(`:${(await table.stored()).version}:`);
      world.clock.advance(13 * MINUTE);
      await world.idle();
      await phone.measure('board asleep', table.reread(next, ann.user), ann.user);
      phone.expectAllToFit();
    },
  );
});
