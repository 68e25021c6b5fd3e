import { type Cup, isRemoved, type Score, type Table } from '../../../community/cups/cup.ts';
import { isSmall, placeAt, placedComputers } from '../../../community/cups/rules/computers.ts';
import { advancingFrom } from '../../../community/cups/rules/standings.ts';
import type { CupLabel, Person, StartedMatch } from '../../../matches/match.ts';
import { outcomeOf } from '../../../matches/outcome.ts';
import { EMBLEMS } from '../names.ts';
import { lines, smallPrint } from '../view.ts';
import type { Words } from '../words.ts';
import { computerLabel } from './cup-computers.ts';
import { nameInResult } from './result-names.ts';

/** What a place gives. Null in the final. */
export function prizeText(
  words: Words,
  cup: Cup,
  table: Table,
  isFinal: boolean,
  { userId, points }: Score,
): string | null {
  if (isFinal) return null;
  if (cup.system === 'points') return words('cup-result.points', { points });
  return words(advancingFrom(table).includes(userId) ? 'cup-result.through' : 'cup-result.out');
}

/** What a match did to its cup, or what a moderator settled in its stead, for its result message. Null if it does not count. */
export function cupResultLines(
  words: Words,
  cup: Cup,
  label: CupLabel,
  match: StartedMatch,
  lineUnder: (person: Person) => string | null,
): string[] | null {
  const table = cup.rounds[label.round]?.tables[label.table];
  const outcome = outcomeOf(match);
  if (table?.matchId !== match.id || !table.result || table.result.by === 'unplayed' || !outcome) return null;
  const places = table.result.scores.flatMap((score, index) => {
    const credit = outcome.credits.find(({ person }) => person.userId === score.userId);
    if (!credit) return [];
    const name = `**${EMBLEMS[credit.person.colour]} ${nameInResult(words, match, credit.person)}**`;
    if (score.missed) {
      const part = isRemoved(cup, score.userId) && credit.part !== 'left' ? 'removed' : credit.part;
      // A ruling can leave out somebody who came back just as it was made.
      return lines(
        `${name} · ${words(`cup-no-place.${part === 'played' ? 'away' : part}`)}`,
        lineUnder(credit.person),
      );
    }
    const prize = prizeText(words, cup, table, label.isFinal, score);
    return lines(
      `${label.isFinal ? placeAt(table, index) : index + 1}\\. ${name}${prize ? ` · ${prize}` : ''}`,
      lineUnder(credit.person),
    );
  });
  const computers = label.isFinal ? placedComputers(cup) : [];
  for (const computer of computers)
    places.splice(computer.place - 1, 0, `${computer.place}\\. **${computerLabel(words, computer)}**`);
  const isRuledOtherwise = table.result.by === 'moderator' && match.stopReason !== 'settled';
  const hasComputer = table.seats.includes(null) || outcome.computerWinners.length > 0;
  return [
    ...places,
    ...(isRuledOtherwise ? [smallPrint(words('cup-result.settled'))] : []),
    ...(hasComputer && !(label.isFinal && isSmall(cup))
      ? [smallPrint(words(isSmall(cup) ? 'cup-computer.no-points' : 'cup-result.computers'))]
      : []),
  ];
}
