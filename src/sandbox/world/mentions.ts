import type { AllowedMentions } from '../schemas/message.ts';
import type { GuildRecord, Mentions, UserRecord } from './records.ts';

export const NO_MENTIONS: Mentions = { users: [], roleIds: [], everyone: false };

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
    users: idsIn(content, /<@!?(\d+)>/g).flatMap((id) => (allows('users', id) && users.get(id)) || []),
    roleIds: idsIn(content, /<@&(\d+)>/g).filter((id) => allows('roles', id) && guild.roles.has(id)),
    everyone: Boolean(allowed.parse?.includes('everyone')) && /@(everyone|here)/.test(content),
  };
}
