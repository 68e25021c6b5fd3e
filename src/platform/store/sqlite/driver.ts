import { createRequire } from 'node:module';
import type BetterSqlite3 from 'better-sqlite3';
import { DRIVER_PACKAGE } from './driver-package.ts';

/** Always import it from here. Two copies of SQLite in one process would release each other's file locks. */
export const Database: typeof BetterSqlite3 = createRequire(import.meta.url)(DRIVER_PACKAGE);
export type Database = BetterSqlite3.Database;
export type Statement = BetterSqlite3.Statement;
