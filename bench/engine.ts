// Compares whole random games with a trivial move in boardgame.io's headless client, by CPU time, in
// interleaved runs.
import { createRequire } from 'node:module';
import { playLegal } from '../src/engine/play.ts';
import { makePosition, parsePosition } from '../src/engine/position-text.ts';
import { pick, seededRandom } from '../src/engine/random.ts';
import { newGame } from '../src/engine/setup.ts';
import { legalActions } from '../src/engine/turn.ts';
import { processorMs } from './processor-time.ts';

const TARGET = 20;
const RUNS = 5;
const RUN_MS = 300;

// Otherwise boardgame.io checks after each move that its state can be serialised.
process.env.NODE_ENV = 'production';
const { Client } = createRequire(import.meta.url)('boardgame.io/client');

const random = seededRandom(1);

function randomGame() {
  let position = newGame({}, random);
  let actions = 0;
  for (let legal = legalActions(position); legal.length > 0; legal = legalActions(position)) {
    position = playLegal(position, pick(legal, random)).position;
    actions++;
  }
  return actions;
}

/** About as long as a random game, since the client slows as its log grows. */
function trivialGame() {
  const moves = 200;
  const game = { setup: () => ({ count: 0 }), moves: { add: ({ G }) => void G.count++ } };
  const client = Client({ game, numPlayers: 4, debug: false });
  client.start();
  for (let move = 0; move < moves; move++) client.moves.add();
  const { count } = client.getState().G;
  client.stop();
  return count;
}

const stored = JSON.stringify(makePosition(newGame({}, random)));

function roundTrips() {
  const trips = 50;
  for (let trip = 0; trip < trips; trip++)
    JSON.stringify(makePosition(parsePosition(JSON.parse(stored)).value));
  return trips;
}

function perCpuSecond(work) {
  const before = processorMs();
  let done = 0;
  for (const end = performance.now() + RUN_MS; performance.now() < end; ) done += work();
  return (1000 * done) / (processorMs() - before);
}

const workloads = [randomGame, trivialGame, roundTrips];
const [_warmUp, ...runs] = Array.from({ length: 1 + RUNS }, () => workloads.map(perCpuSecond));
const [ours, theirs, trips] = workloads.map(
  (_, i) => runs.map((run) => run[i]).sort((a, b) => a - b)[RUNS >> 1],
);
const rounded = (rate) => Math.round(rate).toLocaleString('en');

console.log(`Engine, whole random games: ${rounded(ours)} actions a CPU second (median of ${RUNS})`);
console.log(`boardgame.io, a trivial move: ${rounded(theirs)} moves a CPU second`);
console.log(`Ratio: ${(ours / theirs).toFixed(1)} (target: ${TARGET})`);
console.log(`An opening position from JSON and back: ${(1e6 / trips).toFixed(1)} µs`);
if (ours / theirs < TARGET) process.exitCode = 1;
