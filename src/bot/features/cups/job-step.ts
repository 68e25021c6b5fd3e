import type { Cup } from '../../../community/cups/cup.ts';
import { callOff } from '../../../community/cups/rules/rounds.ts';
import { DAY } from '../../../platform/clock.ts';
import type { JobType, NextStep } from '../../../platform/jobs/job.ts';
import { tolerate } from '../../discord/errors.ts';
import { discordJob } from '../../discord/retries.ts';
import type { CupNeeds } from './needs.ts';

const GIVE_UP_AFTER_END = DAY;

export const callOffAsGone = ({ cups }: CupNeeds, { id }: Cup) =>
  cups.change(id, null, (cup, context) => callOff(cup, 'channel-gone', context));

/** Handles a job that does a cup's work on Discord. Its subject begins with the cup's id. */
export function handleCupJob<Data>(
  needs: CupNeeds,
  type: JobType<Data>,
  step: (cup: Cup, data: Data, subject: string) => Promise<NextStep<Data>>,
): void {
  const { clock, jobs, cups } = needs;
  const cupOfJob = (subject: string) => cups.find(subject.split(' ')[0] ?? '');
  const handler = discordJob<Data>(needs, {
    async run(subject, data) {
      const cup = await cupOfJob(subject);
      if (!cup) return null;
      return step(cup, data, subject).catch(async (error) => {
        tolerate('channel-gone')(error);
        await callOffAsGone(needs, cup);
        return null;
      });
    },
    async isStillNeeded(subject) {
      const endedAt = (await cupOfJob(subject))?.endedAt ?? clock.now();
      return clock.now() - endedAt < GIVE_UP_AFTER_END;
    },
  });
  jobs.handle(type, handler);
}
