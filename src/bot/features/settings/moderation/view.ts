import type { Stakes } from '../../../../community/moderation/eviction.ts';
import type { User } from '../../../../matches/match.ts';
import type { BarRow } from '../../../../matches/queries/bars.ts';
import { pageButtons, pageLine, pageOf } from '../../../interactions/kit.ts';
import type { UserRequest } from '../../../interactions/request.ts';
import { userName } from '../../../messages/names.ts';
import {
  button,
  clipped,
  lines,
  menu,
  relativeTime,
  rows,
  smallPrint,
  userMenu,
  type View,
} from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { BAR, OPEN_MODERATION, OPEN_SETTINGS, SET_HIDDEN } from '../../../screens.ts';
import { LIFT_BAR, OPEN_BARS, OPEN_DEEDS, PICK_BAR, PICK_MEMBER } from './buttons.ts';

const BARS_A_PAGE = 5;
const LONGEST_LABEL = 80;

/** Somebody whom a moderator has picked. */
export interface Subject extends User {
  readonly bar: BarRow | undefined;
  /** Null if they can be on none of the server's leaderboards. */
  readonly isHidden: boolean | null;
  readonly whyNotBarrable: 'self' | 'bot' | 'moderator' | 'rival' | null;
  readonly stakes: Stakes;
}

export const backButton = (words: Words) => button(OPEN_MODERATION.id(), words('button-moderation.back'));

export const moderationView = ({ words, isManager }: UserRequest, bars: number, news?: string): View => ({
  content: lines(`### ${words('button-moderation.open')}`, news, words('moderation-about')),
  components: rows(
    [userMenu(PICK_MEMBER.id(), words('moderation-pick'))],
    [
      button(OPEN_DEEDS.id(1), words('button-moderation.deeds')),
      button(OPEN_BARS.id(1), words('button-moderation.bars', { count: bars })),
    ],
    [isManager && button(OPEN_SETTINGS.id(), words('button-moderation.settings'))],
  ),
});

export function subjectView(words: Words, subject: Subject): View {
  const { userId, bar, isHidden, whyNotBarrable } = subject;
  return {
    content: lines(
      `### ${userName(words, subject.name)}`,
      smallPrint(userId),
      bar
        ? words('subject.barred', { when: relativeTime(bar.barred_at) })
        : words(whyNotBarrable ? `bar-refused.${whyNotBarrable}` : 'subject.free'),
      isHidden && words('subject.hidden'),
    ),
    components: rows(
      [
        bar
          ? button(LIFT_BAR.id(bar.digest), words('button-moderation.lift'))
          : !whyNotBarrable && button(BAR.id(userId), words('button-moderation.bar')),
      ],
      [
        isHidden !== null &&
          button(SET_HIDDEN.id(userId, !isHidden), words(isHidden ? 'button-unhide' : 'button-hide')),
      ],
      [backButton(words)],
    ),
  };
}

export const costOfBar = (words: Words, { name, stakes: { seats, runs, cups } }: Subject): string =>
  lines(
    words('bar-confirm', { name: userName(words, name) }),
    seats > 0 && `- ${words('bar-cost.seats', { count: seats })}`,
    runs > 0 && `- ${words('bar-cost.runs')}`,
    cups > 0 && `- ${words('bar-cost.cups', { count: cups })}`,
    smallPrint(words('bar-cost.rest')),
  );

export const barredName = (words: Words, { user_id, name }: BarRow): string =>
  user_id === null ? words('moderation-forgotten') : userName(words, name);

export function barsView(words: Words, bars: readonly BarRow[], wanted: number): View {
  const { shown, ...paging } = pageOf(bars, BARS_A_PAGE, wanted);
  const numbered = shown.map((bar, index) => ({ bar, number: (paging.page - 1) * BARS_A_PAGE + index + 1 }));
  const options = numbered.map(({ bar: { digest, user_id, name }, number }) => ({
    value: digest,
    label: `${number} · ${clipped(name.trim(), LONGEST_LABEL) || words(user_id ? 'leaders-someone' : 'moderation-forgotten')}`,
    ...(user_id && { description: user_id }),
  }));
  return {
    content: lines(
      `### ${words('bars-title')}`,
      ...numbered.map(({ bar, number }) =>
        lines(`${number} · **${barredName(words, bar)}**`, smallPrint(relativeTime(bar.barred_at))),
      ),
      bars.length === 0 && words('bars-none'),
      pageLine(words, paging),
    ),
    components: rows(
      [bars.length > 0 && menu(PICK_BAR.id(), words('bars-pick'), options)],
      [...pageButtons(words, paging, OPEN_BARS.id), backButton(words)],
    ),
  };
}
