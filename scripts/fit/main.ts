// `npm run fit` makes the weights in assets/weights; `npm run fit -- team` makes one file. The seeds are fixed.
import { writeFileSync } from 'node:fs';
import { SEAT_INPUTS, TEAM_INPUTS } from '../../src/computers/chances/features.ts';
import type { Network } from '../../src/computers/chances/network.ts';
import { type NetworkName, weightsPath } from '../../src/computers/chances/weights.ts';
import type { Mode } from '../../src/engine/position.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { examplesFrom } from './games.ts';
import { fitBySelfPlay } from './self-play.ts';
import { randomNetwork, train } from './train.ts';

/** Their seeds count from 0. The benchmarks use others. */
const GAMES = 30_000;
const HIDDEN_UNITS = 16;
const EPOCHS = 6;

function calibrated(mode: Mode, inputs: number): Network {
  const random = seededRandom(1);
  const network = randomNetwork(inputs, HIDDEN_UNITS, random);
  const examples = Array.from({ length: GAMES }, (_, seed) => examplesFrom(mode, seed)).flat();
  train(network, examples, EPOCHS, random);
  return network;
}

const MAKERS: Record<NetworkName, () => Network> = {
  rivals: () => calibrated('ffa', SEAT_INPUTS),
  team: () => calibrated('coop', TEAM_INPUTS),
  table: fitBySelfPlay,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MAKERS);
const unknown = names.find((name) => !Object.hasOwn(MAKERS, name));
if (unknown) {
  console.error(`No network is called "${unknown}". There are: ${Object.keys(MAKERS).join(', ')}.`);
  process.exit(1);
}
for (const name of names as NetworkName[]) {
  const { inputs, weights } = MAKERS[name]();
  if (!weights.every(Number.isFinite)) throw new Error(`The fit of "${name}" diverged.`);
  writeFileSync(
    weightsPath(name),
    `${JSON.stringify({ inputs, weights: [...weights].map((weight) => Number(weight.toFixed(4))) })}\n`,
  );
  console.log(`Wrote ${weightsPath(name)}`);
}
