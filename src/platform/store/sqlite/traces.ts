import { sql } from 'kysely';
import type { DatabaseFile, Store } from '../store.ts';

/**
 * `secure_delete` zeroes a deleted row, but not its older copies: those in the write-ahead log, and those that SQLite
 * left in a page's unused space when it moved the row to another page.
 */
export function databaseFile(read: Store['read']): DatabaseFile {
  const firstRow = async <Row>(statement: string) =>
    (await read((db) => sql.raw<Row>(statement).execute(db))).rows[0];
  const emptyLog = async () =>
    (await firstRow<{ busy: number }>('pragma wal_checkpoint(truncate)'))?.busy === 0;
  return {
    emptyLog,
    async bytes() {
      const size = 'select page_count * page_size as bytes from pragma_page_count, pragma_page_size';
      return (await firstRow<{ bytes: number }>(size))?.bytes ?? 0;
    },
    async rewrite() {
      try {
        await firstRow('vacuum');
      } catch (error) {
        // The unfinished copy is in the log, where it may have filled the disk.
        await emptyLog();
        throw error;
      }
      return emptyLog();
    },
  };
}
