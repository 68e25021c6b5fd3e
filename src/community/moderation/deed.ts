import type { Db } from '../../platform/store/schema.ts';

/** These are stored, and each has a text in the language files. */
export const DEED_KINDS = [
  'barred',
  'bar-lifted',
  'text-removed',
  'hidden',
  'unhidden',
  'match-ended',
  'run-ended',
  'run-paused',
  'run-resumed',
  'run-changed',
  'run-scheduled',
  'run-started',
  'run-called-off',
  'ranked-try',
  'cup-opened',
  'cup-start',
  'cup-next-round',
  'cup-pause',
  'cup-resume',
  'cup-call-off',
  'cup-remove',
  'cup-give-up',
  'cup-settle',
  'cup-again',
  'weekly-cup-begun',
  'weekly-cup-stopped',
  'home',
  'channels',
  'defaults',
  'language',
  'look',
  'champion-role',
  'organiser-role',
  'sharing-on',
  'sharing-off',
  'ranked-on',
  'ranked-off',
  'set-saved',
  'set-reverted',
  'set-deleted',
] as const;
export type DeedKind = (typeof DEED_KINDS)[number];

/** Something that a moderator or an organiser does, which the server's moderators can read about afterwards. */
export interface Deed {
  readonly kind: DeedKind;
  /** Only those who can view this channel get to read it. */
  readonly channelId?: string;
  /** Whom or what it is done to. A set has no id here, and nor has somebody who is forgotten. */
  readonly target?: { readonly userId: string | null; readonly name: string };
}

/** Stores a deed under the name of whoever is asking. `db` is the transaction that does it. */
export type NoteDeed = (db: Db, deed: Deed) => Promise<void>;
