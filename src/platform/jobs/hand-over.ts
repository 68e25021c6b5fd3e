import { randomUUID } from 'node:crypto';
import { writeJob } from '../store/queries/jobs.ts';
import type { Db } from '../store/schema.ts';
import { EVERY_PROCESS, type Store } from '../store/store.ts';
import type { JobType } from './job.ts';

/** Stores a job that is due now, from a process that runs no shard and cannot know how many there are. */
export async function handOver<Data>(
  { signals }: Store,
  db: Db,
  { name, isPaced = false }: JobType<Data>,
  { subject, serverId, data, now }: { subject: string; serverId: string; data: Data; now: number },
): Promise<void> {
  await writeJob(db, {
    type: name,
    subject,
    owner_id: serverId,
    paced: Number(isPaced),
    due_at: now,
    scheduled_at: now,
    data: JSON.stringify(data),
    token: randomUUID(),
  });
  await signals.send(db, EVERY_PROCESS);
}
