const KEPT = 50_000;

/** Appends to a list that others read, and forgets its oldest half when it grows too long. */
export function note<T>(journal: T[], entry: T): void {
  if (journal.push(entry) >= 2 * KEPT) journal.splice(0, KEPT);
}
