import type { Accounts } from '../../accounts/accounts.ts';
import type { Place, User } from '../../matches/match.ts';
import { tolerate } from '../discord/errors.ts';
import { mention } from '../messages/names.ts';
import { lines, smallPrint } from '../messages/view.ts';
import type { Announcements } from './announcements.ts';

/** As many as fit in a message, beside the longest name of a cup. */
const MENTIONS_A_CALL = 64;

/** Pings those who signed up and want pings, once for each key. Gives the id of the last message, if it needed any. */
export async function callEntrants(
  { accounts, announcements }: { accounts: Accounts; announcements: Announcements },
  place: Place,
  key: string,
  text: string,
  entrants: readonly User[],
): Promise<string | null> {
  let lastId: string | null = null;
  // Split before leaving anybody out, so that after a crash nobody can move to a later message and be pinged again.
  for (let first = 0; first < entrants.length; first += MENTIONS_A_CALL) {
    const users: string[] = [];
    for (const { userId } of entrants.slice(first, first + MENTIONS_A_CALL))
      if (await accounts.wantsPings(userId)) users.push(userId);
    if (users.length === 0) continue;
    const view = { content: lines(text, smallPrint(users.map(mention).join(' '))), notify: { users } };
    lastId = (await announcements.post(place, `${key} ${first}`, view).catch(tolerate('rejected'))) ?? lastId;
  }
  return lastId;
}
