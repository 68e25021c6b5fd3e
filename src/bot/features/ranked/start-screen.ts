import type { Ranked } from '../../../community/ranked/ranked.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Records } from '../../../records/records.ts';
import type { View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { startView } from './views.ts';

export interface StartNeeds {
  readonly ranked: Ranked;
  readonly records: Pick<Records, 'ranked' | 'seasons'>;
  readonly clock: Clock;
}

/** Where somebody who is neither waiting nor playing begins. */
export async function startScreen(
  { ranked, records, clock }: StartNeeds,
  words: Words,
  userId: string,
  news?: string,
): Promise<View> {
  const [status, rating, season, offered, waiting, lastGameId] = await Promise.all([
    ranked.statusOf(userId),
    records.ranked.of(userId),
    records.seasons.standing(userId),
    ranked.computerFor(userId),
    ranked.countWaiting(userId),
    ranked.lastGameOf(userId),
  ]);
  const computer = status.type === 'barred' ? null : offered;
  return startView(words, { rating, season, computer, waiting, now: clock.now(), lastGameId, news });
}
