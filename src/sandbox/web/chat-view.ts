import type { APIEmbed } from 'discord-api-types/v10';
import { HTTPException } from 'hono/http-exception';
import type { Channel, Message } from '../model.ts';
import { isPicture } from './attachments.ts';
import { type Demo, MAX_GUILDS } from './demo.ts';
import { inLanguage } from './demo-users.ts';
import { parseMarkdown } from './markdown.ts';

/** Who was pinged by each message that still exists. A ping of a role or of everyone reaches every user. */
function pings(demo: Demo) {
  const { standIn, users } = demo;
  const messages = demo.channels().flatMap((channel) => standIn.messages(channel));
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

const embedView = ({ author, title, description, fields, image, thumbnail, footer }: APIEmbed) => ({
  author: author?.name,
  title: parseMarkdown(title ?? ''),
  description: parseMarkdown(description ?? ''),
  fields: (fields ?? []).map(({ name, value }) => ({
    name: parseMarkdown(name),
    value: parseMarkdown(value),
  })),
  imageUrls: [image, thumbnail].flatMap((picture) => picture?.url ?? []),
  footer: footer?.text,
});

const messageView = (message: Message) => ({
  ...message,
  markdown: parseMarkdown(message.content),
  embeds: (message.embeds ?? []).map(embedView),
  attachments: message.attachments.map((file) => ({ ...file, isPicture: isPicture(file.contentType) })),
});

/** Which user, channel and language the page asks for. An unknown one is replaced by the first. */
export type ChatQuery = { user?: string; channel?: string; language?: string };

export type ChatView = ReturnType<typeof chatView>;
export type ChatMessage = ReturnType<typeof messageView>;
export type ChatEmbed = ReturnType<typeof embedView>;
export type ChatAttachment = ChatMessage['attachments'][number];

/** Everything that the page shows to one user in one channel. */
export function chatView(demo: Demo, query: ChatQuery) {
  const { standIn, clock, guilds } = demo;
  const users = demo.users.map((user) => inLanguage(user, query.language));
  const user = users.find(({ name }) => name === query.user) ?? inLanguage(demo.users[0], query.language);
  const isHidden = ({ id }: Channel) =>
    demo.elsewhere.some(
      ({ channel, members }) => channel.id === id && !members.some((member) => member.id === user.id),
    );
  const allChannels = demo.channels().filter((channel) => !isHidden(channel));
  const channel = allChannels.find(({ id }) => id === query.channel) ?? allChannels[0];
  if (!channel) throw new HTTPException(404, { message: 'The server has no channel left.' });
  const messages = standIn.messages(channel, user).map(messageView);
  const { bot } = standIn;
  // Once the bot has written to somebody, their direct messages are a tap away from any server.
  const isCalledTo = (other: Channel) =>
    other.id === standIn.chatWith(user)?.id && standIn.messages(other).length > 0;
  const isListed = (other: Channel) =>
    other.id === channel.id || !other.parentId || !standIn.threadStatus(other).archived;
  return {
    bot,
    user,
    users,
    members: standIn.users(),
    guilds,
    /** By guild id, the places that have no bot. */
    elsewhere: Object.fromEntries(demo.elsewhere.map(({ channel, kind }) => [channel.guildId, kind])),
    canAddGuild: guilds.length < MAX_GUILDS,
    roles: guilds.find(({ id }) => id === channel.guildId)?.roles ?? [],
    channel,
    isForbidden: demo.forbiddenIds.has(channel.parentId ?? channel.id),
    channels: allChannels.filter(
      (other) => (other.guildId === channel.guildId && isListed(other)) || isCalledTo(other),
    ),
    allChannels,
    now: clock.now(),
    isSkipping: clock.isSkipping,
    commands: standIn.commands(),
    messages,
    pings: pings(demo),
  };
}
