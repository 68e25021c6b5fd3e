import { Command } from 'commander';
import { UserError } from './user-error.ts';

// Each command is loaded when it is run, so that the referee never loads Discord or native code.
const program = new Command('booty-hunter').description('The board game Booty Hunter as a Discord bot');

program
  .command('start')
  .description('run the bot: on Discord with a token, in a local sandbox without one')
  .action(async () => (await import('./start.ts')).runStart());

program
  .command('referee')
  .description('answer JSON requests about positions, one a line, from standard input')
  .action(async () => (await import('./referee.ts')).runReferee());

program
  .command('render')
  .description('write the picture of a referee request or an exported match')
  .argument('[request]', 'a JSON file; standard input if left out')
  .option('-o, --output <file>', 'the picture to write', 'board.png')
  .action(async (request, options) => (await import('./render.ts')).runRender(request, options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exit(error.exitCode);
}
