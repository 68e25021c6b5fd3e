import type { Bans } from '../../community/host/bans.ts';
import type { Bars } from '../../community/moderation/bars.ts';
import type { Ranked } from '../../community/ranked/ranked.ts';
import { StorageUnavailable } from '../../platform/store/store.ts';
import { button, lines, rows, smallPrint, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { OPEN_PRIVACY } from '../screens.ts';
import type { UserRequest } from './request.ts';

export interface GateSetup {
  readonly bans: Pick<Bans, 'hasPerson' | 'hasServer'>;
  readonly bars: Pick<Bars, 'has'>;
  readonly ranked: Pick<Ranked, 'statusOf'>;
}

/** Why somebody may not use the bot here. Each has a text in the language files. */
type Closure = 'barred' | 'banned' | 'server-banned';

/** Every command, click and form passes here first. `subject` is the first argument of a button on a private message. */
export async function whyClosed(
  { bans, bars, ranked }: GateSetup,
  { setting, place, user, access }: UserRequest,
  subject: string | undefined,
): Promise<Closure | null> {
  if (bans.hasPerson(user.userId)) return 'banned';
  if (setting !== 'server') return null;
  const closure = bans.hasServer(place.serverId) ? 'server-banned' : 'barred';
  if (closure === 'barred') {
    const isBarred = await bars.has(place.serverId, user.userId).catch(passWithoutStorage);
    // Somebody who has become a moderator since could lift it anyway.
    if (!isBarred || access.moderatesServer) return null;
  }
  // A ranked game is no server's, so nothing that happens on a server may make somebody lose it.
  const status = subject === undefined ? null : await ranked.statusOf(user.userId);
  return status?.type === 'playing' && status.matchId === subject ? null : closure;
}

/** What needs no database must work while that is down, and nothing can be played without it. */
function passWithoutStorage(error: unknown): false {
  if (error instanceof StorageUnavailable) return false;
  throw error;
}

export const closedView = (words: Words, closure: Closure): View => ({
  content: lines(words(`gate.${closure}`), smallPrint(words('gate-data'))),
  components: rows([button(OPEN_PRIVACY.id(), words('privacy-title'))]),
});
