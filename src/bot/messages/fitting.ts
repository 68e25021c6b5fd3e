import { clipped, DISCORD_LIMITS } from './view.ts';

const LONGEST_NAME = 40;
const STEP = 4;

/** The text that `write` makes, with names shortened only as far as it takes to fit in a message. */
export function withNamesFitted(write: (shorten: (name: string) => string) => string): string {
  for (let length = LONGEST_NAME; ; length -= STEP) {
    const text = write((name) => clipped(name, length));
    if (text.length <= DISCORD_LIMITS.content || length === STEP)
      return clipped(text, DISCORD_LIMITS.content);
  }
}

/** The text that `write` makes, with as many of the latest lines of the recap as there is room for. */
export function withRecap(
  recap: readonly string[],
  maxLength: number,
  write: (recap: readonly string[]) => string,
): string {
  const text = write(recap);
  return text.length > maxLength && recap.length > 0
    ? withRecap(recap.slice(1), maxLength, write)
    : clipped(text, maxLength);
}
