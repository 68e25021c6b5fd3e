import { holderOf, type LoggedAction, type Match, rankedOf } from '../match.ts';

/** An action that its player may take back, with those that the bot has played since. */
export interface Undoable {
  readonly action: LoggedAction;
  readonly later: readonly LoggedAction[];
  /** A roll or a drawn strip has been seen since. */
  readonly peeks: boolean;
}

/** Against quick computers, somebody who plays alone may undo past a roll, since it costs nobody else anything. */
export const mayPeek = ({ people, options }: Match): boolean =>
  people.length === 1 && options.speed !== 'normal';

const isRollOrPush = ({ events: [first] }: LoggedAction) =>
  first?.type === 'rolled' || first?.type === 'pushed';

/**
 * A person's last action, until another person acts or something is rolled or drawn. At normal speed a computer's move
 * ends it too. A move that replaces an undone one cannot be undone, or a player could restart their timer for ever.
 */
export function undoableOf(match: Match): Undoable | null {
  const { game, status, version, options } = match;
  if (match.isUntimed || rankedOf(match)) return null;
  if (!game || status !== 'playing' || game.recent.at(-1)?.version !== version) return null;
  const index = game.recent.findLastIndex(({ cause }) => cause === 'person');
  const action = game.recent[index];
  const later = game.recent.slice(index + 1);
  if (!action || game.undone?.plies === game.plies - later.length - 1) return null;
  if (options.speed === 'normal' && later.length > 0) return null;

  const isByBot = ({ cause, seat }: LoggedAction) =>
    cause === 'computer' ||
    cause === 'delegated' ||
    (cause === 'forced' && (seat === action.seat || match.people.length === 1 || !holderOf(match, seat)));
  const peeks = game.position.pushes > 0 || later.some(isRollOrPush);
  return later.every(isByBot) && (!peeks || mayPeek(match)) ? { action, later, peeks } : null;
}
