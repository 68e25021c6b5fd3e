import { makePawn } from '../../engine/action.ts';
import { COLOURS, type Colour } from '../../engine/colours.ts';
import { ownerOf, type Pawn, type Rules, type Seat, WIZARD } from '../../engine/position.ts';
import type { Person, Place, StartedMatch } from '../../matches/match.ts';
import { plainText } from './plain-text.ts';
import type { Words } from './words.ts';

/** The same shapes as on the pawns, so that seats differ by more than colour. */
export const EMBLEMS: Record<Colour, string> = { red: '❤️', blue: '🔷', green: '🍀', orange: '🟧' };
export const WIZARD_EMBLEM = '🧙';

/** What it takes to name the pawns of a game. */
export interface Lineup {
  readonly rules: Rules;
  readonly colours: readonly Colour[];
}

export const lineupOf = ({ game }: StartedMatch): Lineup => ({
  rules: game.position.rules,
  colours: game.seats.map(({ colour }) => colour),
});

export const colourOf = ({ colours }: Pick<Lineup, 'colours'>, seat: Seat): Colour =>
  colours[seat] ?? COLOURS[seat];

export const colourName = (words: Words, colour: Colour): string => words(`colour.${colour}`);

/** "❤️ Red". */
export const colourBadge = (words: Words, colour: Colour): string =>
  `${EMBLEMS[colour]} ${colourName(words, colour)}`;

export const pawnEmblem = (lineup: Lineup, pawn: Pawn): string =>
  pawn === WIZARD ? WIZARD_EMBLEM : EMBLEMS[colourOf(lineup, ownerOf(lineup.rules, pawn))];

/** "Red", or "Red 3" when each seat has two pawns. In a sentence, some languages give the wizard an article. */
export function pawnName(words: Words, lineup: Lineup, pawn: Pawn, inSentence?: 'first' | 'inside'): string {
  if (pawn === WIZARD) return words(inSentence ? `wizard.${inSentence}` : 'wizard');
  const colour = colourName(words, colourOf(lineup, ownerOf(lineup.rules, pawn)));
  return lineup.rules.seats === 2 ? words('numbered-pawn', { colour, number: makePawn(pawn) }) : colour;
}

export const personName = (words: Words, { name, colour }: Person): string =>
  plainText(name) || colourName(words, colour);

export const mention = (userId: string): string => `<@${userId}>`;

/** A link to a message or, without one, to its channel. */
export const linkTo = ({ serverId, channelId }: Place, messageId: string | null): string =>
  `https://discord.com/channels/${serverId}/${channelId}${messageId ? `/${messageId}` : ''}`;
