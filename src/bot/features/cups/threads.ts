import { ChannelType, SnowflakeUtil } from 'discord.js';
import type { Cup, CurrentTable } from '../../../community/cups/cup.ts';
import { type CupThread, threadOf } from '../../../community/cups/threads.ts';
import { CLOCK_SLACK } from '../../boards/post-once.ts';
import { tolerate } from '../../discord/errors.ts';
import { shortTableName } from './list-views.ts';
import type { CupNeeds } from './needs.ts';

/**
 * Gives a table its thread of earlier rounds, or else makes one, and only one however often it is called. Null if the
 * old one is of no more use: the table then waits with those that need a new one.
 */
export async function threadFor(needs: CupNeeds, cup: Cup, table: CurrentTable): Promise<string | null> {
  const { cupThreads, clock, bot, channels } = needs;
  const earlier = threadOf(await cupThreads.of(cup), cup, table);
  if (earlier?.thread_id) {
    if (await makeReady(needs, earlier, earlier.thread_id)) return earlier.thread_id;
    await cupThreads.abandon(cup, table);
    return null;
  }

  // The cup's own name is left out: AutoMod could refuse it, and a phone would cut off the table's number.
  // So is the round, since renaming a thread posts a line in it that nobody can delete.
  const name = `🏆 ${shortTableName(await bot.publicWords(cup.serverId), cup, table)}`;
  const thread = earlier ?? (await cupThreads.noteAsked(cup, table, name, clock.now()));
  const isNews = bot.client.channels.cache.get(cup.channelId)?.type === ChannelType.GuildAnnouncement;
  const type = isNews ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
  const threadId =
    (earlier && (await findLost(needs, cup, earlier))) ??
    (await channels.startThread(cup.channelId, thread.name, type));
  await cupThreads.update(thread, { thread_id: threadId });
  return threadId;
}

/** Reopens a thread if it is archived. False if it has been deleted or locked since it was last used. */
async function makeReady({ cupThreads, channels }: CupNeeds, thread: CupThread, id: string) {
  const found = await channels.find(id).catch(tolerate('channel-gone'));
  const state = found && 'thread_metadata' in found ? found.thread_metadata : null;
  if (!state || state.locked) return false;
  if (state.archived) await channels.reopenThread(id);
  if (thread.archived) await cupThreads.update(thread, { archived: 0 });
  return true;
}

/** A request for a thread takes no nonce, so one whose answer was lost is looked for by its name. */
async function findLost({ cupThreads, channels }: CupNeeds, cup: Cup, { name, asked_at }: CupThread) {
  for (const thread of await channels.ownActiveThreads(cup.serverId)) {
    const fits = thread.parent_id === cup.channelId && thread.name === name;
    const isNew = SnowflakeUtil.timestampFrom(thread.id) >= asked_at - CLOCK_SLACK;
    if (fits && isNew && !thread.thread_metadata?.locked && !(await cupThreads.isTaken(thread.id)))
      return thread.id;
  }
  return undefined;
}

/** Archives the oldest of a cup's threads, apart from those of these tables. False if there is none. */
export async function archiveOne(
  { cupThreads, channels }: CupNeeds,
  cup: Cup,
  inUse: readonly CurrentTable[],
): Promise<boolean> {
  const threads = await cupThreads.of(cup);
  const kept = inUse.map((table) => threadOf(threads, cup, table));
  const thread = threads.find((one) => one.thread_id && !one.archived && !kept.includes(one));
  if (!thread?.thread_id) return false;
  await channels
    .archiveThread(thread.thread_id)
    .catch(tolerate('channel-gone', 'cannot-edit', 'forbidden', 'rejected'));
  await cupThreads.update(thread, { archived: 1 });
  return true;
}

/** Deletes the system line of one of a cup's threads. False if there is none. */
export async function deleteOneLine({ cupThreads, channels }: CupNeeds, cup: Cup): Promise<boolean> {
  const thread = (await cupThreads.of(cup)).find(({ line_id }) => line_id);
  if (!thread?.line_id) return false;
  await channels.delete(cup.channelId, thread.line_id).catch(tolerate('message-gone', 'rejected'));
  await cupThreads.update(thread, { line_id: null });
  return true;
}
