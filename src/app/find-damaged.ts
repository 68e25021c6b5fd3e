import { DISPLAY } from '../bot/boards/displays.ts';
import { CUP_DRAFT } from '../community/cups/cup-schema.ts';
import { CUP_DISPLAY } from '../community/cups/displays.ts';
import { tryReadCup } from '../community/cups/storage.ts';
import { WEEKLY_CUP } from '../community/cups/weekly-cups.ts';
import { HOME } from '../community/home/home.ts';
import { RUN_DRAFT, SIGN_UP } from '../community/runs/sign-up.ts';
import { SET } from '../community/servers/sets/server-sets.ts';
import { SET_DRAFT } from '../community/servers/sets/set-draft.ts';
import { SETTINGS } from '../community/servers/settings.ts';
import { tryReadHeist } from '../matches/heists/heists.ts';
import { FIRST_POSITION, tryReadMatch } from '../matches/storage/columns.ts';
import { OUTAGES } from '../platform/cluster/uptime.ts';
import { damageOfJob } from '../platform/jobs/jobs.ts';
import { rowsOf } from '../platform/store/queries/scan.ts';
import type { Db } from '../platform/store/schema.ts';
import { Unreadable } from '../platform/store/stored-json.ts';
import { PUZZLE } from '../practice/daily/puzzle.ts';

async function* readEverything(db: Db): AsyncGenerator<unknown> {
  for await (const row of rowsOf(db, 'matches', ['id'])) {
    yield tryReadMatch(row);
    if (row.first_position !== null) yield FIRST_POSITION.tryRead(row.id, row.first_position);
  }
  for await (const row of rowsOf(db, 'boards', ['id'])) yield DISPLAY.tryRead(row.id, row.display);
  for await (const row of rowsOf(db, 'cups', ['id'])) {
    yield tryReadCup(row);
    if (row.display !== null) yield CUP_DISPLAY.tryRead(row.id, row.display);
  }
  for await (const row of rowsOf(db, 'server_sets', ['guild_id', 'id'])) {
    yield SET.tryRead(row.id, row.current);
    if (row.previous !== null) yield SET.tryRead(row.id, row.previous);
  }
  for await (const row of rowsOf(db, 'drafts', ['guild_id', 'id']))
    yield ([CUP_DRAFT, RUN_DRAFT].find(({ kind }) => kind === row.kind) ?? SET_DRAFT).tryRead(
      row.id,
      row.state,
    );
  for await (const row of rowsOf(db, 'run_sign_ups', ['id'])) yield SIGN_UP.tryRead(row.id, row.state);
  for await (const row of rowsOf(db, 'guilds', ['id'])) yield SETTINGS.tryRead(row.id, row.settings);
  for await (const row of rowsOf(db, 'homes', ['guild_id'])) yield HOME.tryRead(row.guild_id, row.state);
  for await (const row of rowsOf(db, 'weekly_cups', ['guild_id']))
    yield WEEKLY_CUP.tryRead(row.guild_id, row.state);
  for await (const row of rowsOf(db, 'daily_puzzles', ['day']))
    yield PUZZLE.tryRead(String(row.day), row.puzzle);
  for await (const row of rowsOf(db, 'weekly_heists', ['week'])) yield tryReadHeist(row);
  for await (const row of rowsOf(db, 'uptime', ['scope'])) yield OUTAGES.tryRead(row.scope, row.outages);
  for await (const row of rowsOf(db, 'jobs', ['type', 'subject'])) yield damageOfJob(row);
}

/** Reads all stored JSON, and gives the errors of what is damaged. The database must have all its migrations. */
export async function findDamaged(db: Db): Promise<Unreadable[]> {
  const damaged: Unreadable[] = [];
  for await (const value of readEverything(db)) if (value instanceof Unreadable) damaged.push(value);
  return damaged;
}
