import type { DailyRefusal } from '../../../practice/daily/attempt.ts';
import type { DailyPlayer } from '../../../practice/daily/daily.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { rows } from '../../messages/view.ts';
import { todayButton } from './view.ts';

export const playerOf = ({ user, place, setting }: UserRequest): DailyPlayer => ({
  ...user,
  serverId: setting === 'server' ? place.serverId : null,
});

export const refuse = ({ responder, words }: UserRequest, refusal: DailyRefusal) =>
  responder.privately({
    content: words(`daily-refusal.${refusal}`),
    components: rows([(refusal === 'expired' || refusal === 'unknown') && todayButton(words)]),
  });
