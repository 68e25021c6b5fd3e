import { playRequest } from '../../engine/request.ts';
import { actorOf } from '../../engine/turn.ts';
import { deleteActionsFrom, readLog } from '../../store/queries/matches.ts';
import type { Db } from '../../store/schema.ts';
import { holderOf, isOpen, isStarted, type Match, undoableAction } from '../match.ts';
import type { Refusal } from '../refusal.ts';
import { type ChangeContext, withTimer } from '../timers/timing.ts';

/** Takes back a person's last move. The version still rises, so that older buttons are refused. */
export async function undo(
  match: Match,
  userId: string,
  version: number,
  context: ChangeContext,
  db: Db,
): Promise<Match | Refusal> {
  if (!isOpen(match)) return 'match-over';
  const logged = undoableAction(match);
  if (!logged || !isStarted(match) || version !== match.version) return 'too-late-to-undo';
  const person = holderOf(match, logged.seat);
  if (person?.userId !== userId || person.presence !== 'here') return 'not-your-move';

  const { game } = match;
  const plies = game.plies - 1;
  const { firstPosition, actions } = await readLog(db, match.id);
  const replayed = playRequest({
    position: JSON.parse(firstPosition ?? 'null'),
    actions: actions.slice(0, plies).map(({ action }) => action),
  });
  // If a rules fix has made the log unplayable, the move cannot be undone, but the match goes on.
  if (!replayed.ok) return 'too-late-to-undo';
  await deleteActionsFrom(db, match.id, plies);

  const interrupted = { seat: actorOf(game.position), turnBegan: game.turnBegan, at: context.now };
  const undone = { seat: logged.seat, plies, version: version + 1, interrupted };
  const before = { position: replayed.value.last, plies, recent: game.recent.slice(0, -1), undone };
  const wizardPicked = logged.action.startsWith('W:');
  return withTimer(
    { ...match, version: undone.version, game: { ...game, ...before, wizardPicked, turnBegan: -1 } },
    context,
  );
}
