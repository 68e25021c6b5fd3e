import { type Cup, type CurrentTable, currentTables, finalOf } from '../../../../community/cups/cup.ts';
import type { CupMatches } from '../../../../community/cups/cup-matches.ts';
import type { Cups } from '../../../../community/cups/cups.ts';
import { pauseForTables } from '../../../../community/cups/rules/run-timer.ts';
import { hasMatchToClose, tablesToOpen } from '../../../../community/cups/rules/tables.ts';
import { threadOf } from '../../../../community/cups/threads.ts';
import { SECOND } from '../../../../platform/clock.ts';
import type { NextStep } from '../../../../platform/jobs/job.ts';
import type { Jobs } from '../../../../platform/jobs/jobs.ts';
import type { Pace } from '../../../../platform/jobs/pace.ts';
import type { Records } from '../../../../records/records.ts';
import type { Presenter } from '../../../boards/presenter.ts';
import { accessTo } from '../../../discord/channel-access.ts';
import { failureOf, tolerate } from '../../../discord/errors.ts';
import { NEEDED_FOR_CUP } from '../permissions.ts';
import { archiveOne, type ThreadNeeds, threadFor } from './threads.ts';

export interface OpenNeeds extends ThreadNeeds {
  readonly jobs: Pick<Jobs, 'pace'>;
  readonly cups: Pick<Cups, 'change'>;
  readonly cupMatches: Pick<CupMatches, 'open'>;
  readonly records: Pick<Records, 'lastMatchIn'>;
  readonly presenter: Pick<Presenter, 'whenIdle'>;
}

/** Its thread and its board. */
const REQUESTS_A_TABLE = 2;
const WAIT_FOR_CLOSING = SECOND;
const WAIT_FOR_THREADS = 10 * SECOND;

/** Opens one table at each step, as fast as `pace` allows. */
export async function openNextTable(needs: OpenNeeds, pace: Pace, cup: Cup): Promise<NextStep> {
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
async function nextTable({ cupThreads }: OpenNeeds, cup: Cup): Promise<CurrentTable | undefined> {
  const threads = await cupThreads.of(cup);
  const waiting = tablesToOpen(cup);
  const withThread = waiting.filter((table) => threadOf(threads, cup, table)?.thread_id);
  return withThread.find((table) => !threadOf(threads, cup, table)?.archived) ?? withThread[0] ?? waiting[0];
}

async function openTable(needs: OpenNeeds, cup: Cup, table: CurrentTable): Promise<void> {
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

async function makeRoom(needs: OpenNeeds, cup: Cup): Promise<boolean> {
  const tables = currentTables(cup);
  // A result that is posted later would make its thread active again.
  for (const { matchId, result } of tables) if (matchId && result) await needs.presenter.whenIdle(matchId);
  return archiveOne(
    needs,
    cup,
    tables.filter(({ result }) => !result),
  );
}

/** While any table plays, its thread will come free. Otherwise only a moderator can help, so the cup pauses and says why. */
async function waitForThreads({ clock, cups }: OpenNeeds, { id }: Cup): Promise<NextStep> {
  await cups.change(id, null, (cup, context) =>
    cup.openMatches.length > 0 ? cup : pauseForTables(cup, context),
  );
  return { dueAt: clock.now() + WAIT_FOR_THREADS, data: null };
}
