import { makeAction, parseAction } from '../../src/engine/action.ts';
import { isComplete, lineOf } from '../../src/engine/line.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { until } from '../support/waiting.ts';

/** The rest of the round, beginning with `first` and then taking the first legal action each time. */
export function wholeLine(position, first = []) {
  const actions = first.map(parseAction);
  for (let line = lineOf(position, actions); !isComplete(line); line = lineOf(position, actions))
    actions.push(legalActions(line.end)[0]);
  return actions.map(makeAction);
}

/** Posts, backs and votes in a table's run, as its buttons do. */
export function votersOf(world, table) {
  let isUnheard = false;
  async function cast(user, vote) {
    isUnheard = true;
    const { id, version } = await table.stored();
    const voter = { userId: user.id, name: user.name };
    return world.services.votes.cast(id, table.channel.id, { voter, version, ...vote });
  }
  /** Lets the run's one timer fall due, and gives the match that follows. */
  async function tick() {
    if (isUnheard) await world.restart();
    isUnheard = false;
    await world.idle();
    const { timer, version } = await table.stored();
    world.clock.advance(Math.max(0, timer.at - world.clock.now()));
    await until(async () => (await table.stored()).version > version);
    await world.idle();
    return table.stored();
  }
  async function playOut() {
    let match = await tick();
    while (match.timer?.kind === 'act') match = await tick();
    return match;
  }
  return {
    post: (user, line, more = {}) => cast(user, { actions: line.map(parseAction), text: null, ...more }),
    back: (user, proposal) => cast(user, { proposal }),
    arrow: (user, action) => cast(user, { action: parseAction(action) }),
    change(decide) {
      isUnheard = true;
      return world.services.matches.change(table.matchId, null, decide);
    },
    tick,
    playOut,
  };
}
