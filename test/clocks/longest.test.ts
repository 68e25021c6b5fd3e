import { expect, test } from 'vitest';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { playLegal } from '../../src/engine/play.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { awaitedPerson, isOpen } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS, withFormat } from '../../src/matches/options.ts';
import { outcomeOf } from '../../src/matches/outcome.ts';
import { join, newLobby, start } from '../../src/matches/play/lobby.ts';
import { act, takeTurn } from '../../src/matches/play/turns.ts';
import { ARRIVAL_GRACE, startClock } from '../../src/matches/timers/clock.ts';
import { MINUTE, SECOND } from '../../src/platform/clock.ts';

const OPTIONS = withFormat({ ...DEFAULT_OPTIONS, seats: 2, clock: true }, 'sprint');

/** Never picks up a coin, so that the strips run out. */
function stall(position, random) {
  const legal = legalActions(position);
  const idle = legal.filter((action) => !playLegal(position, action).position.carrying.includes(true));
  return pick(idle.length > 0 ? idle : legal, random);
}
const race = (position, random) => chooseNormal(viewOf(position), random);

/** Plays a sprint duel by the real timers, on boards that appear at once. `think` gets the time that is left. */
function duel(seed, { people = 2, choose, think }) {
  const context = { now: 0, random: seededRandom(seed), computerDelayMs: 1200 };
  const lobby = newLobby({ serverId: '1' }, { userId: 'a', name: 'A' }, OPTIONS, context);
  const seated = people === 2 ? join(lobby, { userId: 'b', name: 'B' }, null, context) : lobby;
  let match = start(seated, 'a', false, context);
  while (isOpen(match)) {
    const action = choose(match.game.position, context.random);
    const person = awaitedPerson(match);
    if (person) {
      match = startClock(match, match, context);
      const left = match.timer.clock.ms + ARRIVAL_GRACE;
      context.now += Math.min(think(left), left + 1);
      match = takeTurn(match, person.userId, match.version, action, context);
    } else {
      context.now = match.timer.at;
      match = act(match, action, 'computer', context);
    }
  }
  return { minutes: context.now / MINUTE, ending: outcomeOf(match).ending, plies: match.game.plies };
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

test.each([2, 1])('a sprint duel of %i who stall and use every moment ends within 15 minutes', (people) => {
  const games = seeds(6).map((seed) => duel(seed, { people, choose: stall, think: (left) => left }));
  expect(Math.max(...games.map(({ plies }) => plies))).toBeGreaterThan(300);
  const longest = Math.max(...games.map(({ minutes }) => minutes));
  expect(longest).toBeLessThan(15);
  if (people === 2) expect(longest).toBeCloseTo(14 + 4 / 60);
});

test('at 6 s a decision, hardly anybody runs out of time', () => {
  const games = seeds(100).map((seed) => duel(seed, { choose: race, think: () => 6 * SECOND }));
  expect(games.filter(({ ending }) => ending === 'out-of-time').length).toBeLessThanOrEqual(2);
});

test('at 6 s a decision, people who stall do', () => {
  const { ending, minutes } = duel(1, { choose: stall, think: () => 6 * SECOND });
  expect([ending, minutes < 15]).toEqual(['out-of-time', true]);
});
