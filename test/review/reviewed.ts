import { chooseEasy } from '../../src/computers/easy.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { makePosition } from '../../src/engine/position-text.ts';
import { actorOf } from '../../src/engine/turn.ts';
import { costOf, reviewOf } from '../../src/practice/review/review.ts';
import { work } from '../../src/practice/review/worker.ts';
import { positionAt, replayRequest } from '../../src/records/replays/replay.ts';
import { playGame } from '../engine/games.ts';

/** The moments in the review of the first seat of a seeded game, in which the other seats play as normal does. */
export async function reviewedMoments(rules, seed, choose = chooseEasy) {
  const steps = playGame(rules, seed, (position, random) =>
    (actorOf(position) === 0 ? choose : chooseNormal)(viewOf(position), random),
  );
  const actions = steps.map(({ action }) => makeAction(action));
  const game = replayRequest({ position: makePosition(steps[0].before), actions }).value;
  const own = steps.flatMap(({ before }, ply) => (actorOf(before) === 0 ? ply : []));
  const { mistakes, best } = await reviewOf({ game, actions, own, strips: 'all' }, async (task) =>
    work(task),
  );
  return [...mistakes, ...(best ? [best] : [])].map((moment) => {
    const { played, other, ply, why } = moment;
    const [better, worse] = costOf(moment) > 0 ? [other, played] : [played, other];
    return { position: positionAt(game, ply), better: better.action, worse: worse.action, why, moment };
  });
}
