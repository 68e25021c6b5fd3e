import type { Match, Person } from '../../../matches/match.ts';
import { levelOf, type TableFormat, withFormat } from '../../../matches/options.ts';
import { estimatedDuration } from '../../../matches/play/duration.ts';
import { computerColours, seatCountOf } from '../../../matches/play/seats.ts';
import { DAY, MINUTE } from '../../../platform/clock.ts';
import { gameKindOf, unusualRules } from '../../messages/house-rules.ts';
import { colourBadge, computerBadge, personName } from '../../messages/names.ts';
import { withNamesInLine } from '../../messages/phone-lines.ts';
import { lines, smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

// The lines that a lobby and an invitation share.

export const titleLine = (words: Words, { options }: Match): string =>
  `### ${words(`lobby-title.${gameKindOf(options)}`)}`;

/** A long name is cut to keep its seat on one line, so that the lobby fits a phone. */
export const seatLine = (
  words: Words,
  person: Person,
  note: 'lobby-host' | 'invitation-ready' | null,
): string =>
  withNamesInLine(
    (shorten) => {
      const shown = personName(words, { ...person, name: shorten(person.name) });
      const name = `${colourBadge(words, person.colour)}: **${shown}**`;
      return note ? words(note, { name }) : name;
    },
    { words },
  );

/** What follows the people's seats: the computers, and whatever differs from the usual rules. */
export function setupLines(words: Words, match: Match): string {
  const { options } = match;
  const computers = computerColours(match);
  const speed = computers.length > 0 && options.speed !== 'normal' && words(`lobby-speed.${options.speed}`);
  const unusual = [...unusualRules(words, options, match.isUntimed), speed].filter(Boolean).join(' · ');
  return lines(
    ...computers.map((colour) =>
      words('lobby-computer', {
        name: computerBadge(words, options, colour),
        level: words(`level.${levelOf(options, colour)}`),
      }),
    ),
    seatCountOf(match) === 2 && words('lobby-two-seats'),
    match.kind === 'table' && match.rematchOf !== null && smallPrint(words('lobby-rotates')),
    unusual && smallPrint(`⚙️ ${unusual}`),
    match.isUntimed && smallPrint(words(options.clock ? 'chat-clock-note' : 'chat-note')),
  );
}

/** How long the match would take in this format, with the people and computers that it has so far. */
export function durationText(words: Words, match: Match, format: TableFormat): string {
  const levels = computerColours(match).map((colour) => levelOf(match.options, colour));
  const ms = estimatedDuration(withFormat(match.options, format), seatCountOf(match), levels);
  return ms >= DAY
    ? words('lobby-days', { count: Math.round(ms / DAY) })
    : words('lobby-minutes', { count: Math.round(ms / MINUTE) });
}
