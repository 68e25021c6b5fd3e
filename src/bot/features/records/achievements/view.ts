import type { User } from '../../../../matches/match.ts';
import { ACHIEVEMENTS, type Achievement } from '../../../../records/achievements/rules.ts';
import { userName } from '../../../messages/names.ts';
import { button, lines, rows, smallPrint, type View } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { OPEN_ACHIEVEMENTS, OPEN_SOLO } from '../../../screens.ts';

const A_PAGE = 8;

/** For a result, which has room on a phone for `most` names. Null if nothing is new. The rarest are named first. */
export function earnedLine(
  words: Words,
  earned: readonly Achievement[],
  who: string | null,
  most: number,
): string | null {
  if (earned.length === 0) return null;
  const names = earned
    .toReversed()
    .slice(0, most)
    .map((name) => `**${words(`achievement.${name}`)}**`);
  const list = `${names.join(', ')}${earned.length > most ? ` +${earned.length - most}` : ''}`;
  return smallPrint(`🎖️ ${who ? `${who}: ${list}` : words('achievements-new', { list })}`);
}

export const achievementsCount = (words: Words, earned: readonly Achievement[]): string =>
  `🎖️ ${words('achievements-count', { count: earned.length, of: ACHIEVEMENTS.length })}`;

/** Those that are earned come first. */
export function achievementsView(
  words: Words,
  { userId, name }: User,
  earned: readonly Achievement[],
  wanted: number,
): View {
  const all = [...new Set([...earned, ...ACHIEVEMENTS])];
  const pages = Math.ceil(all.length / A_PAGE);
  const page = Math.max(1, Math.min(wanted, pages));
  const listed = all.slice((page - 1) * A_PAGE, page * A_PAGE).flatMap((id) => {
    const title = words(`achievement.${id}`);
    return [
      earned.includes(id) ? `✅ **${title}**` : `▫️ ${title}`,
      smallPrint(words(`achievement-for.${id}`)),
    ];
  });
  return {
    content: lines(
      `${achievementsCount(words, earned)} · ${userName(words, name)}`,
      ...listed,
      smallPrint(words('page', { page, pages })),
    ),
    components: rows([
      page > 1 && button(OPEN_ACHIEVEMENTS.id(page - 1, userId), words('button-replay-previous')),
      page < pages && button(OPEN_ACHIEVEMENTS.id(page + 1, userId), words('button-next')),
      button(OPEN_SOLO.id(), words('button-solo.ladder')),
    ]),
  };
}
