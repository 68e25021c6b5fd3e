import { makeAction } from '../../src/engine/action.ts';
import { isComplete, lineOf } from '../../src/engine/line.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { buttonsOf } from '../support/table.ts';
import { startRun } from './voting.ts';

export const backButtonsOn = (message) =>
  buttonsOf(message).filter(({ custom_id }) => custom_id.startsWith('run-back:'));

/** The rest of the round. The binary digits of `variant` choose between each move's first two choices. */
function roundFrom(position, variant) {
  const actions = [];
  for (let line = lineOf(position, []); !isComplete(line); line = lineOf(position, actions)) {
    const pawn = legalActions(line.end)[0].pawn;
    const choices = legalActions(line.end).filter((action) => action.pawn === pawn);
    actions.push(choices[((variant >> actions.length) & 1) % choices.length]);
  }
  return actions;
}

/** A run in which plans are posted without going through the private board. */
export async function startPlanning(options = {}, worldOptions = {}) {
  const run = await startRun({ vote: 3600, ...options }, 'fox', worldOptions);
  const { world, table } = run;

  /** Gives the plan's actions, as the referee writes them. */
  async function post(user, variant = 0, text = null) {
    const { id, version, game } = await table.stored();
    const actions = roundFrom(game.position, variant);
    const voter = { userId: user.id, name: user.name };
    await world.services.votes.cast(id, table.channel.id, { voter, version, actions, text });
    await world.catchUp();
    await table.settled();
    await world.idle();
    return actions.map(makeAction);
  }

  async function pass(ms) {
    await world.idle();
    world.clock.advance(ms);
    await world.idle();
  }
  const passTimer = async () => pass((await table.stored()).timer.at - world.clock.now());
  const plans = () => table.messages().find((message) => backButtonsOn(message).length > 0);
  const backIdOf = (number) => `run-back:${table.matchId}:${number}`;
  return { ...run, post, pass, passTimer, plans, backIdOf };
}
