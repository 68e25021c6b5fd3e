import { describe, expect, test } from 'vitest';
import { reminderView, tableView } from '../../src/bot/features/play/view.ts';
import { fitsLine } from '../../src/bot/messages/phone-lines.ts';
import { refusalText } from '../../src/bot/messages/refusal.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { chooseEasy } from '../../src/computers/easy.ts';
import { viewOf } from '../../src/computers/view.ts';
import { COLOURS } from '../../src/engine/colours.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { actorOf, legalActions, phaseOf } from '../../src/engine/turn.ts';
import { awaitedPerson, isOpen } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS, withFormat } from '../../src/matches/options.ts';
import { join, newLobby, start } from '../../src/matches/play/lobby.ts';
import { preview } from '../../src/matches/play/plan-choice.ts';
import { withPlan } from '../../src/matches/play/plans.ts';
import { act } from '../../src/matches/play/turns.ts';
import { awaitedOn } from '../../src/sandbox/web/crowd.ts';
import { LANGUAGES, messagesOf, sourceOf } from '../languages/catalogue.ts';
import { descriptionOf, helpView } from '../support/match-help.ts';
import { buttonsOf, labelsOf } from '../support/table.ts';

const SHORT_NAMES = ['Fox', 'Owl', 'Newt', 'Moth'];
const LONG_NAMES = ['W'.repeat(32), 'Árvíztűrő Tükörfúrógép Kázmérné', '龍'.repeat(32), '*_'.repeat(16)];
const SPRINT = withFormat(DEFAULT_OPTIONS, 'sprint');

/** Every state of a match while it is open. */
function statesOf(names, options) {
  const context = { now: Date.UTC(2030, 0, 1), random: seededRandom(3), computerDelayMs: 1000 };
  const [host, ...guests] = names.map((name, i) => ({ userId: `10${i}`, name }));
  const empty = newLobby({ serverId: '1', channelId: '2' }, host, options, context);
  const lobby = guests.reduce((match, guest) => join(match, guest, null, context), empty);
  const states = [];
  for (let match = start(lobby, host.userId, false, context); isOpen(match); ) {
    states.push(match);
    const cause = states.length % 7 === 0 ? 'timeout' : 'person';
    match = act(match, chooseEasy(viewOf(match.game.position), context.random), cause, context);
  }
  return states;
}

const withOthers = (match, change) => ({
  ...match,
  people: match.people.map((person) => (person === awaitedPerson(match) ? person : { ...person, ...change })),
});
const withRequestToEnd = (match) => withOthers(match, { askedToEnd: match.game.position.round });

/** The plan was made with a coin in hand. */
function withDroppedPlan(match) {
  const { position } = match.game;
  const move = { ...preview(position, legalActions(position)[0]).choice, carries: true };
  return { ...match, game: withPlan(match.game, actorOf(position), [move]) };
}

const variantsOf = (match) => [
  withOthers(match, { presence: 'away' }),
  withRequestToEnd(match),
  withRequestToEnd(withOthers(match, { presence: 'away' })),
  withOthers(match, { joined: { round: match.game.position.round, ply: 0 } }),
  withOthers(match, { letOnlookersIn: match.game.position.round }),
  { ...match, game: { ...match.game, undone: { seat: 0, plies: 0, version: match.version } } },
  ...['all-away', 'unseen', 'removed'].map((stopReason) => ({ ...match, status: 'paused', stopReason })),
];
const withVariants = (states) => [...states, ...states.filter((_, i) => i % 9 === 0).flatMap(variantsOf)];

const sprint = statesOf(SHORT_NAMES, SPRINT);
const TABLES = {
  'four short names': sprint,
  'four long names': statesOf(LONG_NAMES, SPRINT),
  'a long name and computers': statesOf(LONG_NAMES.slice(1, 2), SPRINT),
  'two long names with two pawns each': statesOf(LONG_NAMES.slice(0, 2), SPRINT),
  'long names at a relaxed pace': statesOf(LONG_NAMES, { ...SPRINT, pace: 'relaxed' }),
};
const relaxed = [SHORT_NAMES, LONG_NAMES].map((names) => statesOf(names, { ...SPRINT, pace: 'relaxed' }));

describe.each(LANGUAGES)('in %s', (language) => {
  const words = wordsFor(language);

  test.each(Object.keys(TABLES))('a board of %s keeps three lines and four rows', (table) => {
    const states = withVariants(TABLES[table]);
    for (const match of states) {
      const { content, components } = tableView(match, words);
      const lines = content.split('\n');
      expect(lines.filter((line) => !fitsLine(line, { words, people: match.people }))).toEqual([]);
      expect(lines.map((line) => line.startsWith('-# '))).toEqual([false, false, true]);
      expect(components.map((row) => row.components.length <= 4)).toEqual([true, true, true, true]);
      const ids = buttonsOf({ components }).map(({ custom_id }) => custom_id);
      expect(new Set(ids).size).toBe(ids.length);
    }
    expect(states.map(({ game }) => phaseOf(game.position))).toContain('push');
  });

  test("the sandbox's made-up players can tell from a board whose turn it is", () => {
    for (const match of [...sprint, ...statesOf(['Heron', 'Shrew', 'Gecko', 'Stoat'], SPRINT)].filter(
      awaitedPerson,
    )) {
      const users = match.people.map(({ userId, name }) => ({ id: userId, name }));
      const board = tableView(match, words);
      expect(awaitedOn(board, users)?.id, board.content).toBe(awaitedPerson(match).userId);
    }
  });

  test('every fixed line of small print fits', () => {
    const ids = [...messagesOf(sourceOf(language)).keys()].filter((id) =>
      /^(tip\.|brief(\.|-unrated))/.test(id),
    );
    expect(ids.length).toBeGreaterThan(10);
    expect(ids.filter((id) => !fitsLine(`-# ${words(id)}`, { words }))).toEqual([]);
  });

  test('a relaxed board mentions whom it pings, and gives a long mention the room of two lines', () => {
    for (const [index, states] of relaxed.entries())
      for (const match of states.filter(awaitedPerson)) {
        const { userId } = awaitedPerson(match);
        const { content } = tableView(match, words, { users: [userId], isStart: false });
        expect(content).toContain(`<@${userId}>`);
        const context = { words, people: match.people };
        const shape = content
          .split('\n')
          .map((line) => (!fitsLine(line, context) ? line : line.startsWith('-# ') ? 'small' : 'full'));
        // The phone test measures that the second is as high as the first.
        expect([
          ['full', 'full', 'small'],
          ['small', `<@${userId}>`],
        ]).toContainEqual(shape);
        if (index === 0) expect(content.split('\n').filter((line) => !fitsLine(line, context))).toEqual([]);
      }
  });

  test('only its player is told of a dropped plan', () => {
    for (const [first] of [sprint, ...relaxed]) {
      const match = withDroppedPlan(first);
      const { userId } = awaitedPerson(match);
      const other = match.people.find((person) => person.userId !== userId).userId;
      const seenByOthers = (one) => [
        tableView(one, words),
        reminderView(one, words, userId, 'link'),
        helpView(one, words, other),
        descriptionOf(one, words, other),
      ];
      expect(seenByOthers(match)).toEqual(seenByOthers(first));
      expect(helpView(match, words, userId).content).toContain(
        words('plan-news.dropped', { why: '' }).trim(),
      );
    }
  });

  test('every line about a plan fits', () => {
    const values = { who: '🧙', cell: 'e10', first: 'e10', second: 'd10' };
    const idsOf = (name) =>
      [...messagesOf(sourceOf(language)).keys()].filter((id) => id.startsWith(`${name}.`));
    const texts = [
      ...idsOf('plan-note').flatMap((id) =>
        idsOf('plan-slide').map((slide) => words(id, { ...values, slide: words(slide) })),
      ),
      ...idsOf('plan-news').flatMap((id) =>
        idsOf('plan-why').map((why) => words(id, { why: words(why, values) })),
      ),
    ];
    expect(texts.length).toBeGreaterThan(60);
    expect(texts.filter((text) => !fitsLine(`-# ${text}`, { words }))).toEqual([]);
  });

  test('no text calls a person by their colour', () => {
    const colours = new RegExp(COLOURS.map((colour) => words(`colour.${colour}`)).join('|'));
    for (const match of sprint.filter(({ game }) => phaseOf(game.position) !== 'roll')) {
      const texts = [
        tableView(match, words).content,
        helpView(match, words, '100').content,
        ...descriptionOf(match, words, '100'),
        refusalText(words, 'not-your-turn', match, ''),
      ];
      expect(texts.filter((text) => colours.test(text))).toEqual([]);
    }
  });
});

const english = wordsFor('en');

test('the last row is the same on every board', () => {
  const lastRows = withVariants(TABLES['a long name and computers']).map((match) =>
    labelsOf({ components: tableView(match, english).components.slice(3) }).join(),
  );
  expect([...new Set(lastRows)]).toEqual(['Help,Plan,Hint,Undo']);
});

test('a sprint and a classic match each state their own goal', () => {
  const [classic] = statesOf(SHORT_NAMES, { ...DEFAULT_OPTIONS, length: 'short' });
  expect(tableView(sprint[0], english).content).toContain('The first to bring a coin to row 0 wins.');
  expect(helpView(sprint[0], english, '100').content).not.toContain('Two coins');
  expect(tableView(classic, english).content).not.toContain('wins');
  expect(helpView(classic, english, '100').content).toContain('Two coins win.');
});
