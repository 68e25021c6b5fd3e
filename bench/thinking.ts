// Click-to-picture time in one channel: alone, beside 50 matches of normal players, and beside 50 of hard players.
import { setTimeout as pause } from 'node:timers/promises';
import { pick, seededRandom } from '../src/engine/random.ts';
import { movesOn } from '../test/support/table.ts';
import { beginMatch, percentile, pictureTimer, verdict, withStandIn } from './support.ts';

const MATCHES = 50;
const MEASURED_MS = 15_000;
const PERSON_MS = 1000;
const PROBE_MS = 250;
/** How much longer the median click may take beside hard players than beside normal ones. */
const TOLERANCE = 1.5;

const random = seededRandom(1);

/** Starts a match in a new channel, for one person who clicks at random. */
async function startMatch(standIn, server, name, options, label) {
  const [user, channel] = [standIn.addUser({ name }), standIn.addChannel(server)];
  const board = () => standIn.messages(channel)[0];
  const timePicture = pictureTimer(standIn);
  await beginMatch(standIn, user, channel, options, label);
  return {
    board,
    /** How long the next picture took; null when it is not this person's turn. */
    async move() {
      const before = board();
      if (movesOn(before).length === 0) return null;
      return timePicture(user, channel, before, pick(movesOn(before), random).custom_id);
    },
  };
}

async function measure(standIn, bot, computers) {
  const server = standIn.addGuild();
  const probe = await startMatch(standIn, server, 'Fox', { mode: 'coop', length: 'long' }, 'Play every seat');
  const tables = [];
  let playing = true;
  let humanMoves = 0;
  async function keepPlaying(table) {
    for (; playing; await pause(PERSON_MS)) if ((await table.move()) !== null) humanMoves++;
  }
  const people = [];
  while (computers && tables.length < MATCHES) {
    tables.push(await startMatch(standIn, server, `Moth ${tables.length}`, { computers }, 'Start'));
    people.push(keepPlaying(tables.at(-1)));
  }

  const computerMoves = () => tables.reduce((sum, { board }) => sum + board().edits, 0) - humanMoves;
  const [movesBefore, linesBefore] = [computerMoves(), bot.lines.length];
  const times = [];
  for (const end = performance.now() + MEASURED_MS; performance.now() < end; await pause(PROBE_MS)) {
    const ms = await probe.move();
    if (ms !== null) times.push(ms);
  }
  const moves = computerMoves() - movesBefore;
  const logged = (words) => bot.lines.slice(linesBefore).filter((line) => line.includes(words));
  const efforts = logged('thinks less').map((line) => JSON.parse(line).effort);
  const late = logged('took too long').length;
  playing = false;
  await Promise.all(people);

  const [median, high, worst] = [0.5, 0.95, 1].map((share) => Math.round(percentile(times, share)));
  console.log(computers ? `Beside ${MATCHES} matches of ${computers} players` : 'Alone');
  console.log(`  ${times.length} clicks: median ${median} ms, 95th percentile ${high} ms, worst ${worst} ms`);
  if (computers) console.log(`  ${((1000 * moves) / MEASURED_MS).toFixed(1)} computer moves shown a second`);
  if (efforts.length > 0) {
    console.log(
      `  ${efforts.length} searches cut, to a median effort of ${percentile(efforts, 0.5).toFixed(2)}; ${late} too late`,
    );
  }
  if (bot.errors.length > 0 || standIn.violations.length > 0)
    throw new Error('The bot logged an error or broke a rule of Discord');
  return median;
}

const withFreshBot = (computers) =>
  withStandIn(async ({ standIn, startBot }) =>
    measure(standIn, await startBot({ LOG_LEVEL: 'debug' }), computers),
  );

await withFreshBot(null);
const besideNormal = await withFreshBot('normal');
const besideHard = await withFreshBot('hard');
verdict('hard players slow no click more than normal ones do', besideHard <= TOLERANCE * besideNormal);
