import type { User } from '../../../matches/match.ts';
import type { CommandOptions, OptionSpec } from '../../interactions/commands.ts';

export const PAGE_OPTION: OptionSpec = { name: 'page', type: 'integer' };
export const PLAYER_OPTION: OptionSpec = { name: 'player', type: 'user' };

export const chosenPage = (options: CommandOptions): number => options.getInteger('page') ?? 1;

export function chosenPlayer(options: CommandOptions): User | null {
  const user = options.getUser('player');
  return user && { userId: user.id, name: user.globalName ?? user.username };
}
