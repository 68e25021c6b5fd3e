import { type Clock, isRecent, SECOND } from '../../platform/clock.ts';
import { EventLoopLimiter } from './event-loop-limiter.ts';

/** How long the backlog, of syncs that wait for their turn and pictures being drawn, may be for each to be added to it. */
export const BACKLOG = {
  /** A picture that is owed. */
  idle: 8,
  /** A move's picture. */
  move: 16,
  /** A move's picture on a board that is owed one, so that boards take turns at going without. */
  owedMove: 24,
  /** A picture that has long been owed. */
  overdue: 48,
  /**
   * Even text waits beyond this, so a click is acknowledged first. That takes another request, whose cost can keep
   * the bot behind, so it is a last resort: about a second's work.
   */
  answer: 480,
} as const;

/** A backlog that is worked off within this time was a burst or a stall, and costs no picture. */
export const BURST = SECOND / 2;
export const OVERDUE_AFTER = 10 * SECOND;
/**
 * Without room, one sync in this many goes to an overdue picture. With a larger share, paying for old moves would cost
 * new ones their pictures, and keep a bot behind that could keep up.
 */
export const OVERDUE_EVERY = 8;

/**
 * Decides which boards get their picture while the bot cannot draw them all. The others are sent as text, and their
 * pictures follow as there is room, the longest owed first. Every id here is a board's.
 */
export class PictureQueue {
  readonly #limiter = new EventLoopLimiter();
  /** In the order in which they first went without. `isSending`: its text is still on its way. */
  readonly #owed = new Map<string, { since: number; isSending: boolean }>();
  /** Their syncs have been asked for, and will draw whatever the backlog. */
  readonly #granted = new Set<string>();
  #backlog = 0;
  #syncsSinceGrant = 0;
  #behindSince: number | null = null;
  #sync: ((id: string) => void) | null = null;

  constructor(private readonly clock: Clock) {}

  /** Whether pictures are being skipped. */
  get isBehind(): boolean {
    return this.#exceeds(BACKLOG.move) || this.#owed.size > 0;
  }

  get isOverloaded(): boolean {
    return this.#exceeds(BACKLOG.answer);
  }

  /** `sync` is called for a board when there is room for the picture that it is owed. */
  start(sync: (id: string) => void): void {
    this.#sync = sync;
  }

  /** Boards that are owed a picture are stored as outdated, and get it after the next start. */
  stop(): void {
    this.#sync = null;
    this.#owed.clear();
  }

  /** Call it before each sync, and `synced` after. */
  async turn(): Promise<void> {
    this.#grow();
    await this.#limiter.wait();
    this.#backlog--;
  }

  /** Whether this sync is to leave out its picture, which is then owed. */
  skips(id: string): boolean {
    const owed = this.#owed.get(id);
    if (this.#granted.has(id) || !this.#exceeds(owed ? BACKLOG.owedMove : BACKLOG.move)) return false;
    this.#owed.set(id, { since: owed?.since ?? this.clock.now(), isSending: true });
    return true;
  }

  async draw<T>(id: string, draw: () => Promise<T>): Promise<T> {
    this.#owed.delete(id);
    this.#granted.delete(id);
    this.#grow();
    try {
      return await draw();
    } finally {
      this.#backlog--;
      this.#useRoom();
    }
  }

  /** Unless the sync skipped its picture, the board needs none, or its failure is retried anyway. */
  synced(id: string): void {
    const owed = this.#owed.get(id);
    if (owed?.isSending) owed.isSending = false;
    else this.#owed.delete(id);
    this.#granted.delete(id);
    this.#syncsSinceGrant++;
    this.#useRoom();
  }

  #exceeds(backlog: number): boolean {
    const since = this.#behindSince;
    return this.#backlog >= backlog && since !== null && !isRecent(this.clock, since, BURST);
  }

  #grow(): void {
    if (++this.#backlog >= BACKLOG.move) this.#behindSince ??= this.clock.now();
  }

  #useRoom(): void {
    if (this.#backlog < BACKLOG.idle && this.#owed.size === 0) this.#behindSince = null;
    for (const [id, { since, isSending }] of this.#owed) {
      const isDue = this.#syncsSinceGrant >= OVERDUE_EVERY && !isRecent(this.clock, since, OVERDUE_AFTER);
      const room = isDue ? BACKLOG.overdue : BACKLOG.idle;
      if (!this.#sync || this.#backlog + this.#granted.size >= room) return;
      if (isSending) continue;
      this.#owed.delete(id);
      this.#granted.add(id);
      this.#syncsSinceGrant = 0;
      this.#sync(id);
    }
  }
}
