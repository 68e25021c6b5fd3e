export type Outage = readonly [from: number, until: number];

export const ONGOING = Number.POSITIVE_INFINITY;

/** The times that are in both lists. */
export const sharedOutages = (some: readonly Outage[], others: readonly Outage[]): Outage[] =>
  some
    .flatMap(([from, until]) =>
      others.map(([begin, end]): Outage => [Math.max(from, begin), Math.min(until, end)]),
    )
    .filter(([from, until]) => from < until);

/** How much of the time between `since` and `now` the outages take. They may overlap. */
export function timeWithin(outages: readonly Outage[], since: number, now: number): number {
  let lost = 0;
  let countedUntil = since;
  for (const [from, until] of outages.toSorted(([a], [b]) => a - b)) {
    const end = Math.min(until, now);
    lost += Math.max(0, end - Math.max(from, countedUntil));
    countedUntil = Math.max(countedUntil, end);
  }
  return lost;
}

/** When a time limit that runs from `since` to `end` is up, if it stands still in the outages. They must be in order. */
export function postponed(outages: readonly Outage[], since: number, end: number): number {
  let limit = end;
  let countedUntil = since;
  for (const [from, until] of outages) {
    if (from >= limit) break;
    limit += Math.max(0, until - Math.max(from, countedUntil));
    countedUntil = Math.max(countedUntil, until);
  }
  return limit;
}

/** Moves the times that lie after `now` back to `now`. An ongoing outage stays ongoing. */
export const endedBy = (outages: readonly Outage[], now: number): Outage[] =>
  outages.map(([from, until]) => [Math.min(from, now), until === ONGOING ? until : Math.min(until, now)]);
