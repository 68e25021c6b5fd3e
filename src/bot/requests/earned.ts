import { type Person, rankedOf, type StartedMatch } from '../../matches/match.ts';
import { creditsInOrder } from '../../matches/outcome.ts';
import { ACHIEVEMENTS, type Achievement } from '../../records/achievements/rules.ts';
import type { Records } from '../../records/records.ts';
import { nameInResult } from '../messages/game/result-names.ts';
import { button, smallPrint } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { NEW_ACHIEVEMENTS } from '../screens.ts';

export interface Earned {
  /** Null for the reader, who voted in a run. */
  readonly person: Person | null;
  readonly achievement: Achievement;
}

/** What people first earned in a match: the winner's first, and each person's rarest first. Of a ranked game or a run, only the reader's. */
export async function earnedIn(
  records: Pick<Records, 'achievements'>,
  match: StartedMatch,
  readerId?: string,
): Promise<Earned[]> {
  if (match.kind === 'run') {
    const own = readerId ? await records.achievements(readerId, match.id) : [];
    return own.toReversed().map((achievement) => ({ person: null, achievement }));
  }
  const credits = creditsInOrder(match).filter(
    ({ person }) => !rankedOf(match) || person.userId === readerId,
  );
  const byPerson = await Promise.all(
    credits.map(async ({ person }) => {
      const own = await records.achievements(person.userId, match.id);
      return ACHIEVEMENTS.filter((one) => own.includes(one))
        .toReversed()
        .map((achievement) => ({ person, achievement }));
    }),
  );
  return byPerson.flat();
}

/** A result names one achievement, and says what it is for. `earnedButton` leads to the others. */
export function earnedLines(words: Words, match: StartedMatch, [first]: readonly Earned[]): string[] {
  if (!first?.person) return [];
  const title = words(`achievement.${first.achievement}`);
  const name = nameInResult(words, match, first.person);
  return [
    `🎖️ ${words(match.people.length > 1 && !rankedOf(match) ? 'achievements-new.named' : 'achievements-new.own', { name, title })}`,
    smallPrint(words(`achievement-for.${first.achievement}`)),
  ];
}

export const earnedButton = (words: Words, { id }: StartedMatch, earned: readonly Earned[]) =>
  earned.length > 1 &&
  button(NEW_ACHIEVEMENTS.id(id, 0), words('button-new-achievements', { count: earned.length - 1 }));
