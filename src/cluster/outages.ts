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

/** Moves the times that lie after `now` back to `now`. An ongoing outage stays ongoing. */
export const endedBy = (outages: readonly Outage[], now: number): Outage[] =>
  outages.map(([from, until]) => [Math.min(from, now), until === ONGOING ? until : Math.min(until, now)]);
