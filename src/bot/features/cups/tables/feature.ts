import {
  type APIMessage,
  type APIThreadChannel,
  GatewayDispatchEvents as Dispatch,
  MessageType,
} from 'discord.js';
import { currentTables, isOpenCup } from '../../../../community/cups/cup.ts';
import type { Cups } from '../../../../community/cups/cups.ts';
import { ARCHIVE_THREADS, DELETE_THREAD_LINES, OPEN_TABLES } from '../../../../community/cups/jobs.ts';
import { POST_NOTICE } from '../../../../community/cups/notices.ts';
import { cupOf, isOpen } from '../../../../matches/match.ts';
import type { Matches } from '../../../../matches/matches.ts';
import { close } from '../../../../matches/play/end-match.ts';
import { type Shards, shareOf } from '../../../../platform/cluster/shards.ts';
import type { Jobs } from '../../../../platform/jobs/jobs.ts';
import { Pace } from '../../../../platform/jobs/pace.ts';
import type { Store } from '../../../../platform/store/store.ts';
import type { Presenter } from '../../../boards/presenter.ts';
import type { EventTasks } from '../../../events/event-tasks.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { handleCupJob, type StepNeeds } from '../job-step.ts';
import { type NoticeNeeds, postNotice } from './notices.ts';
import { type OpenNeeds, openNextTable } from './open-tables.ts';
import { archiveOne, deleteOneLine } from './threads.ts';

type Needs = OpenNeeds &
  NoticeNeeds &
  StepNeeds & {
    readonly shards: Shards;
    readonly tasks: Pick<EventTasks, 'run'>;
    readonly store: Store;
    readonly jobs: Pick<Jobs, 'schedule'>;
    readonly cups: Pick<Cups, 'openIn'>;
    readonly matches: Pick<Matches, 'openIn' | 'change'>;
    readonly presenter: Pick<Presenter, 'resync'>;
  };

/** For all processes together. With the pace's head start, no second reaches Discord's 50. */
const REQUESTS_A_SECOND = 36;

/** Gives each table of a cup its thread, and follows what happens to that. */
export function cupTablesFeature(needs: Needs): Feature {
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
  return {};
}

/** The line can arrive before the thread's id is stored, so its text, the thread's name, tells whose it is. */
async function linePosted(needs: Needs, { id, channel_id, content }: APIMessage): Promise<void> {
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
  { matches, presenter }: Needs,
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
