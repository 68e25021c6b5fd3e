import { readFileSync } from 'node:fs';
import { assetPath } from '../../platform/assets.ts';
import type { Network } from './network.ts';

/** For the chances in free-for-all and in co-op, and for master at four seats. `npm run fit` makes their files. */
export type NetworkName = 'rivals' | 'team' | 'table';

export const weightsPath = (name: NetworkName): string => assetPath(`weights/${name}.json`);

const networks = new Map<NetworkName, Network>();

export function networkNamed(name: NetworkName): Network {
  const known = networks.get(name);
  if (known) return known;
  const { inputs, weights } = JSON.parse(readFileSync(weightsPath(name), 'utf8'));
  const network = { inputs, weights: Float64Array.from(weights) };
  networks.set(name, network);
  return network;
}
