import { expect, test } from 'vitest';
import { tableChanceBy } from '../../src/computers/chances/table-chance.ts';
import { networkNamed } from '../../src/computers/chances/weights.ts';
import { evaluate } from '../../src/computers/evaluation/evaluate.ts';
import { RouteCache } from '../../src/computers/evaluation/route-cache.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { guessScenarios } from '../../src/computers/search/guesses.ts';
import { plainJudge, playOut } from '../../src/computers/search/playout.ts';
import { rememberingJudge } from '../../src/computers/search/remembering.ts';
import { viewOf } from '../../src/computers/view.ts';
import { playLegal } from '../../src/engine/play.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { isOver } from '../../src/engine/result.ts';
import { newGame } from '../../src/engine/setup.ts';
import { actorOf, phaseOf } from '../../src/engine/turn.ts';

function viewsOfGame(rules) {
  const random = seededRandom(3);
  const views = [];
  for (let position = newGame(rules, random); !isOver(position); ) {
    if (phaseOf(position) !== 'roll') views.push(viewOf(position, rules.strips));
    position = playLegal(position, chooseNormal(viewOf(position), random)).position;
  }
  return views;
}

/** Each guess's score with the budget spent so far, and how many boards were really evaluated. */
function playOuts(view, judgeOf, evaluation) {
  let evaluated = 0;
  const judge = judgeOf((board, seat, context) => {
    evaluated++;
    return evaluation(board, seat, context);
  });
  const routeCache = new RouteCache(view, { limit: Number.POSITIVE_INFINITY, spent: 0 });
  const scenarios = guessScenarios(view, 3, seededRandom(1));
  const results = Array.from({ length: 40 }, () => {
    const scenario = scenarios.next().value;
    const score = playOut(scenario.position, actorOf(scenario.position), routeCache, scenario, judge);
    return [score, routeCache.budget.spent];
  });
  return { results, evaluated };
}

test.each([
  ['four seats', { strips: 'patterned' }, tableChanceBy(networkNamed('table'))],
  ['a duel', { seats: 2, strips: 'patterned', length: 'short', die: 'wild' }, evaluate],
  ['co-op', { mode: 'coop', length: 'long', die: 'wild' }, evaluate],
])(
  '%s: remembering gives the same scores at the same cost, from under half the boards',
  (_, rules, evaluation) => {
    let [plainBoards, rememberingBoards] = [0, 0];
    for (const view of viewsOfGame(rules).filter((_view, index) => index % 7 === 0)) {
      const plain = playOuts(view, plainJudge, evaluation);
      const remembering = playOuts(view, rememberingJudge, evaluation);
      expect(remembering.results).toEqual(plain.results);
      plainBoards += plain.evaluated;
      rememberingBoards += remembering.evaluated;
    }
    expect(rememberingBoards).toBeLessThan(plainBoards / 2);
  },
);
