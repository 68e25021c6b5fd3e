import { type Seat, seatsOf } from '../../../engine/position.ts';
import { rankedOf, type StartedMatch } from '../../../matches/match.ts';
import { colourOf, EMBLEMS, type Lineup, lineupOf, seatName, withShortNames } from '../names.ts';
import { withNamesInLine } from '../phone-lines.ts';
import { smallPrint } from '../view.ts';
import type { Words } from '../words.ts';
import { bankText } from './clock-words.ts';

/** "Fox (1040)" or "🤖 Magpie (1000)", with the rating that the game began with. */
export function ratedName(words: Words, match: StartedMatch, lineup: Lineup, seat: Seat): string {
  const rating = rankedOf(match)?.ratings[colourOf(lineup, seat)];
  return `${lineup.rivals?.[seat] ? '🤖 ' : ''}${seatName(words, lineup, seat)} (${rating})`;
}

/** The reader's colour and their opponent, each with their bank of time. A computer has none. */
export function playersLine(words: Words, match: StartedMatch, userId: string): string {
  const lineup = lineupOf(match);
  const { seats } = match.game;
  const isOwn = (seat: Seat) => seats[seat]?.userId === userId;
  const order = seatsOf(lineup.rules).toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  return withNamesInLine(
    (shorten) => {
      const players = order.map((seat) => {
        const colour = colourOf(lineup, seat);
        const person = match.people.find((one) => one.colour === colour);
        const name = isOwn(seat)
          ? words('ranked-you')
          : ratedName(words, match, withShortNames(lineup, shorten), seat);
        return [EMBLEMS[colour], name, person && bankText(match, person)].filter(Boolean).join(' ');
      });
      return smallPrint(players.join(' · '));
    },
    { words },
  );
}
