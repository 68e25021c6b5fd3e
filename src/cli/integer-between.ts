import { InvalidArgumentError } from 'commander';

/** A parser for an option's value. */
export const integerBetween = (min: number, max: number) => (text: string) => {
  if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
};
