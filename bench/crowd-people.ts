// Simulated voters. A person has one way of judging a board. For a plan they also read the facts that it shows.
import { crc32 } from 'node:zlib';
import { progressOf } from '../src/computers/lookahead/greedy.ts';
import { isTrapAfter } from '../src/computers/lookahead/traps.ts';
import { factsOf, isComplete, lineOf } from '../src/engine/line.ts';
import { playLegal } from '../src/engine/play.ts';
import { PAWNS } from '../src/engine/position.ts';
import { pick, seededRandom } from '../src/engine/random.ts';
import { actionsOfPawn, legalActions, moversOf } from '../src/engine/turn.ts';
import { actionsOf, leadingProposals } from '../src/matches/runs/proposals.ts';

/**
 * `error`: by how many moves they misjudge a figure's cell, either way. `traps`: how many moves they count for a trap at
 * each coming push. `posting`: the share of rounds in which they work out a plan.
 */
const SKILLS = {
  beginner: { error: 2, traps: [], posting: 0.1 },
  casual: { error: 1.5, traps: [2.9], posting: 0.4 },
  careful: { error: 0.5, traps: [2.9, 1], posting: 0.9 },
};
const MIX = { beginner: 3, casual: 4, careful: 2 };
/** The share of their opinion of a plan that comes from its printed 👣 and ⚠️. The rest is their own look at the board. */
const TRUST = 0.5;
/** How many steps a printed ⚠️ is worth: as many as a trap that they see for themselves. */
const WARNING_STEPS = 2.9;
const PLANS_SHOWN = 3;
const TRIES = 6;

/** A number from 0 to 1 that is the same whenever the same question is asked. */
export const chanceOf = (...question) => seededRandom(crc32(question.join()))(1000) / 1000;

const CELLS = 45;

/** From -1 to 1, by figure and cell. */
function drawErrors(who, round) {
  const random = seededRandom(crc32(`${who} ${round}`));
  return Array.from({ length: PAWNS.length * CELLS }, () => random(1001) / 500 - 1);
}

/** `shared` is the share of the variance of their errors that they have in common with the rest of their `crowd`. */
export function personOf(skill, crowd, number, { shared = 0, posting = SKILLS[skill].posting } = {}) {
  const { error, traps } = SKILLS[skill];
  const userId = `${crowd}-${skill}-${number}`;
  const errors = [];
  // They hold for the whole round, so that looking twice makes nobody wiser.
  function errorsIn(round) {
    if (errors[round]) return errors[round];
    const [common, own] = [drawErrors(crowd, round), drawErrors(userId, round)];
    errors[round] = own.map(
      (_, i) => error * (Math.sqrt(shared) * common[i] + Math.sqrt(1 - shared) * own[i]),
    );
    return errors[round];
  }
  return { traps, posting, errorsIn, voter: { userId, name: skill } };
}

export const crowdOf = (seed, traits) =>
  Object.entries(MIX).flatMap(([skill, count]) =>
    Array.from({ length: count }, (_, number) => personOf(skill, seed, number, traits)),
  );

function judge({ errorsIn, traps }, board, round) {
  const errors = errorsIn(round);
  let score = 0;
  for (const pawn of PAWNS) {
    const cell = board.pawns[pawn];
    score += progressOf(board, pawn);
    if (cell === null) continue;
    score += errors[pawn * CELLS + cell];
    if (board.alarm) score -= traps.find((_, i) => isTrapAfter(board, cell, i + 1)) ?? 0;
  }
  return score;
}

const bestFirst = (options, scoreOf) =>
  options
    .map((option) => ({ option, score: scoreOf(option) }))
    .sort((a, b) => b.score - a.score)
    .map(({ option }) => option);

/** The choices of the figure that the pad moves, or the ways of the strip. */
function choicesOf(person, position) {
  const [mover] = moversOf(position);
  const actions = mover === undefined ? legalActions(position) : actionsOfPawn(position, mover);
  return bestFirst(actions, (action) => judge(person, playLegal(position, action).position, position.round));
}

export const arrowOf = (person, position) => choicesOf(person, position)[0];

function worthOf(person, position, actions) {
  const line = lineOf(position, actions);
  const { steps, dangers } = factsOf(line);
  return (1 - TRUST) * judge(person, line.end, position.round) - TRUST * (steps + WARNING_STEPS * dangers);
}

/** The arrow that they would tap if the pad printed a plan's facts for each move. It does not. */
export const countedArrowOf = (person, position) =>
  bestFirst(choicesOf(person, position), (action) => worthOf(person, position, [action]))[0];

/** The rest of the round, with the arrows that they would tap one by one. */
function completed(person, position, first) {
  const actions = [...first];
  for (let line = lineOf(position, actions); !isComplete(line); line = lineOf(position, actions))
    actions.push(arrowOf(person, line.end));
  return actions;
}

/** On the private board they undo to some move, try their second or third choice there, and keep what seems better. */
export function triedOut(person, position, random) {
  let best = completed(person, position, []);
  for (let left = TRIES; left > 0; left--) {
    const kept = best.slice(0, random(best.length));
    const others = choicesOf(person, lineOf(position, kept).end).slice(1, 3);
    if (others.length === 0) continue;
    const tried = completed(person, position, [...kept, pick(others, random)]);
    if (worthOf(person, position, tried) > worthOf(person, position, best)) best = tried;
  }
  return best;
}

/** The plan on show that seems best, unless their own seems better. They cannot see how many back each. */
export function planToBack(person, { game: { position }, run }, own = null) {
  const shown = leadingProposals(run, PLANS_SHOWN).toSorted((a, b) => b.number - a.number);
  const worths = shown.map((proposal) => worthOf(person, position, actionsOf(proposal)));
  const best = Math.max(...worths, ...(own ? [worthOf(person, position, own)] : []));
  return shown.find((_, i) => worths[i] >= best);
}
