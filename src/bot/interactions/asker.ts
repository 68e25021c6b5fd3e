import type { Asker } from '../../platform/fair-queue.ts';
import { NO_SERVER, type UserRequest } from './request.ts';

/** Whom a queue of heavy work charges for this request. */
export const askerOf = ({ user, place }: Pick<UserRequest, 'user' | 'place'>): Asker => ({
  userId: user.userId,
  serverId: place.serverId === NO_SERVER ? null : place.serverId,
});
