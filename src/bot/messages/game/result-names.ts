import { seatsOf } from '../../../engine/position.ts';
import type { Person, StartedMatch } from '../../../matches/match.ts';
import { holderOf } from '../../../matches/match.ts';
import { type Lineup, lineupOf, personName, seatName, shownNames, withShortNames } from '../names.ts';
import { phoneName } from '../phone-lines.ts';
import type { Words } from '../words.ts';

export const withPhoneNames = (lineup: Lineup) => withShortNames(lineup, phoneName);

export const resultLineup = (match: StartedMatch): Lineup => withPhoneNames(lineupOf(match));

/** Everybody by their own name, even in a seat that the computer won with. */
const peopleLineup = (match: StartedMatch): Lineup =>
  withPhoneNames({
    ...lineupOf(match),
    names: shownNames(seatsOf(match.game.position.rules).map((seat) => holderOf(match, seat)?.name)),
  });

export function nameInResult(words: Words, match: StartedMatch, person: Person): string {
  const { position, seats } = match.game;
  const seat = seatsOf(position.rules).find((seat) => seats[seat]?.userId === person.userId);
  return seat === undefined ? personName(words, person) : seatName(words, peopleLineup(match), seat);
}
