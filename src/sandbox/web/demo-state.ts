import type { Message, SavedMessage, StandIn } from '../model.ts';
import type { Demo } from './demo.ts';
import type { SavedState } from './state-file.ts';

const MAX_SAVED_MESSAGES = 500;

export function restoreDemo(
  demo: Demo,
  { guilds, threads, forbiddenChannelIds, messages }: SavedState,
): void {
  const { standIn } = demo;
  const channelOf = (id: string) => demo.channels().find((channel) => channel.id === id);
  for (const { locale, joinedAt } of guilds) demo.addGuild(locale, joinedAt);
  for (const { parentId, archived, locked, ...settings } of threads) {
    const parent = channelOf(parentId);
    const thread = parent && standIn.addThread(parent, settings);
    if (thread && archived) standIn.archiveThread(thread, { locked });
  }
  for (const channel of demo.channels()) {
    if (forbiddenChannelIds.includes(channel.id)) demo.forbidWriting(channel, true);
  }
  for (const saved of messages) if (channelOf(saved.message.channelId)) standIn.restoreMessage(saved);
}

/** Leaves out the messages: after a crash, old copies would show boards that the bot believes it has updated. */
export const runningState = (demo: Demo): SavedState => ({
  clockAheadMs: demo.clock.finalAheadMs,
  guilds: demo.guilds.map(({ joinedAt, locale }) => ({ joinedAt, locale })),
  forbiddenChannelIds: [...demo.forbiddenIds],
  threads: demo.channels().flatMap((channel) => {
    const { id, name, parentId } = channel;
    return parentId ? { id, name, parentId, ...demo.standIn.threadStatus(channel) } : [];
  }),
  messages: [],
});

function withFiles(standIn: StandIn, message: Message): SavedMessage {
  const files = message.attachments.map(({ id }) => [
    id,
    standIn.attachment(id)?.data.toString('base64') ?? '',
  ]);
  return { message, base64Files: Object.fromEntries(files) };
}

export function finalState(demo: Demo): SavedState {
  const messages = demo
    .channels()
    .flatMap((channel) => demo.standIn.messages(channel))
    .sort((a, b) => a.createdAt - b.createdAt)
    .slice(-MAX_SAVED_MESSAGES);
  return { ...runningState(demo), messages: messages.map((message) => withFiles(demo.standIn, message)) };
}
