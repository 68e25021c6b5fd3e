import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { playLegal } from '../../src/engine/play.ts';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { isOver } from '../../src/engine/result.ts';
import { newGame } from '../../src/engine/setup.ts';
import { legalActions } from '../../src/engine/turn.ts';

const PLAY_RULES = {
  mode: ['ffa', 'coop'],
  seats: [4, 2],
  die: ['gentle', 'wild'],
  recycle: [true, false],
};
const DEAL_RULES = { length: ['short', 'standard', 'long'], strips: ['all', 'patterned'] };

const combinationsOf = (choices) =>
  Object.entries(choices).reduce(
    (all, [name, values]) => all.flatMap((rules) => values.map((value) => ({ ...rules, [name]: value }))),
    [{}],
  );

export const EVERY_HOUSE_RULE = combinationsOf({ ...PLAY_RULES, ...DEAL_RULES });

const DEALS = combinationsOf(DEAL_RULES);
/** Every combination of the rules of play, each with one kind of deal. */
export const SAMPLE_HOUSE_RULES = combinationsOf(PLAY_RULES).map((rules, i) => ({
  ...rules,
  ...DEALS[i % DEALS.length],
}));

export const randomPlayer = (position, random) => pick(legalActions(position), random);
export const normalPlayer = (position, random) => chooseNormal(viewOf(position), random);

/** Far more than the 40 strips of the longest pile can last. */
const MAX_ACTIONS = 3000;

/** Every step of a seeded game. */
export function playGame(houseRules, seed, player) {
  const random = seededRandom(seed);
  const steps = [];
  for (let before = newGame(houseRules, random); !isOver(before); before = steps.at(-1).position) {
    if (steps.length === MAX_ACTIONS) throw new Error(`The game of seed ${seed} does not end`);
    const action = player(before, random);
    steps.push({ before, action, ...playLegal(before, action) });
  }
  return steps;
}
