import type { Kysely } from 'kysely';

/** Each subject adds its own tables to this, in a `declare module` block beside its queries. */
// biome-ignore lint/suspicious/noEmptyInterface: a type alias cannot be added to.
export interface Tables {}

/** A connection or a transaction. Only query files build queries on it; the rest pass it along. */
export type Db = Kysely<Tables>;

/** The status of a row that was in use when it turned out to be damaged, and the token of a job that cannot succeed. */
export const SET_ASIDE = 'set-aside';
