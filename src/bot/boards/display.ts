/** What Discord currently displays of one match. Only the presenter reads and writes it. */
export interface Display {
  /** The revision of the match that is fully displayed. While it is behind, the match is synced after a restart. */
  readonly revision: number;
  /** The last version that reached the channel, or -1, and when it first did. */
  readonly version: number;
  readonly shownAt: number;
  /** The board: the one message that is edited as the match goes on. */
  readonly messageId: string | null;
  /** A checksum of the board's content, so that a change which does not show costs no upload. */
  readonly digest: number;
  /** Discord refused the last attempt, so the next waits for a click or a change of permissions. */
  readonly blocked: boolean;
  /** How many messages have been posted. It numbers their nonces. */
  readonly posts: number;
  /**
   * Saved before posting, so that after a crash we look for the message instead of posting it twice.
   * If it is found, `pinged` is copied from here.
   */
  readonly sending: { readonly at: number; readonly pinged: number } | null;
  /** How often somebody has deleted the board since the match last changed. */
  readonly deletions: number;
  /** The key of the last `TurnPing` that was sent, or -1. */
  readonly pinged: number;
  /** `digest` is a checksum of its text. */
  readonly reminder: {
    readonly version: number;
    readonly messageId: string;
    readonly digest?: number;
  } | null;
  readonly resultPosted: boolean;
  /** Replaced boards and old reminders. */
  readonly messagesToDelete: readonly string[];
}

export const NOTHING_DISPLAYED: Display = {
  revision: 0,
  version: -1,
  shownAt: 0,
  messageId: null,
  digest: 0,
  blocked: false,
  posts: 0,
  sending: null,
  deletions: 0,
  pinged: -1,
  reminder: null,
  resultPosted: false,
  messagesToDelete: [],
};
