import type { Logger } from 'pino';
import type { Cup } from '../../../community/cups/cup.ts';
import type { Cups } from '../../../community/cups/cups.ts';
import { callOff } from '../../../community/cups/rules/rounds.ts';
import { type Clock, DAY, MINUTE, SECOND } from '../../../platform/clock.ts';
import type { JobType, NextStep } from '../../../platform/jobs/job.ts';
import type { Jobs } from '../../../platform/jobs/jobs.ts';
import { StorageUnavailable } from '../../../platform/store/store.ts';
import { failureOf, isWorthRetrying, waitAskedFor } from '../../discord/errors.ts';

export interface StepNeeds {
  readonly clock: Clock;
  readonly log: Logger;
  readonly jobs: Pick<Jobs, 'handle'>;
  readonly cups: Pick<Cups, 'find' | 'change'>;
}

const RETRY_FAILED = 5 * SECOND;
/** Rarely, since Discord bans a bot that makes many forbidden requests. */
const RETRY_REFUSED = 5 * MINUTE;
const GIVE_UP_AFTER_END = DAY;

export const callOffAsGone = ({ cups }: StepNeeds, { id }: Cup) =>
  cups.change(id, null, (cup, context) => callOff(cup, 'channel-gone', context));

/** Runs a job that does a cup's work on Discord, and tries a step again when Discord fails or refuses it. */
export function handleCupJob<Data>(
  needs: StepNeeds,
  type: JobType<Data>,
  step: (cup: Cup, data: Data, subject: string) => Promise<NextStep<Data>>,
): void {
  const { clock, log, jobs, cups } = needs;
  jobs.handle(type, {
    async run(subject, data) {
      const [cupId = ''] = subject.split(' ');
      const cup = await cups.find(cupId);
      if (!cup) return null;
      try {
        return await step(cup, data, subject);
      } catch (error) {
        if (error instanceof StorageUnavailable) throw error;
        if (failureOf(error) === 'channel-gone') return callOffAsGone(needs, cup).then(() => null);
        const hasFailed = isWorthRetrying(error);
        log[hasFailed ? 'warn' : 'info'](
          { err: error, cupId, job: type.name },
          "A step of a cup's work failed",
        );
        const dueAt = clock.now() + (hasFailed ? Math.max(RETRY_FAILED, waitAskedFor(error)) : RETRY_REFUSED);
        return dueAt < (cup.endedAt ?? dueAt) + GIVE_UP_AFTER_END ? { dueAt, data } : null;
      }
    },
  });
}
