import { createRequire } from 'node:module';
import { Command } from 'commander';
import { withoutSecrets } from '../app/secrets.ts';
import { UserError } from '../app/user-error.ts';
import { simulateCommand } from './simulate/command.ts';

// Each command is loaded when it is run, so that the referee never loads Discord or native code.
const program = new Command('booty-hunter').description('The board game Booty Hunter as a Discord bot');
program.version(createRequire(import.meta.url)('#package').version);

program
  .command('start')
  .description('run the bot: on Discord with a token, in a local sandbox without one')
  .action(async () => (await import('./commands/start.ts')).runStart());

program
  .command('doctor')
  .description('check the settings, token, database, native modules and font, and say how to fix them')
  .option('--channel <id>', 'also post, edit and delete a test board in this Discord channel')
  .action(async (options) => (await import('./commands/doctor.ts')).runDoctor(options));

program
  .command('backup')
  .description('copy the database to a new file, even while the bot runs')
  .argument('[file]', 'the file to create (default: a dated file in backups/ beside the database)')
  .action(async (file) => (await import('./commands/backup.ts')).runBackup(file));

program
  .command('restore')
  .description('replace the database with a backup, keeping the old one; stop the bot first')
  .argument('<file>', 'the backup')
  .action(async (file) => (await import('./commands/backup.ts')).runRestore(file));

program
  .command('copy')
  .description('copy an SQLite database into an empty PostgreSQL one, and verify it; stop the bot first')
  .argument('<file>', 'the SQLite database')
  .argument('<url>', 'postgres://user:password@host:5432/database')
  .action(async (file, url) => (await import('./commands/copy.ts')).runCopy(file, url));

program
  .command('rebuild')
  .description('recalculate all ratings, stats and leaderboards from the stored matches; stop the bot first')
  .action(async () => (await import('./commands/rebuild.ts')).runRebuild());

program
  .command('referee')
  .description('answer JSON requests about positions, one per line, from standard input')
  .action(async () => (await import('./referee/referee.ts')).runReferee());

program
  .command('render')
  .description('write the picture of a referee request or an exported match')
  .argument('[request]', 'a JSON file (default: standard input)')
  .option('-o, --output <file>', 'a .png for the last position, or a .gif for a replay', 'board.png')
  .action(async (request, options) => (await import('./commands/render.ts')).runRender(request, options));

program.addCommand(simulateCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(withoutSecrets(error.message));
  process.exit(error.exitCode);
}
