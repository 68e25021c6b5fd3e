import type { Computer } from '../../../community/cups/rules/computers.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import { rivalOf } from '../../../matches/play/computer-seats.ts';
import { cupColourOf } from '../../../matches/play/cup-table.ts';
import type { ComputerFace } from '../../../render/art/rivals.ts';
import { rivalName } from '../names.ts';
import type { Words } from '../words.ts';

/** As on its board. One that played a person's seat has none. */
export function faceOf({ table, seat }: Computer): ComputerFace | undefined {
  const colour = cupColourOf(table.seats, seat);
  return table.seats[seat] === null ? { rival: rivalOf(DEFAULT_OPTIONS, colour), colour } : undefined;
}

export function computerName(words: Words, computer: Computer): string {
  const face = faceOf(computer);
  return face ? rivalName(words, face.rival) : words('cup-computer.stand-in');
}

/** "🤖 Sunny". */
export const computerLabel = (words: Words, computer: Computer): string =>
  `🤖 ${computerName(words, computer)}`;
