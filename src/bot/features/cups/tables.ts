import {
  type APIMessage,
  type APIThreadChannel,
  GatewayDispatchEvents as Dispatch,
  MessageType,
} from 'discord.js';
import {
  type Cup,
  type CurrentTable,
  currentTables,
  finalOf,
  isOpenCup,
} from '../../../community/cups/cup.ts';
import { ARCHIVE_THREADS, DELETE_THREAD_LINES, OPEN_TABLES } from '../../../community/cups/jobs.ts';
import { POST_NOTICE } from '../../../community/cups/notices.ts';
import { pauseForTables } from '../../../community/cups/rules/run-timer.ts';
import { hasMatchToClose, tablesToOpen } from '../../../community/cups/rules/tables.ts';
import { threadOf } from '../../../community/cups/threads.ts';
import { cupOf, isOpen } from '../../../matches/match.ts';
import { close } from '../../../matches/play/end-match.ts';
import { SECOND } from '../../../platform/clock.ts';
import { shareOf } from '../../../platform/cluster/shards.ts';
import type { NextStep } from '../../../platform/jobs/job.ts';
import { Pace } from '../../../platform/jobs/pace.ts';
import { accessTo } from '../../discord/channel-access.ts';
import { failureOf, tolerate } from '../../discord/errors.ts';
import { handleCupJob } from './job-step.ts';
import type { CupNeeds } from './needs.ts';
import { postNotice } from './notices.ts';
import { NEEDED_FOR_CUP } from './text.ts';
import { archiveOne, deleteOneLine, threadFor } from './threads.ts';

/** For all processes together. With the pace's head start, no second reaches Discord's 50. */
const REQUESTS_A_SECOND = 36;

/** Gives each table of a cup its thread, and follows what happens to that. */
export function runCupTables(needs: CupNeeds): void {
  const { bot, clock, shards, tasks } = needs;
  const pace = new Pace(clock, REQUESTS_A_SECOND * shareOf(shards));
  handleCupJob(needs, OPEN_TABLES, (cup) => openNextTable(needs, pace, cup));
  const againIf = (hasWorked: boolean) => (hasWorked ? { dueAt: clock.now(), data: null } : null);
  handleCupJob(needs, ARCHIVE_THREADS, async (cup) =>
    againIf(await archiveOne(needs, cup, isOpenCup(cup) ? currentTables(cup) : [])),
  );
  handleCupJob(needs, DELETE_THREAD_LINES, async (cup) => againIf(await deleteOneLine(needs, cup)));
  handleCupJob(needs, POST_NOTICE, (cup, notice, key) => postNotice(needs, cup, notice, key));
  const { ws } = bot.client;
  ws.on(Dispatch.ThreadUpdate, (thread) => tasks.run(() => threadChanged(needs, thread)));
  ws.on(Dispatch.MessageCreate, (message: APIMessage) => {
    if (message.type === MessageType.ThreadCreated && message.author.id === bot.client.user?.id)
      tasks.run(() => linePosted(needs, message));
  });
}

/** The line can arrive before the thread's id is stored, so its text, the thread's name, tells whose it is. */
async function linePosted(needs: CupNeeds, { id, channel_id, content }: APIMessage): Promise<void> {
  const { cups, cupThreads, store, jobs, clock } = needs;
  const cup = await cups.openIn(channel_id);
  const thread = cup && (await cupThreads.of(cup)).findLast(({ name }) => name === content);
  if (!thread) return;
  await cupThreads.update(thread, { line_id: id });
  const job = { subject: cup.id, owner: { serverId: cup.serverId }, dueAt: clock.now(), data: null };
  await store.write((db) => jobs.schedule(db, DELETE_THREAD_LINES, job));
}

/** A cup cannot wait for somebody to open a thread again, as other matches do. */
async function threadChanged(
  { matches, presenter }: CupNeeds,
  { id, thread_metadata }: APIThreadChannel,
): Promise<void> {
  const { locked, archived } = thread_metadata ?? {};
  const match = (locked || archived) && (await matches.openIn(id));
  if (!match || !cupOf(match)) return;
  if (locked)
    await matches.change(match.id, null, (now, context) =>
      isOpen(now) ? close(now, 'unseen', context) : now,
    );
  // A new message makes the thread active again.
  else await presenter.resync(match.id, { type: 'repost', reply: null });
}

/** Its thread and its board. */
const REQUESTS_A_TABLE = 2;
const WAIT_FOR_CLOSING = SECOND;
const WAIT_FOR_THREADS = 10 * SECOND;

/** Opens one table at each step, as fast as `pace` allows. */
async function openNextTable(needs: CupNeeds, pace: Pace, cup: Cup): Promise<NextStep> {
  const { clock, jobs, bot } = needs;
  const table = await nextTable(needs, cup);
  if (!table) return null;
  // The match that a ruling has ended may still hold the table's thread.
  if (hasMatchToClose(cup)) return { dueAt: clock.now() + WAIT_FOR_CLOSING, data: null };
  if (pace.isUsedUp) return { dueAt: pace.freeAt, data: null };
  if (accessTo(bot.client, cup.serverId, cup.channelId)?.missing(NEEDED_FOR_CUP).length)
    return waitForThreads(needs, cup);
  pace.use(REQUESTS_A_TABLE);
  // Homes' posts give way.
  jobs.pace.use(REQUESTS_A_TABLE);
  try {
    await openTable(needs, cup, table);
  } catch (error) {
    tolerate('forbidden', 'no-room-for-thread', 'rejected')(error);
    if (failureOf(error) !== 'no-room-for-thread' || !(await makeRoom(needs, cup)))
      return waitForThreads(needs, cup);
  }
  return { dueAt: clock.now(), data: null };
}

/** Tables that have an active thread go first, and then those with an archived one, since no limit on new threads holds them up. */
async function nextTable({ cupThreads }: CupNeeds, cup: Cup): Promise<CurrentTable | undefined> {
  const threads = await cupThreads.of(cup);
  const waiting = tablesToOpen(cup);
  const withThread = waiting.filter((table) => threadOf(threads, cup, table)?.thread_id);
  return withThread.find((table) => !threadOf(threads, cup, table)?.archived) ?? withThread[0] ?? waiting[0];
}

async function openTable(needs: CupNeeds, cup: Cup, table: CurrentTable): Promise<void> {
  async function openIn(channelId: string) {
    // The last match's result belongs above the new board.
    const last = await needs.records.lastMatchIn(channelId);
    if (last && 'id' in last.match) await needs.presenter.whenIdle(last.match.id);
    return needs.cupMatches.open(cup.id, table.ref, channelId);
  }
  if (finalOf(cup) && (await openIn(cup.channelId)) !== 'channel-busy') return;
  const threadId = await threadFor(needs, cup, table);
  // Somebody may be quicker, and open a match of their own in the thread.
  if (threadId && (await openIn(threadId)) === 'channel-busy') await needs.cupThreads.abandon(cup, table);
}

async function makeRoom(needs: CupNeeds, cup: Cup): Promise<boolean> {
  const tables = currentTables(cup);
  // A result that is posted later would make its thread active again.
  for (const { matchId, result } of tables) if (matchId && result) await needs.presenter.whenIdle(matchId);
  return archiveOne(
    needs,
    cup,
    tables.filter(({ result }) => !result),
  );
}

/** While any table plays, its thread will come free. Otherwise only an organiser can help, so the cup pauses and says why. */
async function waitForThreads({ clock, cups }: CupNeeds, { id }: Cup): Promise<NextStep> {
  await cups.change(id, null, (cup, context) =>
    cup.openMatches.length > 0 ? cup : pauseForTables(cup, context),
  );
  return { dueAt: clock.now() + WAIT_FOR_THREADS, data: null };
}
