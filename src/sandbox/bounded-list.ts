const MAX_LENGTH = 100_000;

/** Appends an entry. A full list loses its older half, so that a long run cannot exhaust memory. */
export function appendBounded<T>(list: T[], entry: T): void {
  if (list.push(entry) >= MAX_LENGTH) list.splice(0, MAX_LENGTH / 2);
}
