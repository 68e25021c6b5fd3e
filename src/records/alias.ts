import type { Random } from '../engine/random.ts';
import { randomId } from '../matches/ids.ts';

const PREFIX = 'forgotten-';

/** Stands in for the id of somebody who asked to be forgotten. */
export const newAlias = (random: Random): string => PREFIX + randomId(random);
export const isAlias = (userId: string): boolean => userId.startsWith(PREFIX);
