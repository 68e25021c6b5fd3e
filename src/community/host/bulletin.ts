import { type Clock, realTime } from '../../platform/clock.ts';
import type { Db } from '../../platform/store/schema.ts';
import { EVERY_PROCESS, type Store } from '../../platform/store/store.ts';

/** The line that the host has put on all open boards. */
export interface Posted {
  readonly text: string;
  /** By real time, which the sandbox's clock may be ahead of. */
  readonly endsAt: number;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    /** It has one row at most. */
    bulletin: { id: number; text: string; ends_at: number };
  }
}

export async function readBulletin(db: Db, now: number): Promise<Posted | null> {
  const current = db.selectFrom('bulletin').select(['text', 'ends_at as endsAt']).where('ends_at', '>', now);
  return (await current.executeTakeFirst()) ?? null;
}

/** Replaces the line or, with null, takes it down. Gives the one that was up. */
export function writeBulletin(store: Store, posted: Posted | null, now: number): Promise<Posted | null> {
  return store.write(async (db) => {
    const before = await readBulletin(db, now);
    const row = posted && { id: 1, text: posted.text, ends_at: posted.endsAt };
    if (row)
      await db
        .insertInto('bulletin')
        .values(row)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
        .execute();
    else await db.deleteFrom('bulletin').execute();
    await store.signals.send(db, EVERY_PROCESS);
    return before;
  });
}

/** The running bot's copy of that line. It is held in memory, since every board asks. */
export class Bulletin {
  #posted: Posted | null = null;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  get text(): string | null {
    return this.#posted && this.timeLeft > 0 ? this.#posted.text : null;
  }

  get timeLeft(): number {
    return (this.#posted?.endsAt ?? 0) - realTime(this.clock).now();
  }

  async load(): Promise<void> {
    this.#posted = await this.store.read((db) => readBulletin(db, realTime(this.clock).now()));
  }

  /** It differs between any two lines, and between two ends of the same one. */
  get key(): string {
    return JSON.stringify(this.#posted);
  }
}
