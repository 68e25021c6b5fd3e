import { z } from 'zod';
import type { Job, JobType } from '../../platform/jobs/job.ts';
import { type Cup, type CurrentTable, currentTables, finalOf, isOpenCup, tableOf } from './cup.ts';

/** In milliseconds. It leaves most of Discord's requests to the matches being played. */
const NOTICE_EVERY = 100;

const noticeSchema = z.object({
  /** A number is the index of a ruling. */
  about: z.union([z.int(), z.enum(['pause', 'resume', 'end'])]),
  round: z.int(),
  table: z.int(),
  channelId: z.string(),
});

/** News of a cup for the people of one table, where they sit. */
export type Notice = z.infer<typeof noticeSchema>;

/** Posts one notice. Its subject is the cup's id, a space, and what tells it from the cup's other notices. */
export const POST_NOTICE: JobType<Notice> = {
  name: 'cup-notice',
  parseData: (json) => noticeSchema.parse(json),
};

/**
 * The tables that would not learn of a change otherwise. An open match tells of its own pause or end, and the cup's
 * channel, where the final is played, has every ruling anyway.
 */
function newsOf(
  before: Cup,
  cup: Cup,
): { about: Notice['about']; tables: (CurrentTable | undefined)[] } | null {
  const tables = currentTables(before);
  const waiting = tables.filter(({ result }) => result);
  if (!isOpenCup(cup))
    return finalOf(cup) || cup.callOffReason === 'channel-gone' ? null : { about: 'end', tables: waiting };
  if (before.pause && !cup.pause) return { about: 'resume', tables };
  if (cup.pause && !before.pause) return { about: 'pause', tables: waiting };
  const about = before.rulings.length;
  const ruling = cup.rulings[about];
  if (!ruling) return null;
  const table =
    ruling.type === 'remove'
      ? tableOf(before, ruling.userId)
      : waiting.find(({ ref }) => ref.table === ruling.table);
  return table?.channelId === cup.channelId ? null : { about, tables: [table] };
}

export function noticeJobs(before: Cup, cup: Cup, now: number): Job<Notice>[] {
  const news = newsOf(before, cup);
  if (!news) return [];
  return news.tables
    .flatMap((table) => (table?.channelId ? { ref: table.ref, channelId: table.channelId } : []))
    .map(({ ref: { round, table }, channelId }, index) => ({
      subject: `${cup.id} ${cup.revision} ${table}`,
      owner: { serverId: cup.serverId },
      dueAt: now + index * NOTICE_EVERY,
      data: { about: news.about, round, table, channelId },
    }));
}
