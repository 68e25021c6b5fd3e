import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { withoutSecrets } from '../app/secrets.ts';
import { UserError } from '../app/user-error.ts';
import { LOOKS } from '../engine/looks.ts';
import { integerBetween } from './integer-between.ts';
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
  .description(
    'check the settings, token, portal, database, native modules and font, and say how to fix them',
  )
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
  .command('report')
  .description('say how much is played, who comes back and where people stop, even while the bot runs')
  .option('--weeks <weeks>', 'how many weeks it covers, this one included', integerBetween(1, 520), 8)
  .option('--chart <file>', 'also write a chart as a .png')
  .option('--json', 'report as JSON')
  .action(async (options) => (await import('./report/command.ts')).runReport(options));

program
  .command('ban')
  .description('ban a person or a server from the bot and its shared leaderboards, even while the bot runs')
  .argument('[id]', "the person's or the server's Discord id")
  .option('--find <name>', 'ban nobody, and print the ids of the people and servers with this in their name')
  .option('--list', 'ban nobody, and print who is banned')
  .addOption(new Option('--as <kind>', 'ban an id that the bot has never seen').choices(['person', 'server']))
  .action(async (id, options) => (await import('./host/ban.ts')).runBan(id, options));

program
  .command('unban')
  .description('lift a ban, and put the name back on the leaderboards')
  .argument('<id>', "the person's or the server's Discord id")
  .action(async (id) => (await import('./host/ban.ts')).runUnban(id));

program
  .command('announce')
  .description('put one line, such as planned downtime, on all open boards, even while the bot runs')
  .argument('[text...]', 'best 40 characters, and at most about 85 (default: print the line that is up)')
  .option('--hours <hours>', 'how long it stays', integerBetween(1, 168), 24)
  .option('--clear', 'take the line down')
  .action(async (words, options) => (await import('./host/announce.ts')).runAnnounce(words, options));

program
  .command('referee')
  .description('answer JSON requests about positions, one per line, from standard input')
  .action(async () => (await import('./referee/referee.ts')).runReferee());

program
  .command('render')
  .description('draw a referee request or an exported match, or make a set into a print-and-play PDF')
  .argument(
    '[input]',
    "a JSON request or, for a PDF, a set's file, all or patterned (default: standard input)",
  )
  .option(
    '-o, --output <file>',
    'a .png for the last position, a .gif for a replay, or a .pdf for a set',
    'board.png',
  )
  .addOption(new Option('--look <look>', 'who the white pawn is').choices(LOOKS).default(LOOKS[0]))
  .addOption(new Option('--paper <paper>', "a PDF's paper").choices(['a4', 'letter']).default('a4'))
  .option('--cell <mm>', 'the size of a cell in a PDF', integerBetween(20, 36), 30)
  .option('--language <language>', "a PDF's language, such as hu", 'en')
  .action(async (request, options) => (await import('./commands/render.ts')).runRender(request, options));

program
  .command('set')
  .description("print the built-in set to start your own from, or check a set's file and print it tidily")
  .argument('[file]', "a set's file, or - for standard input")
  .option('-o, --output <file>', 'write to this new file')
  .action(async (file, options) => (await import('./commands/set.ts')).runSet(file, options));

program.addCommand(simulateCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(withoutSecrets(error.message));
  process.exit(error.exitCode);
}
