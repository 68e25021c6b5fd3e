import { playRequest } from '../../engine/request.ts';
import { actorOf } from '../../engine/turn.ts';
import type { Db } from '../../platform/store/schema.ts';
import { Unreadable } from '../../platform/store/stored-json.ts';
import { holderOf, isOpen, isStarted, type Match, personIn } from '../match.ts';
import { deleteActionsFrom, readLog } from '../queries/matches.ts';
import type { Refusal } from '../refusal.ts';
import { FIRST_POSITION } from '../storage/columns.ts';
import { bankOf, runningTime, withClockUse } from '../timers/clock.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';
import { withPlan } from './plans.ts';
import { undoableOf } from './undoable.ts';

export interface UndoRequest {
  readonly userId: string;
  /** The version of the board on which they tapped. */
  readonly version: number;
  /** They have agreed that a co-op match will stay off the leaderboard. */
  readonly acceptsCost: boolean;
}

/** A co-op match in which a player has seen what was coming stays off the team leaderboard. */
export const undoCostsLeaderboard = (match: Match, userId: string): boolean =>
  match.options.mode === 'coop' &&
  !match.game?.peeked &&
  !!personIn(match, userId) &&
  undoableOf(match)?.peeks === true;

/** Takes back a person's last move, and what the bot played after it. The version still rises, so that older buttons are refused. */
export async function undo(
  match: Match,
  { userId, version, acceptsCost }: UndoRequest,
  context: ChangeContext,
  db: Db,
): Promise<Match | Refusal> {
  if (!isOpen(match)) return 'match-over';
  const undoable = undoableOf(match);
  if (!undoable || !isStarted(match)) return 'too-late-to-undo';
  const { action, later, peeks } = undoable;
  if (version < action.version || version > match.version) return 'too-late-to-undo';
  const person = holderOf(match, action.seat);
  if (person?.userId !== userId || person.presence !== 'here') return 'not-your-move';
  const { game } = match;
  // The increment goes, and they pay for the time that the next player has spent on a position that is no more.
  const charged = withClockUse(match, person, { spentMs: runningTime(match, context), moves: -1 });
  if (match.options.clock && bankOf(charged, personIn(charged, userId) ?? person) <= 0)
    return 'too-late-to-undo';
  if (!acceptsCost && undoCostsLeaderboard(match, userId)) return 'undo-leaves-leaderboard';

  const count = later.length + 1;
  const plies = game.plies - count;
  const { firstPosition, actions } = await readLog(db, match.id);
  const position = FIRST_POSITION.tryRead(match.id, firstPosition ?? '');
  if (position instanceof Unreadable) return 'too-late-to-undo';
  const replayed = playRequest({
    position,
    actions: actions.slice(0, plies).map((row) => row.action),
  });
  // If a rules fix has made the log unplayable, the move cannot be undone, but the match goes on.
  if (!replayed.ok) return 'too-late-to-undo';
  await deleteActionsFrom(db, match.id, plies);

  // The same rolls come again, so that an undo is no way to roll anew.
  const rolls = later.flatMap(({ events: [first] }) => (first?.type === 'rolled' ? first.value : []));
  const interrupted = { seat: actorOf(game.position), turnBegan: game.turnBegan, at: context.now };
  const undone = { seat: action.seat, plies, version: match.version + 1, interrupted };
  const before = {
    ...withPlan(game, action.seat, []),
    ...(peeks && { peeked: true as const, nextRolls: [...rolls, ...(game.nextRolls ?? [])] }),
    position: replayed.value.last,
    plies,
    recent: game.recent.slice(0, -count),
    undone,
    wizardPicked: action.action.startsWith('W:'),
    turnBegan: -1,
  };
  return withTimer({ ...charged, timer: null, version: undone.version, game: before }, context);
}
