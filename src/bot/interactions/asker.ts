import { NO_SERVER } from '../../matches/match.ts';
import type { Asker } from '../../platform/fair-queue.ts';
import type { UserRequest } from './request.ts';

/** Whom a queue of heavy work charges for this request. */
export const askerOf = ({ user, place }: Pick<UserRequest, 'user' | 'place'>): Asker => ({
  userId: user.userId,
  serverId: place.serverId === NO_SERVER ? null : place.serverId,
});
