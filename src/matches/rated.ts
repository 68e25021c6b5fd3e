import { type Match, NO_SERVER } from './match.ts';

/** A match that is called off by the end of this round is not rated. */
export const GRACE_ROUNDS = 3;

/** Whether the match counts for ratings or, while it is open, will if it is played out. */
export function isRated({ options, people, kind, status, game, basis, serverId }: Match): boolean {
  if (serverId === NO_SERVER || game?.unratedIn !== undefined) return false;
  if (options.mode !== 'ffa' || kind !== 'table' || people.length < 2 || options.set) return false;
  return status !== 'closed' || (!basis?.isVoid && (game?.position.round ?? 0) > GRACE_ROUNDS);
}
