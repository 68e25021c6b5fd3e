import type { User } from '../../../matches/play/lobby.ts';
import type { CommandOptions, Context, OptionSpec } from '../../interactions/feature.ts';
import type { View } from '../../messages/view.ts';

export const PAGE_OPTION: OptionSpec = { name: 'page', type: 'integer' };
export const PLAYER_OPTION: OptionSpec = { name: 'player', type: 'user' };

export const chosenPage = (options: CommandOptions): number => options.getInteger('page') ?? 1;

export function chosenPlayer(options: CommandOptions): User | null {
  const user = options.getUser('player');
  return user && { userId: user.id, name: user.globalName ?? user.username };
}

/** An answer that took too long has been deferred privately, and can only be given that way. */
export async function answerInChannel({ responder }: Context, view: View): Promise<void> {
  if ((await responder.publicly(view)) === null) await responder.privately(view);
}
