// Gradient descent with Adam, on the cross-entropy between a network's chances and what happened.
import { fillChances, type Network, unitSizeOf } from '../../src/computers/chances/network.ts';
import { type Random, shuffled } from '../../src/engine/random.ts';

/** A position's inputs for each side in turn, and each side's share of the win. */
export interface Example {
  readonly values: Float32Array;
  readonly target: readonly number[];
}

const BATCH = 256;
const FIRST_RATE = 0.004;
const WEIGHT_DECAY = 0.01;

export function randomNetwork(inputs: number, units: number, random: Random): Network {
  const length = units * unitSizeOf({ inputs });
  return { inputs, weights: Float64Array.from({ length }, () => (random(2001) / 1000 - 1) * 0.25) };
}

function addGradient(
  { inputs, weights }: Network,
  values: Float32Array,
  offset: number,
  error: number,
  gradient: Float64Array,
) {
  for (let unit = 0; unit < weights.length; unit += inputs + 2) {
    let sum = weights[unit + inputs];
    for (let i = 0; i < inputs; i++) sum += weights[unit + i] * values[offset + i];
    if (sum <= 0) continue;
    const back = error * weights[unit + inputs + 1];
    for (let i = 0; i < inputs; i++) gradient[unit + i] += back * values[offset + i];
    gradient[unit + inputs] += back;
    gradient[unit + inputs + 1] += error * sum;
  }
}

/** Changes the network's weights. */
export function train(
  network: Network,
  examples: readonly Example[],
  epochs: number,
  random: Random,
  firstRate = FIRST_RATE,
): void {
  const { inputs, weights } = network;
  const [gradient, mean, square] = [0, 0, 0].map(() => new Float64Array(weights.length));
  const chances = new Float64Array(4);
  let steps = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [index, { values, target }] of shuffled(examples, random).entries()) {
      fillChances(network, values, target.length, chances);
      for (const [side, share] of target.entries())
        addGradient(network, values, side * inputs, chances[side] - share, gradient);
      if ((index + 1) % BATCH !== 0) continue;
      const rate = firstRate * (1 - (epoch + index / examples.length) / epochs);
      const unbias = Math.sqrt(1 - 0.999 ** ++steps) / (1 - 0.9 ** steps);
      for (let i = 0; i < weights.length; i++) {
        mean[i] += 0.1 * (gradient[i] - mean[i]);
        square[i] += 0.001 * (gradient[i] ** 2 - square[i]);
        weights[i] -= rate * ((unbias * mean[i]) / (Math.sqrt(square[i]) + 1e-8) + WEIGHT_DECAY * weights[i]);
      }
      gradient.fill(0);
    }
  }
}
