import type { User } from '../../matches/match.ts';
import { memberName } from '../discord/member-name.ts';
import type { CommandOptions } from '../interactions/commands.ts';

/** The user in the option `opponent`. */
export function opponentIn(given: CommandOptions): User | undefined {
  const user = given.getUser('opponent');
  return user ? { userId: user.id, name: memberName(user, given.getMember('opponent')) } : undefined;
}
