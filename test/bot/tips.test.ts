import { expect, test } from 'vitest';
import { tableView } from '../../src/bot/features/play/view.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { WIZARD } from '../../src/engine/position.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { moversOf } from '../../src/engine/turn.ts';
import { awaitedPerson, isOpen, withPerson } from '../../src/matches/match.ts';
import { MATCHES_WITH_TIPS } from '../../src/matches/play/preferences.ts';
import { computerSeats, takingSeat } from '../../src/matches/play/take-seat.ts';
import { act } from '../../src/matches/play/turns.ts';
import { stageMatch } from '../../src/practice/ladder/new-games.ts';
import { FOX, OWL, openMatchMaker } from '../support/match-maker.ts';

const words = wordsFor('en');
const textOf = (match) => tableView(match, words).content;

/** The first stage at each of its player's decisions. */
function decisionsOf(seed) {
  const context = { now: 0, random: seededRandom(seed), computerDelayMs: 0 };
  const decisions = [];
  for (let match = stageMatch({ userId: '1', name: 'Newt' }, 'first-coin', context); isOpen(match); ) {
    if (awaitedPerson(match)) decisions.push(match);
    match = act(match, chooseNormal(viewOf(match.game.position), context.random), 'person', context);
  }
  return decisions;
}

const GAMES = [1, 2, 3, 4].map(decisionsOf);

test('the first board tells the goal and the two pawns', () => {
  expect(textOf(GAMES[0][0]).split('\n')).toEqual([
    '**❤️ Newt to move pawn 1**',
    'Fetch a coin, and bring it back down.',
    `-# ${words('tip.two-pawns')}`,
  ]);
});

test('a newcomer is told of the second pawn, the wizard and the alarm at the first decision that has them', () => {
  for (const decisions of GAMES) {
    const firstWith = (holds) =>
      textOf(decisions.find(({ game }) => holds(game.position, moversOf(game.position)[0])));
    expect(firstWith((_, mover) => mover === 2)).toContain(words('tip.other-pawn'));
    expect(firstWith((_, mover) => mover === WIZARD)).toContain(words('tip.wizard'));
    expect(firstWith(({ alarm }, mover) => alarm && mover !== WIZARD)).toMatch(/💡.* slides/);
  }
});

test('the switch is explained only on a pad that has it', () => {
  const told = GAMES.flat().filter((match) => textOf(match).includes(words('tip.switch')));
  expect(new Set(told.map(({ game }) => moversOf(game.position).length))).toEqual(new Set([2]));
});

test('a veteran gets no tip, and a board of as many lines', () => {
  for (const match of GAMES.flat()) {
    const text = textOf(withPerson(match, '1', { isVeteran: true }));
    expect(text).not.toContain('💡');
    expect(text.split('\n')).toHaveLength(3);
  }
});

test('a person is a veteran in the matches that they begin or join after their fifth', async () => {
  const maker = await openMatchMaker();
  const veteransIn = async (people) => (await maker.win(people)).people.map(({ isVeteran }) => !!isVeteran);
  for (let played = 0; played < MATCHES_WITH_TIPS; played++) expect(await veteransIn([FOX])).toEqual([false]);
  expect(await veteransIn([FOX, OWL])).toEqual([true, false]);

  const begun = await maker.begin([OWL]);
  const joined = await maker.change(
    begun.id,
    takingSeat({ userId: FOX.id, name: FOX.name }, computerSeats(begun)[0]),
  );
  expect(joined.people.map(({ isVeteran }) => !!isVeteran)).toEqual([false, true]);
});
