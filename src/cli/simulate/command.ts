import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { MODES } from '../../engine/position.ts';
import { LENGTHS, STANDARD_RULES } from '../../engine/setup.ts';
import { integerBetween } from '../integer-between.ts';

export const simulateCommand = (): Command =>
  new Command('simulate')
    .description('play many games between computer players or your own programs, and report who wins')
    .argument(
      '[players...]',
      'one for each seat, or one for all: easy, normal, hard, master, random or "run:COMMAND"',
      ['normal'],
    )
    .option(
      '-n, --games <count>',
      'how many games (default: 100, or 1000 in a comparison)',
      integerBetween(1, 1_000_000),
    )
    .option(
      '--seed <integer>',
      'repeats a run (default: random)',
      integerBetween(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    )
    .option('--no-rotate', 'keep each player in its seat')
    .addOption(
      new Option('--mode <mode>', 'free-for-all or co-op (default: ffa, or both in a comparison)').choices(
        MODES,
      ),
    )
    .addOption(new Option('--seats <seats>', 'seats, when one player takes them all').choices(['2', '4']))
    .addOption(
      new Option('--length <length>', "the dungeon's length").choices(LENGTHS).default(STANDARD_RULES.length),
    )
    .option('--die <die>', "gentle, wild, or six faces such as 0,1,1,2,2,3 (default: the set's)")
    .option('--strips <set>', "all, patterned, or a set's file", STANDARD_RULES.strips)
    .option('--compare <set>', 'play the same games with this set too, and say what differs beyond chance')
    .option('--chart <file>', 'write a chart as a .png (default in a comparison: comparison.png)')
    .option('--no-chart', 'write no chart')
    .option('--goal <coins>', "the coins that win a free-for-all (default: the set's)", integerBetween(1, 3))
    .option('--no-recycle', 'never return a strip to the pile')
    .option('--threads <count>', 'games played at once', integerBetween(1, 256), availableParallelism())
    .option('--timeout <seconds>', 'for each answer of a program', integerBetween(1, 86_400), 10)
    .option('--json', 'report as JSON')
    .action(async (players, options) => (await import('./run.ts')).runSimulate(players, options));
