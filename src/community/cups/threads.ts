import type { Store } from '../../platform/store/store.ts';
import { type Cup, type CurrentTable, finalOf } from './cup.ts';
import {
  type CupThreadRow,
  deleteCupThread,
  insertCupThread,
  isCupThread,
  readCupThreads,
  updateCupThread,
} from './queries/cup-threads.ts';

export type CupThread = CupThreadRow;

const keyOf = (cup: Cup, { ref }: CurrentTable) => (finalOf(cup) ? 'final' : `table ${ref.table}`);

/** The thread in which a table plays, or will play once it opens. */
export const threadOf = (
  threads: readonly CupThread[],
  cup: Cup,
  table: CurrentTable,
): CupThread | undefined =>
  threads.find(({ thread_id, table_key }) =>
    table.channelId ? thread_id === table.channelId : table_key === keyOf(cup, table),
  );

/** A cup's threads, each from before it is asked for. A table keeps its thread from round to round. */
export class CupThreads {
  constructor(private readonly store: Store) {}

  /** The oldest first. */
  of({ id }: Cup): Promise<CupThread[]> {
    return this.store.read((db) => readCupThreads(db, id));
  }

  async noteAsked(cup: Cup, table: CurrentTable, name: string, now: number): Promise<CupThread> {
    const thread = {
      cup_id: cup.id,
      table_key: keyOf(cup, table),
      name,
      asked_at: now,
      thread_id: null,
      archived: 0,
      line_id: null,
    };
    await this.store.write((db) => insertCupThread(db, thread));
    return thread;
  }

  update(thread: CupThread, changes: Partial<CupThread>): Promise<void> {
    return this.store.write((db) => updateCupThread(db, thread, changes));
  }

  /** The table then gets another. */
  abandon(cup: Cup, table: CurrentTable): Promise<void> {
    return this.store.write((db) => deleteCupThread(db, cup.id, keyOf(cup, table)));
  }

  isTaken(threadId: string): Promise<boolean> {
    return this.store.read((db) => isCupThread(db, threadId));
  }
}
