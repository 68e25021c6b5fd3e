import { type Cup, peopleAt, type Table } from '../../../community/cups/cup.ts';
import type { Notice } from '../../../community/cups/notices.ts';
import { contendersOf } from '../../../community/cups/rules/standings.ts';
import { presentPeople } from '../../../matches/play/end-match.ts';
import { isAlias } from '../../../records/alias.ts';
import { keepBoardBelow } from '../../boards/keep-board-below.ts';
import { tolerate } from '../../discord/errors.ts';
import { mention } from '../../messages/names.ts';
import { button, lines, rows, smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_CUP } from '../../screens.ts';
import type { CupNeeds } from './needs.ts';
import { rulingText, statusLine, titleLine } from './text.ts';

/** Posts a notice at its table, once for each key. */
export async function postNotice(needs: CupNeeds, cup: Cup, notice: Notice, key: string): Promise<null> {
  const { bot, accounts, announcements } = needs;
  const { round, channelId } = notice;
  const table = cup.rounds[round]?.tables[notice.table];
  const words = await bot.publicWords(cup.serverId);
  const text = textOf(words, cup, notice);
  if (!table || !text) return null;
  const users: string[] = [];
  for (const userId of await concerned(needs, cup, table, notice))
    if (!isAlias(userId) && (await accounts.wantsPings(userId))) users.push(userId);
  const view = {
    content: lines(text, users.length > 0 && smallPrint(users.map(mention).join(' '))),
    components: rows([button(OPEN_CUP.id(cup.id), words('button-cup.next'), { style: 'green' })]),
    notify: { users },
  };
  const messageId = await announcements
    .post({ serverId: cup.serverId, channelId }, `cup notice ${key}`, view)
    .catch(tolerate('channel-gone', 'forbidden', 'no-room-for-thread', 'rejected'));
  if (messageId) await keepBoardBelow(needs, channelId, messageId);
  return null;
}

/** Null if later events have made the notice untrue. */
function textOf(words: Words, cup: Cup, { about }: Notice): string | null {
  if (about === 'end') return lines(titleLine(words, cup), statusLine(words, cup));
  if (about === 'pause') return cup.pause && statusLine(words, cup);
  if (about === 'resume')
    return cup.pause || cup.status !== 'playing'
      ? null
      : lines(words('cup-ruling.resume'), statusLine(words, cup));
  const ruling = cup.rulings[about];
  if (!ruling) return null;
  return lines(
    rulingText(words, cup, ruling),
    ruling.type !== 'remove' && smallPrint(words('cup-ruling.replaces')),
  );
}

/** Who is pinged. A new board, and a relaxed match's turn, have pings of their own. */
async function concerned(
  { matches }: CupNeeds,
  cup: Cup,
  table: Table,
  { about }: Notice,
): Promise<string[]> {
  if (about === 'pause') return [];
  if (about === 'end')
    return contendersOf(cup).flatMap(({ userId }) => (table.seats.includes(userId) ? userId : []));
  if (about === 'resume') {
    const match =
      cup.pace === 'live' && table.matchId && !table.result ? await matches.find(table.matchId) : null;
    return match ? presentPeople(match).map(({ userId }) => userId) : [];
  }
  const ruling = cup.rulings[about];
  if (ruling?.type === 'remove') return [ruling.userId];
  return ruling?.type === 'settle' ? peopleAt(table) : [];
}
