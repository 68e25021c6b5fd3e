import type { ZodType } from 'zod';
import { EXIT_MISCONFIGURED, UserError } from '../user-error.ts';
import { MAX_PORT, settingFields, wholeNumber } from './schema.ts';
import { shardConflict, shardsOf } from './shards.ts';
import { type Environment, SettingSources } from './sources.ts';

/**
 * Divides this machine's shards among SHARD_PROCESSES processes, and returns the variables to set for each.
 * It validates only the settings that it needs. Each process reports the others itself, and exits with 78.
 */
export function planProcesses(environment: Environment, folder: string): Record<string, string>[] {
  const sources = new SettingSources(environment, folder);
  function parse<T>(schema: ZodType<T>): T {
    const parsed = schema.safeParse(sources.values);
    if (parsed.success) return parsed.data;
    const errors = parsed.error.issues.map((issue) => sources.describe(issue));
    throw new UserError(errors.join('\n'), EXIT_MISCONFIGURED);
  }

  const processes = parse(settingFields.pick({ SHARD_PROCESSES: true })).SHARD_PROCESSES;
  if (processes === 1) return [{}];

  const settings = parse(
    settingFields
      .pick({ SHARD_COUNT: true, SHARD_IDS: true, SHARD_PROCESSES: true })
      // The processes use consecutive ports, and the last one must still be valid.
      .extend({ METRICS_PORT: wholeNumber(0, MAX_PORT + 1 - processes).optional() }),
  );
  const conflict = shardConflict(settings);
  if (conflict) throw new UserError(sources.describe(conflict), EXIT_MISCONFIGURED);

  const { count, ids } = shardsOf(settings);
  const port = settings.METRICS_PORT;
  return Array.from({ length: processes }, (_, index) => ({
    SHARD_COUNT: String(count),
    SHARD_IDS: ids.filter((_id, position) => position % processes === index).join(','),
    SHARD_PROCESSES: '1',
    // Port 0 means any free port, for every process.
    METRICS_PORT: String(port ? port + index : (port ?? '')),
  }));
}
