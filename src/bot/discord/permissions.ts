import { PermissionFlagsBits, PermissionsBitField } from 'discord.js';

/** All that the invite link asks for. docs/hosting.md says why each is needed. */
export const INVITED_WITH = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'AttachFiles',
  'ReadMessageHistory',
  'CreatePublicThreads',
] as const;

/** The invite link leaves out Connect, since only a voice channel's chat needs it and members have it by default. */
export type Permission = (typeof INVITED_WITH)[number] | 'Connect';

export function inviteUrl(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(PermissionsBitField.resolve([...INVITED_WITH])),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

export const missingFrom = (
  granted: Readonly<PermissionsBitField>,
  needed: readonly Permission[],
): Permission[] => needed.filter((name) => !granted.has(PermissionFlagsBits[name]));

/** Without these, a computer's move or a timeout could not be shown. */
export const neededToPlay = (inThread: boolean, inVoiceChat: boolean): Permission[] => [
  'ViewChannel',
  inThread ? 'SendMessagesInThreads' : 'SendMessages',
  ...(inVoiceChat ? (['Connect'] as const) : []),
];
