import type { Action } from '../../../../engine/action.ts';
import type { RunMatch } from '../../../../matches/match.ts';
import type { KeyDecision } from '../../../../practice/review/key-decisions.ts';
import type { RunCredits } from '../../../../records/run-credits.ts';
import { choiceNameAt } from '../../../messages/game/choices.ts';
import { lineupOf } from '../../../messages/names.ts';
import { heightOf, phoneName } from '../../../messages/phone-lines.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { lines, smallPrint } from '../../../messages/view.ts';
import { listOf, type Words } from '../../../messages/words.ts';

export const MOST_CREDITS = 15;
/** In pixels. The voters get what the plans and the key decision leave, and never less than two lines. */
const CREDITS_HEIGHT = 176;
const TWO_LINES = 44;

const shownName = (words: Words, name: string) => plainText(phoneName(name)) || words('leaders-someone');

/** A sentence with as many of `total` names as have room, and the number of the others. */
function fitted(
  words: Words,
  named: string[],
  total: number,
  height: number,
  write: (names: string) => string,
) {
  for (let count = named.length; ; count--) {
    const others = total > count ? [words('run-others', { count: total - count })] : [];
    const line = write(listOf(words, [...named.slice(0, count), ...others]));
    if (count <= 1 || heightOf(line, { words }) <= height) return line;
  }
}

function plansLine(words: Words, authors: RunCredits['authors']): string {
  const named = authors
    .slice(0, MOST_CREDITS)
    .map(({ name, played }) => words('run-voter', { name: shownName(words, name), ballots: played }));
  return fitted(words, named, authors.length, TWO_LINES, (names) => words('credit-plans', { names }));
}

function keyLines(words: Words, match: RunMatch, key: KeyDecision): string {
  const { round, chance, otherChance, author, choice } = key;
  const nameOf = (action: Action) =>
    choice ? choiceNameAt(words, lineupOf(match), choice.position, action) : '';
  // The letters of a strip's ways mean nothing without their picture.
  const kind = choice ? (choice.played.type === 'push' ? 'push' : 'move') : 'secret';
  const [move, other] = choice ? [nameOf(choice.played), nameOf(choice.other)] : ['', ''];
  const title = words(chance > otherChance ? 'credit-key.best' : 'credit-key.worst');
  const what = words(`credit-choice.${kind}`, { title, round, move });
  return lines(
    author === null ? what : words('credit-key.planned', { what, name: shownName(words, author) }),
    smallPrint(words(`credit-chances.${kind}`, { chance, otherChance, other })),
  );
}

/** Who voted most, whose plans were played, and the decision that mattered most. */
export function creditLines(
  words: Words,
  match: RunMatch,
  topVoters: readonly { name: string; ballots: number }[],
  { authors }: RunCredits,
  key: KeyDecision | null,
): string {
  const { voters } = match.run;
  const ideas = lines(authors.length > 0 && plansLine(words, authors), key && keyLines(words, match, key));
  const named = topVoters.map(({ name, ballots }, place) =>
    words(place === 0 ? 'result-top-voter' : 'run-voter', { name: shownName(words, name), ballots }),
  );
  const room = Math.max(TWO_LINES, CREDITS_HEIGHT - Math.max(TWO_LINES, heightOf(ideas, { words })));
  return lines(
    fitted(words, named, voters, room, (names) => words('run-credits', { count: voters, names })),
    ideas,
  );
}

export function earnedInRunLines(words: Words, { earned }: RunCredits): string[] {
  if (!earned) return [];
  const { achievement, count, name } = earned;
  const title = words(`achievement.${achievement}`);
  const line =
    count === 1
      ? words('achievements-new.named', { name: shownName(words, name), title })
      : words('credit-earned', { count, title });
  return [`🎖️ ${line}`, smallPrint(words(`achievement-for.${achievement}`))];
}
