import { isPicture } from './files.ts';
import { HttpError } from './http.ts';
import { channelsOf, type Scene } from './scene.ts';

/** Who was pinged by each message that still exists. A ping of a role or of everyone reaches all five. */
function pings(scene: Scene) {
  const { standIn, people } = scene;
  const messages = channelsOf(scene).flatMap((channel) => standIn.messages(channel));
  const shown = new Set(messages.map((message) => message.id));
  return people.flatMap((person) => {
    const own = standIn.notifications.filter(
      ({ userId = person.id, messageId }) => userId === person.id && shown.has(messageId),
    );
    const channelByMessage = new Map(own.map(({ messageId, channelId }) => [messageId, channelId]));
    return [...channelByMessage].map(([messageId, channelId]) => ({
      userId: person.id,
      messageId,
      channelId,
    }));
  });
}

/** All that the page shows to one user in one channel. An outdated address falls back on the first of each. */
export function chatView(scene: Scene, query: URLSearchParams) {
  const { standIn, people, roles } = scene;
  const channels = channelsOf(scene);
  const user = people.find(({ name }) => name === query.get('user')) ?? people[0];
  const channel = channels.find(({ id }) => id === query.get('channel')) ?? channels[0];
  if (!channel) throw new HttpError(404, 'The server has no channel left.');
  const messages = standIn.messages(channel, user).map((message) => ({
    ...message,
    attachments: message.attachments.map((file) => ({ ...file, isPicture: isPicture(file.contentType) })),
  }));
  const { bot } = standIn;
  return {
    bot,
    user,
    users: people,
    roles,
    channel,
    channels,
    commands: standIn.commands(),
    messages,
    pings: pings(scene),
  };
}
