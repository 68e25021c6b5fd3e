import { clipped } from './view.ts';

const LONGEST_NAME = 40;
const STEP = 4;

/** The text that `write` makes, with names shortened only as far as it takes to fit in `limit` characters. */
export function withNamesFitted(write: (shorten: (name: string) => string) => string, limit: number): string {
  for (let length = LONGEST_NAME; ; length -= STEP) {
    const text = write((name) => clipped(name, length));
    if (text.length <= limit || length === STEP) return clipped(text, limit);
  }
}

/** One line in the recap of recent actions. */
export interface RecapLine {
  readonly text: string;
  /** When space is short, the least important lines are left out first. */
  readonly importance: number;
}

/** Removes the least important line, or the oldest of those that are tied. */
export function withoutLeastImportant(recap: readonly RecapLine[]): RecapLine[] {
  const importances = recap.map(({ importance }) => importance);
  return recap.toSpliced(importances.indexOf(Math.min(...importances)), 1);
}
