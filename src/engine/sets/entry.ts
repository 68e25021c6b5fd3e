/** One thing that a set's text says, still as it was written. */
export interface Entry {
  readonly kind: 'name' | 'die' | 'goal' | 'strip';
  readonly text: string;
  /** From 1. */
  readonly line: number;
}

/** The game's author writes in Hungarian. */
export const SETTINGS: ReadonlyMap<string, Entry['kind']> = new Map([
  ['name', 'name'],
  ['név', 'name'],
  ['die', 'die'],
  ['dice', 'die'],
  ['kocka', 'die'],
  ['goal', 'goal'],
  ['cél', 'goal'],
]);
