import type { AllowedMentions } from '../schemas/message.ts';
import { BOT, type GuildRecord, type Mentions, type UserRecord } from './records.ts';

export const NO_MENTIONS: Mentions = { users: [], roleIds: [], everyone: false };

const USER_MENTION = /<@!?(\d+)>/g;

const idsIn = (content: string, pattern: RegExp) => [
  ...new Set([...content.matchAll(pattern)].map(([, id]) => id ?? '')),
];

/** The mentions in the text that exist and are allowed. To be strict, one inside markdown counts too. */
export function findMentions(
  content: string,
  allowed: AllowedMentions,
  guild: GuildRecord,
  users: ReadonlyMap<string, UserRecord>,
): Mentions {
  if (!content.includes('@')) return NO_MENTIONS;
  const allows = (kind: 'users' | 'roles', id: string) =>
    allowed.parse?.includes(kind) || allowed[kind]?.includes(id);
  return {
    users: idsIn(content, USER_MENTION).flatMap((id) => (allows('users', id) && users.get(id)) || []),
    roleIds: idsIn(content, /<@&(\d+)>/g).filter((id) => allows('roles', id) && guild.roles.has(id)),
    everyone: Boolean(allowed.parse?.includes('everyone')) && /@(everyone|here)/.test(content),
  };
}

/**
 * The mentions for which a message carries no user, and which a reader may therefore see as a bare id. Every client
 * knows the server's roles, and the message's author.
 */
export const namelessMentions = (content: string, { users }: Mentions): string[] =>
  idsIn(content, USER_MENTION).filter((id) => id !== BOT.id && !users.some((user) => user.id === id));
