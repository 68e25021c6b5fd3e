import { resolve } from 'node:path';
import { SingleBar } from 'cli-progress';
import { forgottenListOf, forgottenListsBeside, mergeForgottenLists } from '../../app/forgotten-list.ts';
import { DEFAULT_DATABASE } from '../../app/settings/schema.ts';
import { UserError } from '../../app/user-error.ts';
import { isPostgres, nameOfDatabase } from '../../platform/store/address.ts';
import { DatabaseProblem } from '../../platform/store/errors.ts';
import { type CopyProgress, copyToPostgres } from '../../platform/store/postgres/copy.ts';

const FORMAT = '{bar} {percentage}% · {step} {table}';

async function copyWithProgress(path: string, url: string) {
  // Without a terminal, for example in a log file, it prints a line every few seconds.
  const bar = new SingleBar({ format: FORMAT, noTTYOutput: true, notTTYSchedule: 5000, linewrap: true });
  const show = ({ done, total, ...where }: CopyProgress) =>
    bar.isActive ? bar.update(done, where) : bar.start(total, done, where);
  try {
    // The file may be a backup, or a restored database on which the bot has not run yet.
    mergeForgottenLists(
      [forgottenListOf(path), ...forgottenListsBeside(path, DEFAULT_DATABASE)],
      forgottenListOf(url),
    );
    return await copyToPostgres(path, url, show);
  } finally {
    bar.stop();
  }
}

export async function runCopy(file: string, url: string): Promise<void> {
  if (file.includes('://') || !isPostgres(url)) {
    throw new UserError('Name the SQLite file first, and then the postgres:// URL to copy it to.');
  }
  const path = resolve(file);
  const tables = await copyWithProgress(path, url).catch((error) => {
    if (!(error instanceof DatabaseProblem)) throw error;
    throw new UserError(`The copy failed, and the SQLite file is unchanged. ${error.message}`);
  });
  for (const { name, rows, checksum } of tables) {
    console.log(`${name.padEnd(20)}${String(rows).padStart(10)} rows  ${checksum}`);
  }
  console.log(`Copied ${path} to ${nameOfDatabase(url)}, and verified every table.`);
  console.log('Put that URL in DATABASE_URL, and start the bot.');
}
