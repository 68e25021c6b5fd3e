import { describe, expect, test } from 'vitest';
import { LESSON_SCREEN, START_LESSON } from '../../src/bot/features/learn/buttons.ts';
import { CLICK_LIMIT } from '../../src/bot/interactions/click-limit.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { legalActions, phaseOf } from '../../src/engine/turn.ts';
import { awaitedPerson, isOpen } from '../../src/matches/match.ts';
import { DAY, SECOND } from '../../src/platform/clock.ts';
import { attemptOf, verdictOf } from '../../src/practice/lessons/attempt.ts';
import { LESSON_NAMES, LESSONS } from '../../src/practice/lessons/lessons.ts';
import { storeWeeklyHeists } from '../support/heists.ts';
import { describeOnPhone, openPhone, PHONE, SMALL_PHONE } from '../support/phone.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

/** Discord allows 32 characters. */
const LONG_NAMES = [
  'W'.repeat(32),
  'Őrült Szőrmók Ödön a Mélységből',
  '🐸'.repeat(16),
  'Maximilian Wolfgang Montgomery',
];

const enabledOn = (message, prefix) =>
  buttonsOf(message).filter(({ custom_id, disabled }) => custom_id.startsWith(`${prefix}:`) && !disabled);

async function setUp(locale, { size = PHONE, ...options } = {}) {
  const world = await startWorld({ locale, ...options });
  const users = LONG_NAMES.map((name) => world.standIn.addUser({ name, locale }));
  const table = world.table();
  const phone = await openPhone(world, { locale, size });
  /** Gives the private answer to a click, or else the clicked message as it then is. */
  async function tap(user, message, customId) {
    const click = await world.standIn.click(user, message, customId);
    await world.idle();
    return click.replies().find(({ privateTo }) => privateTo) ?? table.reread(message, user);
  }
  async function passTime({ timer }) {
    // A person's deadline has a little grace.
    world.clock.advance(timer.at - world.clock.now() + (timer.kind === 'decide' ? 2 * SECOND : 0));
    await world.idle();
  }
  async function begin(players, matchOptions) {
    await table.command(players[0], 'new', matchOptions);
    table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
    for (const [index, user] of [...players.slice(1), players[0]].entries()) {
      const { board } = await table.settled();
      await tap(user, board, enabledOn(board, index < players.length - 1 ? 'join' : 'start')[0].custom_id);
    }
  }
  return { world, users, table, phone, tap, passTime, begin };
}

const boardKind = ({ game }) => (phaseOf(game.position) === 'push' ? 'push' : 'board');
/** The message that tells people of the start has to mention them all, however long their names are. */
const kindOf = (board, kind) =>
  board.edits === 0 && /The match is on|Indul a játék/.test(board.content) ? 'start' : kind;

/** One list of taps for each different screen that a lesson can show. */
function lessonScreens(lesson) {
  const screens = new Map();
  const visit = (taps) => {
    const attempt = attemptOf(lesson, taps);
    const verdict = verdictOf(lesson, attempt);
    const news = verdict === 'open' ? lesson.nextStep?.(attempt) : attempt.latest.map(({ type }) => type);
    const key = [verdict, news, lesson.mistake?.(attempt)].join();
    if (!screens.has(key)) screens.set(key, { taps, verdict });
    if (verdict === 'open') for (const action of legalActions(attempt.position)) visit([...taps, action]);
  };
  visit([]);
  return [...screens.values()];
}

describeOnPhone('on a phone', () => {
  describe.each(['en-US', 'hu'])('in %s', (locale) => {
    test.each([
      ['a sprint of four people', [0, 1, 2, 3], { format: 'sprint' }],
      ['a relaxed classic match with computers', [1, 3], { pace: 'relaxed', speed: 'instant' }],
      ['a sprint against computers that take their time', [0], { format: 'sprint' }],
    ])('%s fits, and its pad stays put', async (_, seated, options) => {
      const { users, table, phone, passTime, begin } = await setUp(locale, { computerDelayMs: SECOND });
      await begin(
        seated.map((index) => users[index]),
        options,
      );
      for (let now = await table.settled(); isOpen(now.match); now = await table.settled()) {
        const { match, board } = now;
        await phone.measure(kindOf(board, boardKind(match)), board, users[0]);
        const mover = users.find(({ id }) => id === awaitedPerson(match)?.userId);
        await (mover ? table.decide() : passTime(match));
      }
      phone.expectAllToFit();
      phone.expectSteadyPad('board', 'push');
    });

    // A ping cannot be shortened. It comes as a new message, so the pad's distance from the top does not matter.
    test('a board that pings the longest name fits', async () => {
      const { users, table, phone, begin } = await setUp(locale);
      await begin([users[0]], { pace: 'relaxed', speed: 'instant' });
      await phone.measure('board with a long ping', (await table.turn()).board, users[0]);
      phone.expectAllToFit();
    });

    test('a match that everybody leaves alone fits until it pauses', async () => {
      const { users, table, phone, passTime, begin } = await setUp(locale);
      await begin(users, { mode: 'coop' });
      let { match, board } = await table.settled();
      for (; match.status === 'playing'; { match, board } = await table.settled()) {
        await phone.measure(kindOf(board, 'board with absent players'), board, users[0]);
        await passTime(match);
      }
      expect(match.status).toBe('paused');
      await phone.measure('board with absent players', board, users[0]);
      phone.expectAllToFit();
      phone.expectSteadyPad('board with absent players');
    });

    test.each([
      ['run ballot', { length: 'short' }],
      ['heist ballot', { format: 'heist' }],
    ])('every %s fits, and its pad stays put', async (kind, options) => {
      const { world, users, table, phone, passTime } = await setUp(locale);
      const random = seededRandom(3);
      await storeWeeklyHeists(world);
      await table.command(users[0], 'run', options);
      await world.idle();
      table.matchId = (await world.services.matches.openIn(table.channel.id)).id;
      for (let now = await table.settled(); isOpen(now.match); now = await table.settled()) {
        const { match, board } = now;
        await phone.measure(kind, board, users[0]);
        if (match.timer?.kind !== 'act') {
          const { position } = match.game;
          const best = chooseNormal(viewOf(position), random);
          // Now and then the crowd is split, so that the tally is long.
          const isSplit = match.run.ballot % 8 === 1;
          const votes = isSplit ? [best, ...legalActions(position).slice(-3)] : [best];
          for (const [index, action] of votes.entries())
            await world.standIn.click(
              users[index],
              board,
              `vote:${match.id}:${match.version}:${makeAction(action)}`,
            );
          if (isSplit) world.clock.advance(2 * SECOND);
          await world.idle();
          const voted = isSplit && (await table.settled());
          if (voted && isOpen(voted.match)) await phone.measure(kind, voted.board, users[0]);
        }
        const later = await table.stored();
        if (later.version === match.version) await passTime(later);
      }
      phone.expectAllToFit();
      phone.expectSteadyPad(kind);
    });

    test('every screen of the lessons fits a small phone, and the pad stays put', async () => {
      const { world, users, table, phone } = await setUp(locale, { size: SMALL_PHONE });
      const [user] = users;
      const visitor = new Visitor(world, user, table);
      const lesson = await visitor.command('learn');
      for (const name of LESSON_NAMES) {
        for (const { taps, verdict } of lessonScreens(LESSONS[name])) {
          world.clock.advance(CLICK_LIMIT.seconds * SECOND);
          // A button's id holds the whole attempt, so its last tap is enough.
          const earlier = taps.slice(0, -1);
          const id =
            taps.length === 0
              ? START_LESSON.id(name, 'next')
              : LESSON_SCREEN.buttons.play.id({ name, taps: earlier }, earlier.length, taps.at(-1));
          const message = await visitor.clickPlanted(lesson, id);
          await phone.measure(verdict === 'open' ? `lesson ${name}` : `${verdict} lesson`, message, user);
        }
      }
      phone.expectAllToFit();
      // Each lesson has a dungeon of its own length.
      for (const name of LESSON_NAMES) phone.expectSteadyPad(`lesson ${name}`);
    });

    test('the daily puzzle fits, well or badly played, and its pad stays put', async () => {
      const { world, users, table, phone, tap } = await setUp(locale);
      const [user] = users;
      const random = seededRandom(5);
      const idOn = (message, prefix) => enabledOn(message, prefix)[0]?.custom_id;
      let message = await table.command(user, 'daily');
      async function press(id) {
        message = await tap(user, message, id);
        await phone.measure(
          idOn(message, 'daily-help') ? 'puzzle' : 'puzzle result or solution',
          message,
          user,
        );
      }
      async function playAtRandom() {
        while (idOn(message, 'daily-help')) {
          const choices = [...enabledOn(message, 'daily-play'), ...enabledOn(message, 'daily-pick')];
          await press(pick(choices, random).custom_id);
        }
      }
      await phone.measure('puzzle', message, user);
      await playAtRandom();
      for (let tries = 0; tries < 4; tries++) {
        await press(idOn(message, 'daily-retry'));
        await playAtRandom();
      }

      // The next day's puzzle is begun on its day and finished on the day after.
      world.clock.advance(DAY);
      message = await table.command(user, 'daily');
      await phone.measure('puzzle', message, user);
      await press(idOn(message, 'daily-play'));
      world.clock.advance(DAY);
      message = await table.command(user, 'daily');
      await phone.measure('puzzle', message, user);
      await playAtRandom();

      await press(idOn(message, 'daily-solution'));
      const next = () => buttonsOf(message).at(-1);
      while (!next().disabled) await press(next().custom_id);
      phone.expectAllToFit();
      phone.expectSteadyPad('puzzle');
    });
  });
});
