import type { Rival } from '../../computers/rivals.ts';
import { makePawn } from '../../engine/action.ts';
import { COLOURS, type Colour } from '../../engine/colours.ts';
import { ownerOf, type Pawn, type Rules, type Seat, seatsOf, WIZARD } from '../../engine/position.ts';
import type { Person, Place, StartedMatch } from '../../matches/match.ts';
import type { MatchOptions } from '../../matches/options.ts';
import { namedHolderOf } from '../../matches/outcome.ts';
import { computerAt, rivalOf } from '../../matches/play/computer-seats.ts';
import type { PublicAlias } from '../../matches/public-alias.ts';
import { drawableName } from '../../render/raster/names.ts';
import { plainText } from './plain-text.ts';
import type { Words } from './words.ts';

/** The same shapes as on the pawns, so that seats differ by more than colour. */
export const EMBLEMS: Record<Colour, string> = { red: '❤️', blue: '🔷', green: '🍀', orange: '🟧' };

/** What it takes to name the pawns of a game. */
export interface Lineup {
  readonly rules: Rules;
  readonly colours: readonly Colour[];
  /** By seat, the names of people, not escaped. A seat without one goes by its colour. */
  readonly names?: readonly string[];
  /** By seat, the computers, who go by their names in the reader's language. */
  readonly rivals?: readonly (Rival | undefined)[];
  /** By seat, the people whom strangers know by an alias, which is in the reader's language too. */
  readonly aliases?: readonly (PublicAlias | undefined)[];
  /** Cuts an alias as `names` have been cut. */
  readonly shorten?: (name: string) => string;
  /** The text goes where there is no markdown, such as into a picture, so names are not escaped. */
  readonly isLiteral?: boolean;
}

/** Names as the picture shows them, so that the text calls nobody anything else. */
export const shownNames = (names: readonly (string | null | undefined)[]): string[] =>
  names.map((name) => drawableName(name ?? '', ''));

/** Nearly every line of a board asks for it. */
const lineups = new WeakMap<StartedMatch, Lineup>();

/** A seat that the computer won for somebody goes by its colour, so that nothing calls them the winner. */
export function lineupOf(match: StartedMatch): Lineup {
  const { position, seats } = match.game;
  const lineup = lineups.get(match) ?? {
    rules: position.rules,
    colours: seats.map(({ colour }) => colour),
    rivals: seatsOf(position.rules).map((seat) => computerAt(match, seat)?.rival),
    aliases: seatsOf(position.rules).map((seat) => namedHolderOf(match, seat)?.alias),
    names: shownNames(seatsOf(position.rules).map((seat) => namedHolderOf(match, seat)?.name)),
  };
  lineups.set(match, lineup);
  return lineup;
}

export const literal = (lineup: Lineup): Lineup =>
  lineup.isLiteral ? lineup : { ...lineup, isLiteral: true };

export const withShortNames = (lineup: Lineup, shorten: (name: string) => string): Lineup => ({
  ...lineup,
  names: (lineup.names ?? []).map(shorten),
  shorten: (name) => shorten(lineup.shorten?.(name) ?? name),
});

export const colourOf = ({ colours }: Pick<Lineup, 'colours'>, seat: Seat): Colour =>
  colours[seat] ?? COLOURS[seat];

export const colourName = (words: Words, colour: Colour): string => words(`colour.${colour}`);

/** "❤️ Red". */
export const colourBadge = (words: Words, colour: Colour): string =>
  `${EMBLEMS[colour]} ${colourName(words, colour)}`;

export const rivalName = (words: Words, rival: Rival): string => words(`rival.${rival}`);

/** "🔷 Magpie", for the computer that is to take this colour. */
export const computerBadge = (words: Words, options: MatchOptions, colour: Colour): string =>
  `${EMBLEMS[colour]} ${rivalName(words, rivalOf(options, colour))}`;

export const pawnEmblem = (words: Words, lineup: Lineup, pawn: Pawn): string =>
  pawn === WIZARD ? words('wizard.emblem') : EMBLEMS[colourOf(lineup, ownerOf(lineup.rules, pawn))];

/** A person's alias if they go by one, and else their name, which may be empty. It is not escaped. */
export const knownName = (words: Words, { name, alias }: Pick<Person, 'name' | 'alias'>): string =>
  alias ? aliasText(words, alias) : drawableName(name, '');

/** "Otter 412", for the narrow cards of a picture. */
export const aliasTag = (words: Words, { animal, number }: PublicAlias): string =>
  `${words(`alias-animal.${animal}`)} ${number}`;

/** "Masked Otter", or "Otter" where that is too long. Its digits would be taken for a rating, so only a namesake brings them back. */
function aliasInGame(
  words: Words,
  { aliases = [], shorten = (name) => name }: Lineup,
  alias: PublicAlias,
): string {
  if (aliases.some((other) => other !== alias && other?.animal === alias.animal))
    return shorten(aliasTag(words, alias));
  const animal = words(`alias-animal.${alias.animal}`);
  const masked = words('ranked-masked', { animal });
  return shorten(masked) === masked ? masked : shorten(animal);
}

function bareName(words: Words, lineup: Lineup, seat: Seat): string {
  const rival = lineup.rivals?.[seat];
  if (rival) return rivalName(words, rival);
  const alias = lineup.aliases?.[seat];
  const name = alias ? aliasInGame(words, lineup, alias) : (lineup.names?.[seat] ?? '');
  return (lineup.isLiteral ? name : plainText(name)) || colourName(words, colourOf(lineup, seat));
}

/** "Fox", or "Red" for a seat with no name. "Fox (Red)" if the name alone could also mean another seat, or the wizard. */
export function seatName(words: Words, lineup: Lineup, seat: Seat): string {
  const name = bareName(words, lineup, seat);
  const own = lineup.names?.[seat];
  if (!own || own === colourName(words, colourOf(lineup, seat))) return name;
  const others = lineup.colours.map((_, other) =>
    other === seat ? words('wizard') : bareName(words, literal(lineup), other as Seat),
  );
  return others.includes(own) ? `${name} (${colourName(words, colourOf(lineup, seat))})` : name;
}

/** "❤️ Fox". */
export const seatBadge = (words: Words, lineup: Lineup, seat: Seat): string =>
  `${EMBLEMS[colourOf(lineup, seat)]} ${bareName(words, lineup, seat)}`;

/** With two pawns to a seat, each goes by the number that it has in the picture. */
export const pawnNumber = ({ rules }: Lineup, pawn: Pawn): number | null =>
  rules.seats === 2 && pawn !== WIZARD ? Number(makePawn(pawn)) : null;

function numbered(words: Words, lineup: Lineup, pawn: Pawn, name: string): string {
  const number = pawnNumber(lineup, pawn);
  return number ? words('numbered-pawn', { name, number }) : name;
}

/** In a sentence, some languages give the wizard an article. */
type InSentence = 'first' | 'inside';

/** "Fox" for either of Fox's pawns, or the wizard. */
export const ownerName = (words: Words, lineup: Lineup, pawn: Pawn, inSentence?: InSentence): string =>
  pawn === WIZARD
    ? words(inSentence ? `wizard.${inSentence}` : 'wizard')
    : seatName(words, lineup, ownerOf(lineup.rules, pawn));

/** "❤️ Fox". */
export const ownerBadge = (words: Words, lineup: Lineup, pawn: Pawn, inSentence?: InSentence): string =>
  pawn === WIZARD
    ? `${words('wizard.emblem')} ${ownerName(words, lineup, pawn, inSentence)}`
    : seatBadge(words, lineup, ownerOf(lineup.rules, pawn));

/** "Fox", or "Fox's pawn 3" when each seat has two pawns. */
export const pawnName = (words: Words, lineup: Lineup, pawn: Pawn, inSentence?: InSentence): string =>
  numbered(words, lineup, pawn, ownerName(words, lineup, pawn, inSentence));

/** "❤️ Fox's pawn 3". */
export const pawnBadge = (words: Words, lineup: Lineup, pawn: Pawn, inSentence?: InSentence): string =>
  numbered(words, lineup, pawn, ownerBadge(words, lineup, pawn, inSentence));

export const personName = (words: Words, person: Person): string =>
  plainText(knownName(words, person)) || colourName(words, person.colour);

/** Somebody who has no colour, in a message. */
export const userName = (words: Words, name: string): string => plainText(name) || words('leaders-someone');

/**
 * Only for somebody whom the message pings, by its `notify`. Discord sends no name with any other mention, so readers
 * may see the bare id.
 */
export const mention = (userId: string): string => `<@${userId}>`;

/** A link to a message or, without one, to its channel. */
export const linkTo = ({ serverId, channelId }: Place, messageId: string | null): string =>
  `https://discord.com/channels/${serverId}/${channelId}${messageId ? `/${messageId}` : ''}`;

export const aliasText = (words: Words, { animal, number }: PublicAlias): string =>
  words('public-alias', { animal: words(`alias-animal.${animal}`), digits: String(number) });
