import { type Pawn, type Position, WIZARD } from '../../../engine/position.ts';
import { threatAt } from '../../../engine/resolve/frogs.ts';
import { isRoute, planMove } from '../../../engine/route.ts';
import { actionsOfPawn, moversOf } from '../../../engine/turn.ts';
import { awaitedPerson, practiceOf, type StartedMatch } from '../../../matches/match.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { sinceLastTurn } from '../../messages/game/narration.ts';

/** The figure that the board awaits a move of from a newcomer: null for a push, and undefined if it awaits no newcomer. */
function newcomersMover(match: StartedMatch): Pawn | null | undefined {
  const person = awaitedPerson(match);
  return person && !person.isVeteran ? pickedMover(match.game) : undefined;
}

/** What a newcomer has to be told at this very decision, since no later one would do. */
export function pressingTipOf(match: StartedMatch) {
  const mover = newcomersMover(match);
  if (mover === undefined) return null;
  const { position } = match.game;
  if (mover === WIZARD) {
    if (moversOf(position).length > 1) return 'switch-back';
    return position.hindmost === null ? null : 'wizard';
  }
  const events = sinceLastTurn(match.game).flatMap((logged) => logged.events);
  if (events.some(({ type }) => type === 'alarm')) return mover === null ? 'push' : 'alarm';
  if (mover === null || position.round > 1 || position.rules.seats !== 2) return null;
  if (mover >= position.rules.seats) return 'other-pawn';
  // Elsewhere the first board needs this line for the goal.
  return practiceOf(match) ? 'two-pawns' : null;
}

const hasRedArrow = (position: Position, pawn: Pawn) =>
  actionsOfPawn(position, pawn).some((action) => {
    const route = action.type === 'move' && planMove(position, pawn, action.direction);
    return route && isRoute(route) && threatAt(position, route.to, pawn) !== null;
  });

/** What is on a newcomer's pad that may need a word. Round 1 keeps its line for the goal. */
export function padTipOf(match: StartedMatch) {
  const mover = newcomersMover(match);
  const { position } = match.game;
  if (mover === undefined || position.round === 1) return null;
  if (mover === null) return 'push';
  if (moversOf(position).length > 1) return 'switch';
  if (hasRedArrow(position, mover)) return 'red-arrow';
  return position.carrying[mover] ? 'carry' : null;
}

/** Whether somebody who may not know of plans could be making one. */
export const isNewcomerWaiting = (match: StartedMatch): boolean =>
  !match.isUntimed &&
  match.people.some(
    (person) => person.presence === 'here' && !person.isVeteran && person !== awaitedPerson(match),
  );
