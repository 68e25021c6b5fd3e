/** What a waiting message says of the others who wait. */
export interface Headcount {
  readonly count: number;
  /** Otherwise there are at least that many. */
  readonly isExact: boolean;
}

const EXACT_BELOW = 10;

/** A crowd is rounded well down, so that its messages stay true without an edit as people come and go. */
export function headcountOf(others: number): Headcount {
  if (others < EXACT_BELOW) return { count: others, isExact: true };
  return { count: Math.max(EXACT_BELOW, 10 ** Math.floor(Math.log10(others / 2))), isExact: false };
}

export const isTrueOf = ({ count, isExact }: Headcount, others: number): boolean =>
  isExact ? others === count : others >= count;
