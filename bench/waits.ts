// How often a table waits for a person, and how much of a lone player's time goes on watching computers.
// It plays the real match logic on a made-up clock, with the normal computer standing in for careful people.

import { progressOf } from '../src/computers/lookahead/greedy.ts';
import { pickBest } from '../src/computers/lookahead/pick-best.ts';
import { chooseNormal } from '../src/computers/normal.ts';
import { viewOf } from '../src/computers/view.ts';
import { dangerOfMove } from '../src/engine/danger.ts';
import { playLegal } from '../src/engine/play.ts';
import { seededRandom } from '../src/engine/random.ts';
import { actionsOfPawn } from '../src/engine/turn.ts';
import { awaitedPerson, isOpen } from '../src/matches/match.ts';
import { DEFAULT_OPTIONS, withFormat } from '../src/matches/options.ts';
import { botActionFor, playBotAction } from '../src/matches/play/bot-actions.ts';
import { join, newLobby, start } from '../src/matches/play/lobby.ts';
import { preview } from '../src/matches/play/plan-choice.ts';
import {
  cancelPlan,
  checksumOf,
  partFor,
  partsOf,
  planMove,
  plannerOf,
} from '../src/matches/play/planning.ts';
import { droppedPlanOf } from '../src/matches/play/plans.ts';
import { leavePushes } from '../src/matches/play/preferences.ts';
import { takeTurn } from '../src/matches/play/turns.ts';
import { isRefusal } from '../src/matches/refusal.ts';
import { SECOND } from '../src/platform/clock.ts';
import { percentile, verdict } from './support.ts';

const GAMES = 300;
const DECISION = 6 * SECOND;
/** The least that a picture takes to reach the channel. The bot plays on only after that. */
const PICTURE = 300;

function accepted(outcome) {
  if (isRefusal(outcome)) throw new Error(`Refused: ${outcome}`);
  return outcome;
}

function withChoice(match, userId, { position }, action, context) {
  const tap = { intent: 'add', action, checksum: checksumOf(position, action) };
  return accepted(planMove(match, userId, tap, context));
}

/** The best other move of the same figure that is not marked as unsafe, if there is one. */
function secondChoice({ position, pawn }, first, random) {
  const others = actionsOfPawn(position, pawn).filter(
    ({ direction }) => direction !== first.direction && !dangerOfMove(position, pawn, direction),
  );
  const progress = (action) => progressOf(playLegal(position, action).position, pawn);
  return others.length > 0 ? pickBest(others, progress, random) : null;
}

/**
 * `horizon` is 0 to plan only within the round, and 1 to plan for the next round too. With `watches`, a player who
 * sees on their own board that a plan would fail makes a new one.
 */
function withPlanOf(match, userId, { horizon, hasSecond, watches }, context) {
  const before = plannerOf(match, userId);
  if (isRefusal(before) || before.isToMove) return match;
  if (before.turn.round > match.game.position.round + horizon) return match;
  const fails = partsOf(before).some(({ holding }) => holding.length === 0);
  if (before.plan.length > 0 && !(watches && fails)) return match;

  let planned = before.plan.length > 0 ? accepted(cancelPlan(match, userId, context)) : match;
  for (let position = before.turn; position; ) {
    const action = chooseNormal(viewOf(position), context.random);
    const part = partFor(plannerOf(planned, userId), action.pawn);
    planned = withChoice(planned, userId, part, action, context);
    const second = hasSecond && secondChoice(part, action, context.random);
    if (second) planned = withChoice(planned, userId, part, second, context);
    position = preview(position, action).rest;
  }
  return planned;
}

async function playOne(
  seed,
  { people, format, mode = 'ffa', speed = 'normal', leavesPushes = false, ...habits },
) {
  const context = { now: 0, random: seededRandom(seed), computerDelayMs: 1200 };
  const choose = ({ game }) => chooseNormal(viewOf(game.position), context.random);
  const [host, ...guests] = Array.from({ length: people }, (_, i) => ({ userId: String(i), name: '' }));
  const options = withFormat({ ...DEFAULT_OPTIONS, mode, speed }, format);
  let match = newLobby({ serverId: '' }, host, options, context);
  for (const guest of guests) match = accepted(join(match, guest, null, context));
  match = accepted(start(match, host.userId, false, context));
  for (const { userId } of match.people) match = accepted(leavePushes(match, userId, leavesPushes, context));

  const counts = { waits: 0, held: 0, dropped: 0, deciding: 0, watching: 0 };
  let lastAwaited = null;
  while (isOpen(match)) {
    const { userId } = awaitedPerson(match) ?? {};
    if (userId === undefined) {
      const choice = await botActionFor(match, {
        move: async (now) => ({ action: choose(now), isWeakened: false }),
      });
      const pause = match.timer.at - match.timer.since;
      counts.held += Number(choice.cause === 'plan');
      counts.watching += speed === 'instant' && pause === 0 ? 0 : Math.max(pause, PICTURE);
      match = accepted(playBotAction(match, choice, context));
      lastAwaited = null;
      continue;
    }
    // Decisions of one person in a row are one wait. The others plan during it.
    counts.waits += Number(userId !== lastAwaited);
    counts.dropped += Number(droppedPlanOf(match) !== null);
    counts.deciding += DECISION;
    counts.watching += PICTURE;
    lastAwaited = userId;
    for (const other of habits.horizon === undefined ? [] : match.people)
      match = withPlanOf(match, other.userId, habits, context);
    match = accepted(takeTurn(match, userId, match.version, choose(match), context));
  }
  return counts;
}

async function measure(setup) {
  const games = [];
  for (let seed = 1; seed <= GAMES; seed++) games.push(await playOne(seed, setup));
  const total = (name) => games.reduce((sum, game) => sum + game[name], 0);
  const median = (valueIn) => percentile(games.map(valueIn), 0.5);
  return {
    waits: median(({ waits }) => waits),
    minutes: median(({ deciding, watching }) => (deciding + watching) / 60_000),
    held: total('held') / (total('held') + total('dropped')),
    watching: total('watching') / (total('watching') + total('deciding')),
  };
}

const percent = (share) => `${Math.round(share * 100)}%`;

async function table(name, setup) {
  const { waits, held, minutes } = await measure({ people: 4, ...setup });
  const plans = Number.isNaN(held) ? '' : `, ${percent(held)} of planned moves held`;
  console.log(`${name}: ${waits} waits, ${minutes.toFixed(1)} minutes${plans}`);
  return waits;
}

async function alone(setup) {
  const { watching, minutes } = await measure({ people: 1, ...setup });
  console.log(
    `alone, ${Object.values(setup).join(', ')}: ${percent(watching)} waiting, ${minutes.toFixed(1)} minutes`,
  );
  return watching;
}

console.log(`Medians of ${GAMES} games`);
await table('classic', { format: 'classic' });
await table('sprint', { format: 'sprint' });
const planning = [];
for (const [horizon, name] of ['plans as the round begins', 'plans right after each move'].entries()) {
  const setup = { format: 'sprint', horizon, hasSecond: true };
  await table(`sprint, ${name}, one choice`, { ...setup, hasSecond: false });
  planning.push([
    await table(`sprint, ${name}, two choices`, setup),
    await table(`sprint, ${name}, two choices, pushes left to the computer`, {
      ...setup,
      leavesPushes: true,
    }),
  ]);
  await table(`sprint, ${name}, two choices, plans again when both fail`, { ...setup, watches: true });
}
await alone({ format: 'classic', speed: 'normal' });
const quick = [
  await alone({ format: 'classic', speed: 'quick' }),
  await alone({ format: 'sprint', speed: 'quick' }),
  await alone({ format: 'classic', mode: 'coop', speed: 'quick' }),
];
await alone({ format: 'sprint', speed: 'instant' });

verdict(
  'with plans, a sprint waits at most 32 times',
  planning.every(([waits]) => waits <= 32),
);
verdict(
  'and at most 25 with pushes left to the computer',
  planning.every(([, waits]) => waits <= 25),
);
verdict(
  'alone on quick, under 20% of the time is waiting',
  quick.every((share) => share < 0.2),
);
