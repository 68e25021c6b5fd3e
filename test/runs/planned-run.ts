import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { isComplete, lineOf } from '../../src/engine/line.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { HEIST_RULES } from '../../src/matches/heists/deal.ts';
import { isOpen } from '../../src/matches/match.ts';
import { DEFAULT_OPTIONS } from '../../src/matches/options.ts';
import { botActionFor, playBotAction } from '../../src/matches/play/bot-actions.ts';
import { countVotes } from '../../src/matches/runs/count-votes.ts';
import { closeBallot, newRun } from '../../src/matches/runs/run.ts';
import { readPositionColumn } from '../../src/matches/storage/columns.ts';
import heist from '../fixtures/weekly-heist.json' with { type: 'json' };

let runs = 0;

/**
 * Plays a heist in one transaction. The people take turns to post the normal level's plan, which all of them back.
 * Careless ones take the first legal action each time, and lose.
 */
export async function playPlannedRun(
  maker,
  people,
  { week = null, isCareless = false, channelId = `run-${++runs}` } = {},
) {
  const random = seededRandom(2);
  const choose = (position) =>
    isCareless ? legalActions(position)[0] : chooseNormal(viewOf(position), random);
  const voters = people.map(({ id, name }) => ({ userId: id, name }));
  const place = { serverId: maker.serverId, channelId };
  const options = { ...DEFAULT_OPTIONS, ...HEIST_RULES, format: 'heist' };
  let { match } = await maker.matches.open(place, null, (context) => {
    const choices = { voteMs: 30_000, roleId: null, heist: { id: 'vault', week }, hasOrganiser: true };
    const run = newRun(
      { place, starter: null, options, choices },
      context,
      readPositionColumn(heist.position),
    );
    return { ...run, game: { ...run.game, nextRolls: JSON.parse(heist.rolls) } };
  });

  async function step(now, context, db) {
    const { timer, run, game, version } = now;
    if (timer.kind === 'act') return playBotAction(now, await botActionFor(now, maker.computers), context);
    if (run.tally.length > 0) return closeBallot(now, context);
    const actions = [];
    for (let line = lineOf(game.position, []); !isComplete(line); line = lineOf(game.position, actions))
      actions.push(choose(line.end));
    const author = voters[(run.proposed ?? 0) % voters.length];
    const proposal = (run.proposed ?? 0) + 1;
    const casts = [
      { voter: author, version, actions, text: null },
      ...voters.map((voter) => ({ voter, proposal })),
    ];
    return (await countVotes(db, now, casts, context)).next;
  }

  await maker.store.write(async (db) => {
    while (isOpen(match)) {
      const changed = await maker.matches.changeIn(db, match.id, null, (now, context) =>
        step(now, { ...context, random }, db),
      );
      if (changed.refusal) throw new Error(changed.refusal);
      match = changed.match;
    }
  });
  return match;
}
