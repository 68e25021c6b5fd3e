import { HTTPException } from 'hono/http-exception';
import type { Attachment } from '../model.ts';
import { isPicture } from './attachments.ts';
import { channelsOf, type DemoGuild } from './demo-guild.ts';

/** Who was pinged by each message that still exists. A ping of a role or of everyone reaches every user. */
function pings(demo: DemoGuild) {
  const { standIn, users } = demo;
  const messages = channelsOf(demo).flatMap((channel) => standIn.messages(channel));
  const messageIds = new Set(messages.map((message) => message.id));
  return users.flatMap((user) => {
    const own = standIn.notifications.filter(
      ({ userId = user.id, messageId }) => userId === user.id && messageIds.has(messageId),
    );
    const channelByMessage = new Map(own.map(({ messageId, channelId }) => [messageId, channelId]));
    return [...channelByMessage].map(([messageId, channelId]) => ({
      userId: user.id,
      messageId,
      channelId,
    }));
  });
}

/** Which user and channel the page asks for. An unknown one is replaced by the first. */
export type ChatQuery = { user?: string; channel?: string };

export type ChatView = ReturnType<typeof chatView>;
export type ChatMessage = ChatView['messages'][number];
export type ChatAttachment = Attachment & { isPicture: boolean };

/** Everything that the page shows to one user in one channel. */
export function chatView(demo: DemoGuild, query: ChatQuery) {
  const { standIn, users, roles } = demo;
  const channels = channelsOf(demo);
  const user = users.find(({ name }) => name === query.user) ?? users[0];
  const channel = channels.find(({ id }) => id === query.channel) ?? channels[0];
  if (!channel) throw new HTTPException(404, { message: 'The server has no channel left.' });
  const messages = standIn.messages(channel, user).map((message) => ({
    ...message,
    attachments: message.attachments.map((file) => ({ ...file, isPicture: isPicture(file.contentType) })),
  }));
  const { bot } = standIn;
  return {
    bot,
    user,
    users,
    roles,
    channel,
    channels,
    commands: standIn.commands(),
    messages,
    pings: pings(demo),
  };
}
