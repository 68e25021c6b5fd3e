import { DEED_KINDS } from '../../../../community/moderation/deed.ts';
import { DEEDS_KEPT, type DeedRow } from '../../../../community/moderation/deeds.ts';
import { pageButtons, pageLine, pageOf } from '../../../interactions/kit.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import { userName } from '../../../messages/names.ts';
import { phoneName } from '../../../messages/phone-lines.ts';
import { lines, relativeTime, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { OPEN_DEEDS } from './buttons.ts';
import { backButton } from './view.ts';

const DEEDS_A_PAGE = 5;

/** Anybody can take another's nickname, so the end of the id tells them apart. */
const doerOf = (words: Words, { user_id, name }: DeedRow): string =>
  user_id === null
    ? `**${words('moderation-forgotten')}**`
    : `**${userName(words, phoneName(name))}** (…${user_id.slice(-4)})`;

function deedText(words: Words, deed: DeedRow): string {
  const { target_id, target_name, channel_id, times, done_at } = deed;
  const kind = DEED_KINDS.find((known) => known === deed.kind) ?? 'unknown';
  const target =
    target_id === null && target_name === ''
      ? words('moderation-forgotten')
      : userName(words, phoneName(target_name));
  const details = [relativeTime(done_at), channel_id && `<#${channel_id}>`, times > 1 && `×${times}`];
  return lines(
    words(`deed.${kind}`, { who: doerOf(words, deed), target }),
    smallPrint(details.filter(Boolean).join(' · ')),
  );
}

/** Only the page's channels are checked, since each thread may cost a request. */
export async function deedsView(
  { words, access }: UserRequest,
  deeds: readonly DeedRow[],
  wanted: number,
): Promise<View> {
  const { shown, ...paging } = pageOf(deeds, DEEDS_A_PAGE, wanted);
  const texts = await Promise.all(
    shown.map(async (deed) =>
      deed.channel_id === null || (await access.mayView(deed.channel_id))
        ? deedText(words, deed)
        : lines(words('deeds-hidden'), smallPrint(relativeTime(deed.done_at))),
    ),
  );
  return {
    content: lines(
      `### ${words('button-moderation.deeds')}`,
      ...texts,
      deeds.length === 0 && words('deeds-none'),
      pageLine(words, paging),
      paging.page === paging.pages && smallPrint(words('deeds-kept', DEEDS_KEPT)),
    ),
    components: rows([...pageButtons(words, paging, OPEN_DEEDS.id), backButton(words)]),
  };
}
