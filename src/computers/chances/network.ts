/** A neural network with one hidden layer of rectified units, and one output. */
export interface Network {
  readonly inputs: number;
  /** For each hidden unit: its weight for each input, its bias, and the weight of its output. */
  readonly weights: Float64Array;
}

export const unitSizeOf = ({ inputs }: Pick<Network, 'inputs'>): number => inputs + 2;

/** The output for the inputs that begin at `offset`. */
export function outputOf({ inputs, weights }: Network, values: ArrayLike<number>, offset: number): number {
  let output = 0;
  for (let unit = 0; unit < weights.length; unit += inputs + 2) {
    let sum = weights[unit + inputs] ?? 0;
    for (let i = 0; i < inputs; i++) sum += (weights[unit + i] ?? 0) * (values[offset + i] ?? 0);
    if (sum > 0) output += sum * (weights[unit + inputs + 1] ?? 0);
  }
  return output;
}

/**
 * The outputs for four sets of inputs, the same as `outputOf` gives. Master's search calls this for every board, and a
 * processor can work on four sums at once.
 */
function fillFourOutputs(
  { inputs, weights }: Network,
  values: ArrayLike<number>,
  outputs: Float64Array,
): void {
  let [first, second, third, fourth] = [0, 0, 0, 0];
  for (let unit = 0; unit < weights.length; unit += inputs + 2) {
    let a = weights[unit + inputs] ?? 0;
    let b = a;
    let c = a;
    let d = a;
    for (let i = 0; i < inputs; i++) {
      const weight = weights[unit + i] ?? 0;
      a += weight * (values[i] ?? 0);
      b += weight * (values[inputs + i] ?? 0);
      c += weight * (values[2 * inputs + i] ?? 0);
      d += weight * (values[3 * inputs + i] ?? 0);
    }
    const outputWeight = weights[unit + inputs + 1] ?? 0;
    if (a > 0) first += a * outputWeight;
    if (b > 0) second += b * outputWeight;
    if (c > 0) third += c * outputWeight;
    if (d > 0) fourth += d * outputWeight;
  }
  outputs[0] = first;
  outputs[1] = second;
  outputs[2] = third;
  outputs[3] = fourth;
}

/**
 * Fills `chances` from `count` sets of inputs that follow each other. Several are rivals, whose chances add up to 1.
 * One is a team against the dungeon.
 */
export function fillChances(
  network: Network,
  values: ArrayLike<number>,
  count: number,
  chances: Float64Array,
): void {
  if (count === 4) fillFourOutputs(network, values, chances);
  else
    for (let side = 0; side < count; side++) chances[side] = outputOf(network, values, side * network.inputs);
  let total = count === 1 ? 1 : 0;
  for (let side = 0; side < count; side++) {
    const strength = Math.exp(chances[side] ?? 0);
    chances[side] = strength;
    total += strength;
  }
  for (let side = 0; side < count; side++) chances[side] = (chances[side] ?? 0) / total;
}
