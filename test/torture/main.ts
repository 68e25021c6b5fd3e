import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import { countLeftovers, runChecks } from './checks.ts';
import { torture } from './torture.ts';

const PROBLEMS_SHOWN = 10;

const whole = (least, most) => (text) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
};

const options = new Command('npm run torture --')
  .description(
    'Play matches, cups, community runs and ranked games through the stand-in while killing the bot, then check that nothing was lost.',
  )
  .option('--matches <count>', 'matches open at once', whole(1, 1000), 50)
  .option('--ranked-players <count>', 'people who play ranked games', whole(5, 1000), 20)
  .option('--runs <count>', 'community runs open at once', whole(1, 100), 6)
  .addOption(new Option('--only-ranked', 'play nothing but ranked games').conflicts('onlyRuns'))
  .option('--only-runs', 'play nothing but community runs')
  .option('--minutes <count>', 'start no more processes to kill after this long', whole(1, 10_000))
  // Discord, and so the stand-in, resets a token after 1,000 logins in a day.
  .option('--kills <count>', 'how often the bot is killed', whole(1, 990), 200)
  .option(
    '--seed <number>',
    'for the players and the moments of the kills',
    whole(0, 2 ** 31),
    randomInt(1e6),
  )
  .option(
    '--database <path or url>',
    'an SQLite file or postgres:// URL for this run alone, kept afterwards; a URL gets two processes (default: a temporary file)',
  )
  .parse()
  .opts();

console.log(
  `${options.onlyRanked || options.onlyRuns ? 0 : options.matches} matches and ${options.onlyRanked ? 0 : options.runs} runs at once, ${options.onlyRuns ? 0 : options.rankedPlayers} ranked players, ${options.kills} kills, seed ${options.seed}`,
);
const startedAt = Date.now();
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
const { snapshot, killCounts, recoveryMs } = await torture({
  ...options,
  onKill: (number) => number % 20 === 0 && console.log(`${number} kills, ${seconds(Date.now() - startedAt)}`),
});

const { matches, cups, threadIds, decisions, ranked } = snapshot;
const games = (holds) => ranked.games.filter(holds).length;
const endedBy = (...endings) => games(({ ending }) => endings.includes(ending));
const shardOf = (person) => ranked.players.find(({ userId }) => userId === person.userId).shard;
const actions = matches.flatMap(({ log }) => log);
const inRuns = (field) => snapshot.runs.channels.flatMap((channel) => channel[field]);
const counted = (wanted) =>
  inRuns('casts').filter(({ kind, isAcknowledged }) => kind === wanted && isAcknowledged).length;
const left = countLeftovers(snapshot);
console.log(`
Kills: ${killCounts.moveInFlight} with a move in flight, ${killCounts.otherPlay} at other moments of play, \
${killCounts.startUp} during start-up, ${killCounts.database} while the database was being opened or migrated
Kills aimed at ranked play: ${killCounts.queueing} at queueing, ${killCounts.pairing} at pairing, \
${killCounts.seating} at the first board, ${killCounts.leaving} at leaving the queue, \
${killCounts.resigning} at resigning, ${killCounts.ending} at a result
Kills aimed at runs: ${killCounts.voting} at a vote, ${killCounts.counting} at its acknowledgement, \
${killCounts.playing} just after it, ${killCounts.posting} at a new message, ${killCounts.calling} at a call
Matches: ${matches.length}, of which ${matches.filter(({ status }) => status === 'finished').length} finished, \
in ${new Set(matches.map(({ lineUp }) => lineUp)).size} combinations of mode, pace and people
Cups: ${cups.length}, of which ${cups.filter(({ status }) => status === 'finished').length} finished, with ${threadIds.length} threads
Ranked games: ${ranked.games.length}, of which ${endedBy('coins', 'time')} were played out, \
${endedBy('resigned')} resigned and ${endedBy('void')} void; ${games(({ people }) => people.length === 1)} against a computer, \
${games(({ rematchOf }) => rematchOf)} rematches, ${games(({ people }) => new Set(people.map(shardOf)).size > 1)} across processes, \
${games(({ log }) => log.some(({ cause }) => cause === 'plan'))} with planned moves
Runs: ${inRuns('runs').length}, with ${
  inRuns('runs')
    .flatMap(({ log }) => log)
    .filter(({ cause }) => cause === 'vote').length
} moves by vote, \
${
  inRuns('runs')
    .flatMap(({ proposals }) => proposals)
    .filter(({ played_with }) => played_with).length
} plans played and ${inRuns('followerCalls').length} calls to followers; \
${counted('arrow')} arrows, ${counted('post')} plans and ${counted('back')} backings were acknowledged
Actions: ${actions.length} logged, ${actions.filter(({ cause }) => cause === 'person').length} by people, \
${decisions.filter(({ accepted }) => accepted).length} seen accepted, \
${actions.filter(({ cause }) => cause === 'timeout').length} timed out
Left over: ${left.boards} boards, ${left.pings} pings
Time: ${seconds(Date.now() - startedAt)}, with ${seconds(recoveryMs)} of waiting after the last start
`);

for (const { name, problems } of runChecks(snapshot)) {
  console.log(problems.length === 0 ? `ok      ${name}` : `FAILED  ${name} (${problems.length})`);
  for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(`        ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
}
