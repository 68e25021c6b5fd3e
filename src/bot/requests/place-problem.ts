import { missingFrom, neededToPlay } from '../discord/permissions.ts';
import type { UserRequest } from '../interactions/request.ts';
import { missingPermissionsText } from '../messages/refusal.ts';

/** Why the bot could not keep a board up to date here, as far as the interaction itself shows. */
export function visibleProblem({
  botPermissions,
  parentId,
  surroundings,
  words,
}: UserRequest): string | null {
  if (!surroundings.isBotOnServer) return words('bot-not-on-server', { link: `<${surroundings.inviteUrl}>` });
  const missing = missingFrom(botPermissions, neededToPlay(parentId !== null, surroundings.isVoiceChat));
  return missing.length > 0 ? missingPermissionsText(words, missing) : null;
}

/** Why the bot cannot write in this thread although it has the permissions. This may take a request to Discord. */
export async function threadProblem({ surroundings, words }: UserRequest): Promise<string | null> {
  if (await surroundings.isBotOutsideThread())
    return words('bot-not-in-thread', { bot: `<@${surroundings.botId}>` });
  return surroundings.isLockedThread ? words('thread-locked') : null;
}

/** Where else to play, for somebody to whom the bot cannot offer a thread. */
export const elsewhereText = ({ surroundings, words }: UserRequest): string =>
  words(surroundings.isForumPost ? 'play-elsewhere.post' : 'play-elsewhere.channel');
