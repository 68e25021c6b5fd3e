/**
 * When each person last asked to be forgotten, by a hash of their id. That is enough to recognise them in a restored
 * backup. It must never hold their alias, which would tie their past matches to them again.
 */
export type ForgottenPeople = ReadonlyMap<string, number>;

/** The requests in `people` that `known` lacks, or of which it has only an earlier one. */
export const newTo = (known: ForgottenPeople, people: ForgottenPeople): ForgottenPeople =>
  new Map([...people].filter(([digest, askedAt]) => askedAt > (known.get(digest) ?? -1)));
