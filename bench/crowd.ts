// How often a simulated crowd waits and wins, with plans and by single votes: npm run bench -- crowd [games] [seed] [part]
import { pick, seededRandom, shuffled } from '../src/engine/random.ts';
import { resultOf } from '../src/engine/result.ts';
import { newGame } from '../src/engine/setup.ts';
import { phaseOf } from '../src/engine/turn.ts';
import { generateHeist } from '../src/matches/heists/generate.ts';
import { seedOfPeriod } from '../src/matches/heists/seed.ts';
import { isOpen } from '../src/matches/match.ts';
import { findProposal } from '../src/matches/runs/proposals.ts';
import { SECOND } from '../src/platform/clock.ts';
import { measurePace } from './crowd-pace.ts';
import { arrowOf, chanceOf, countedArrowOf, crowdOf, planToBack, triedOut } from './crowd-people.ts';
import { withRuns } from './crowd-runs.ts';
import { estimate } from './estimate.ts';
import { percentile, verdict } from './support.ts';

const [GAMES = 40, FIRST_SEED = 10_000, ONLY_PART] = process.argv.slice(2).map(Number);
/** A heist is short, so it is played this many times as often. */
const HEIST_FACTOR = 6;
const HEISTS = 12;
const PRESENT = 0.75;
/** Nobody knows which of these real people are like, and it decides what plans are worth. */
const CROWDS = {
  'errors half shared': { shared: 0.5 },
  'errors independent': {},
  'errors independent, all post alike': { posting: 0.5 },
};

const doesInRound = (what, { voter }, { round }, share) => chanceOf(what, voter.userId, round) < share;

function voteSingly(run, voters, choose = arrowOf) {
  const { position } = run.match.game;
  return Promise.all(voters.map((person) => run.cast(person, { action: choose(person, position) })));
}

/** They come one by one, and then each looks once more at what has been posted, unless the ballot has closed. */
async function voteWithPlans(run, voters, backing, random) {
  const { version, game } = run.match;
  const { position } = game;
  async function cast(person, vote) {
    const { posted } = await run.cast(person, vote);
    backing.set(person, posted?.number ?? vote.proposal);
  }
  for (const person of voters) {
    if (run.match.version !== version) return;
    // Whoever's plan still stands has voted already.
    if (findProposal(run.match.run, backing.get(person))) continue;
    const own = doesInRound('posting', person, position, person.posting)
      ? triedOut(person, position, random)
      : null;
    const plan = planToBack(person, run.match, own);
    if (plan) await cast(person, { proposal: plan.number });
    else if (own) await cast(person, { actions: own, text: null });
    // A post is refused once they have used up those of the round.
    if (!plan && !(own && backing.get(person))) await cast(person, { action: arrowOf(person, position) });
  }
  for (const person of voters) {
    const plan = run.match.version === version && planToBack(person, run.match);
    if (plan && plan.number !== backing.get(person)) await cast(person, { proposal: plan.number });
  }
}

async function playOne(open, { seed, start }, traits, voteOnMove) {
  const random = seededRandom(seed);
  const crowd = crowdOf(seed, traits);
  const run = await open(start, { voteMs: 30 * SECOND, roleId: null });
  const backing = new Map();
  while (isOpen(run.match)) {
    const { version, timer, game } = run.match;
    if (timer.kind !== 'act') {
      const present = crowd.filter((person) => doesInRound('present', person, game.position, PRESENT));
      const voters = shuffled(present.length > 0 ? present : crowd, random);
      const isMove = phaseOf(game.position) === 'move';
      await (isMove ? voteOnMove(run, voters, backing, random) : voteSingly(run, voters));
    }
    if (run.match.version === version) await run.tick();
  }
  const { run: voting, game } = run.match;
  return { waits: voting.ballot - 1, wins: Number(resultOf(game.position).reason === 'coins') };
}

async function compare(name, deals, traits, mostWaits) {
  const [single, plans] = [[], []];
  await withRuns(async (open) => {
    for (const deal of deals) {
      single.push(await playOne(open, deal, traits, (run, voters) => voteSingly(run, voters)));
      plans.push(await playOne(open, deal, traits, voteWithPlans));
    }
  });
  for (const [arm, games] of Object.entries({ 'single votes': single, plans })) {
    const waits = games.map((game) => game.waits);
    const within = waits.filter((count) => count <= mostWaits).length;
    console.log(
      `${name}, ${arm}: ${estimate(waits).text} waits (median ${percentile(waits, 0.5)}, most ${Math.max(...waits)}, ` +
        `${within} of ${games.length} within ${mostWaits}), ${estimate(games.map(({ wins }) => 100 * wins)).text}% won`,
    );
  }
  const gain = estimate(plans.map(({ wins }, i) => 100 * (wins - single[i].wins)));
  console.log(`${name}: plans win ${gain.text} points more`);
  verdict(
    `with plans, ${name} needs at most ${mostWaits} waits on average`,
    estimate(plans.map(({ waits }) => waits)).mean <= mostWaits,
  );
  verdict(`the crowd wins ${name} more often with plans`, gain.low > 0);
}

const dealsOf = (count, startOf) =>
  Array.from({ length: count }, (_, i) => ({ seed: FIRST_SEED + i, start: startOf(FIRST_SEED + i) }));

function classic(seed) {
  const random = seededRandom(seed);
  const position = newGame({ mode: 'coop' }, random);
  return { position, rolls: Array.from({ length: 100 }, () => pick(position.rules.die, random)) };
}

const heists = Array.from({ length: HEISTS }, (_, i) =>
  generateHeist({ seed: seedOfPeriod('crowd', FIRST_SEED + i), stage: null }),
);
const heistDeals = dealsOf(HEIST_FACTOR * GAMES, (seed) => heists[seed % heists.length]);

/** Tells how much of the plans' gain is owed to their facts alone. */
async function measureCountedArrows() {
  const wins = [];
  await withRuns(async (open) => {
    for (const deal of heistDeals) {
      const game = await playOne(open, deal, {}, (run, voters) => voteSingly(run, voters, countedArrowOf));
      wins.push(100 * game.wins);
    }
  });
  console.log(
    `\nIndependent errors, single votes with facts on every arrow: ${estimate(wins).text}% of heists won`,
  );
}

const parts = [
  () => measurePace(heists, FIRST_SEED),
  ...Object.entries(CROWDS).map(([crowd, traits]) => async () => {
    console.log(`\nA crowd with ${crowd}: means, with 95% intervals`);
    await compare('a heist', heistDeals, traits, 10);
    await compare('a classic run', dealsOf(GAMES, classic), traits, 50);
  }),
  measureCountedArrows,
];
for (const [number, part] of parts.entries()) if ((ONLY_PART ?? number) === number) await part();
