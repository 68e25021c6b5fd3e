import type { Logger } from 'pino';
import { TAKE_ROLE } from '../../../../community/cups/champion-roles.ts';
import type { Clock } from '../../../../platform/clock.ts';
import type { Jobs } from '../../../../platform/jobs/jobs.ts';
import type { Records } from '../../../../records/records.ts';
import type { Channels } from '../../../discord/channels.ts';
import { tolerate } from '../../../discord/errors.ts';
import { discordJob } from '../../../discord/retries.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { OPEN_HALL_OF_FAME } from './buttons.ts';
import { hallOfFameView } from './view.ts';

interface Needs {
  readonly clock: Clock;
  readonly log: Logger;
  readonly jobs: Pick<Jobs, 'handle'>;
  readonly channels: Pick<Channels, 'takeRole'>;
  readonly records: Pick<Records, 'hallOfFame'>;
}

export function cupHonoursFeature(needs: Needs): Feature {
  const { jobs, channels, records } = needs;
  jobs.handle(
    TAKE_ROLE,
    discordJob(needs, {
      run: (_, { serverId, userId, roleId }) =>
        channels.takeRole(serverId, userId, roleId).then(() => null, tolerate('forbidden', 'rejected')),
    }),
  );
  return {
    buttons: [
      OPEN_HALL_OF_FAME.onClick(async ({ responder, words, place }) =>
        responder.privately(await hallOfFameView(words, await records.hallOfFame(place.serverId))),
      ),
    ],
  };
}
