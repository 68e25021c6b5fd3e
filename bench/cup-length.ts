// How long a sprint cup takes. The real bot runs it through the stand-in on a made-up clock, and its people play like the normal computer.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { isOpenCup } from '../src/community/cups/cup.ts';
import { awaitedPerson } from '../src/matches/match.ts';
import { MINUTE, SECOND } from '../src/platform/clock.ts';
import { createWorld } from '../test/support/create-world.ts';
import { CupHall } from '../test/support/cup-hall.ts';
import { percentile, verdict } from './support.ts';

const DECISION = 6 * SECOND;
const TICK = SECOND / 2;

const { values } = parseArgs({
  options: { people: { type: 'string', default: '16' }, cups: { type: 'string', default: '9' } },
});

async function minutesOf(seed, database) {
  const world = await createWorld({ seed, database, computerDelayMs: 1200 });
  const { clock } = world;
  await world.start();
  const cups = new CupHall(world, { people: Number(values.people) });
  await cups.open();
  await cups.join();
  await cups.tap(cups.moderator, cups.message, 'cup-start');
  const began = clock.now();
  while (isOpenCup(await cups.cup())) {
    for (const table of await cups.tables()) {
      const match = await table.stored();
      if (awaitedPerson(match) && clock.now() >= match.timer.since + DECISION) await table.decide();
    }
    await world.idle();
    clock.advance(TICK);
    await world.idle();
  }
  const { status, endedAt } = await cups.cup();
  await world.stop();
  await world.standIn.close();
  if (status !== 'finished' || world.errors.length > 0) throw new Error(`Cup ${seed} went wrong`);
  return (endedAt - began) / MINUTE;
}

const folder = mkdtempSync(join(tmpdir(), 'booty-hunter-'));
const minutes = [];
try {
  for (let seed = 1; seed <= Number(values.cups); seed++)
    minutes.push(await minutesOf(seed, join(folder, `${seed}.db`)));
} finally {
  rmSync(folder, { recursive: true });
}
const at = (share) => percentile(minutes, share).toFixed(1);
console.log(
  `${minutes.length} cups of ${values.people}, at 6 s a decision and with no plans: median ${at(0.5)} minutes, ${at(0.01)} to ${at(1)}`,
);
verdict('each takes 40 minutes or less', Math.max(...minutes) <= 40);
