import { LEVELS } from '../../../computers/levels.ts';
import { type Rules, seatsOf, WIZARD } from '../../../engine/position.ts';
import { awaitedPerson, cupOf, type Match, type Person, type StartedMatch } from '../../../matches/match.ts';
import { claimantOf } from '../../../matches/play/claim.ts';
import { computerAt } from '../../../matches/play/computer-seats.ts';
import { lastRoundOfRequest, wantsToEnd } from '../../../matches/play/end-match.ts';
import { offeringSeats } from '../../../matches/play/take-seat.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { dangerNote } from '../../messages/game/danger-words.ts';
import { progressLine } from '../../messages/game/text-board.ts';
import {
  colourName,
  EMBLEMS,
  knownName,
  lineupOf,
  pawnNumber,
  rivalName,
  seatBadge,
  withShortNames,
} from '../../messages/names.ts';
import { fitsLine, withNamesInLine } from '../../messages/phone-lines.ts';
import { plainText } from '../../messages/plain-text.ts';
import { relativeTime, smallPrint } from '../../messages/view.ts';
import { listOf, type Words } from '../../messages/words.ts';
import { isNewcomerWaiting, padTipOf, pressingTipOf } from './tips.ts';

export const awayPeople = ({ people }: StartedMatch): Person[] =>
  people.filter(({ presence }) => presence === 'away');

export const askingToEnd = (match: StartedMatch): Person[] =>
  match.people.filter((person) => wantsToEnd(match, person));

/** Those who left of their own accord or, with `wereRemoved`, by a ruling. */
const leavers = ({ people }: StartedMatch, wereRemoved: boolean): Person[] =>
  people.filter(({ presence, wasRemoved = false }) => presence === 'left' && wasRemoved === wereRemoved);

const isFlagged = ({ gaveUp }: Person) => gaveUp === 'out-of-time';

/** Why a cup lets nobody play at this table. */
export const cupHoldOf = (match: Match): 'cup-paused' | 'taken-over' | null =>
  match.stopReason === 'cup-paused' ? 'cup-paused' : cupOf(match)?.isTakenOver ? 'taken-over' : null;

const whoseRequestLapsed = ({ people, game }: StartedMatch) =>
  people.filter((person) => lastRoundOfRequest(person) === game.position.round - 1);

const contestOf = ({ mode, goal }: Rules) => (mode === 'ffa' && goal === 1 ? 'sprint' : mode);

function nameVariables(words: Words, people: readonly Person[], shorten = (name: string) => name) {
  const names = people.map((person) => shorten(knownName(words, person)));
  const named = people.map(({ colour }, i) => plainText(names[i] ?? '') || colourName(words, colour));
  return { names: listOf(words, named), count: people.length };
}

/** The turn order, with the rolls that decided it. A rematch has no rolls. */
export function orderLine({ game }: StartedMatch, words: Words): string | null {
  if (game.position.round > 1 || game.seats.some(({ orderRolls }) => orderRolls.length === 0)) return null;
  const rolls = game.seats.map(
    ({ colour, orderRolls }) => `${EMBLEMS[colour]} ${orderRolls.slice(0, 8).join('·')}`,
  );
  return `🎲 ${words('board-order', { rolls: rolls.join(', ') })}`;
}

export function undoLine(match: StartedMatch, words: Words): string | null {
  const { undone } = match.game;
  if (undone?.version !== match.version) return null;
  const lineup = lineupOf(match);
  return withNamesInLine(
    (shorten) =>
      words('board-undone', { who: seatBadge(words, withShortNames(lineup, shorten), undone.seat) }),
    { words },
  );
}

/** Which names are computers', and how well each plays. */
function computersNote(match: StartedMatch, words: Words): string | null {
  const computers = seatsOf(match.game.position.rules).flatMap((seat) => computerAt(match, seat) ?? []);
  const groups = LEVELS.flatMap((level) => {
    const names = computers.filter((one) => one.level === level).map(({ rival }) => rivalName(words, rival));
    return names.length > 0 ? `${listOf(words, names)} (${words(`level.${level}`)})` : [];
  });
  return groups.length > 0 ? `🤖 ${groups.join(', ')}` : null;
}

/** All that there is to tell anybody about a table's state, in full sentences, the most urgent first. */
export function fullNotes(match: StartedMatch, words: Words): string[] {
  const { status, game, timer } = match;
  const [away, asking, lapsed] = [awayPeople(match), askingToEnd(match), whoseRequestLapsed(match)];
  const [left, removed, claimant] = [leavers(match, false), leavers(match, true), claimantOf(match)];
  const hold = cupHoldOf(match);
  if (hold) return [words(`cup-hold.${hold}`)];
  const [flagged, walkedOut] = [left.filter(isFlagged), left.filter((person) => !isFlagged(person))];
  const [newcomers, offering] = [match.people.filter(({ joined }) => joined), offeringSeats(match)];
  return [
    status === 'paused' && words('note-paused', { when: relativeTime(timer?.at ?? 0) }),
    away.length > 0 &&
      words(status === 'paused' ? 'note-away-paused' : 'note-away', nameVariables(words, away)),
    walkedOut.length > 0 && words('note-left', nameVariables(words, walkedOut)),
    flagged.length > 0 && words('note-out-of-time', nameVariables(words, flagged)),
    removed.length > 0 && words('note-removed', nameVariables(words, removed)),
    newcomers.length > 0 && words('note-joined', nameVariables(words, newcomers)),
    offering.length > 0 && words('note-offers-seats', nameVariables(words, offering)),
    claimant && words('note-claim', nameVariables(words, [claimant])),
    asking.length > 0 &&
      words('note-asked-to-end', {
        ...nameVariables(words, asking),
        round: Math.min(...asking.map(lastRoundOfRequest)),
      }),
    lapsed.length > 0 && words('note-request-lapsed', nameVariables(words, lapsed)),
    computersNote(match, words),
    game.position.round <= 2 &&
      words(`note-goal.${contestOf(game.position.rules)}`, { goal: game.position.rules.goal }),
  ].filter((note) => typeof note === 'string');
}

/** Several long names are no use once they are cut to a letter each, so their emblems stand for them. */
export function noteOnPeople(
  words: Words,
  id: `brief-${'away' | 'asked-to-end' | 'left' | 'out-of-time' | 'removed' | 'claim' | 'joined' | 'offers-seats'}`,
  people: readonly Person[],
): string {
  const write = (shorten?: (name: string) => string) =>
    smallPrint(words(id, nameVariables(words, people, shorten)));
  if (people.length === 1 || fitsLine(write(), { words })) return withNamesInLine(write, { words });
  const names = people.map(({ colour }) => EMBLEMS[colour]).join('');
  return smallPrint(words(id, { names, count: people.length }));
}

/** The line of small print that no other may push off the board. */
export function urgentNote(match: StartedMatch, words: Words): string | null {
  const hold = cupHoldOf(match);
  if (hold) return smallPrint(words(`cup-hold.${hold}`));
  const asking = askingToEnd(match);
  if (asking.length > 0) return noteOnPeople(words, 'brief-asked-to-end', asking);
  // Into the next round, so that everybody has a turn with it on the board.
  const isNews = ({ goneIn = 1 }: Person) => match.game.position.round <= goneIn + 1;
  const [left, removed] = [leavers(match, false).filter(isNews), leavers(match, true).filter(isNews)];
  if (removed.length > 0) return noteOnPeople(words, 'brief-removed', removed);
  if (left.some(isFlagged)) return noteOnPeople(words, 'brief-out-of-time', left.filter(isFlagged));
  return left.length > 0 ? noteOnPeople(words, 'brief-left', left) : seatsNote(match, words);
}

/** Who has just taken a computer's seat, or would give up the rating so that somebody can. */
function seatsNote(match: StartedMatch, words: Words): string | null {
  const { position, unratedIn } = match.game;
  const isNews = (round: number | undefined) => round !== undefined && position.round <= round + 1;
  const newcomers = match.people.filter(({ joined }) => isNews(joined?.round));
  if (newcomers.length > 0) return noteOnPeople(words, 'brief-joined', newcomers);
  const offering = offeringSeats(match);
  if (offering.length > 0) return noteOnPeople(words, 'brief-offers-seats', offering);
  return isNews(unratedIn) ? smallPrint(words('brief-unrated')) : null;
}

/** The line of small print when none is urgent. `untold` counts the news that the board had no room for. */
export function everydayNote(match: StartedMatch, words: Words, untold: number): string {
  const { position } = match.game;
  const [away, awaited] = [awayPeople(match), awaitedPerson(match)];
  const pressing = pressingTipOf(match);
  const mover = awaited ? pickedMover(match.game) : null;
  // The turn line may have no room to name the figure.
  if (mover === WIZARD) return smallPrint(words(pressing ? `tip.${pressing}` : 'brief.wizard'));
  if (away.length > 0) return noteOnPeople(words, 'brief-away', away);
  const claimant = claimantOf(match);
  if (claimant) return noteOnPeople(words, 'brief-claim', [claimant]);
  if (whoseRequestLapsed(match).length > 0) return smallPrint(words('brief.lapsed'));
  if (pressing) return smallPrint(words(`tip.${pressing}`));
  const danger = awaited && dangerNote(words, { position, lineup: lineupOf(match), mover, rollsDie: true });
  if (danger) return smallPrint(danger);
  const tip = padTipOf(match);
  if (tip) return smallPrint(words(`tip.${tip}`));
  if (untold > 0) return smallPrint(words('brief-more', { count: untold }));
  if (position.round <= 2)
    return smallPrint(words(contestOf(position.rules) === 'sprint' ? 'brief.sprint' : 'brief.goal'));
  return isNewcomerWaiting(match) ? smallPrint(words('tip.plan')) : quietNote(match, words);
}

/** Fills the line of small print when there is nothing to warn of or to teach. */
export function quietNote(match: StartedMatch, words: Words): string {
  // Beside a countdown, the turn line seldom has room for the pawn's number.
  const mover = awaitedPerson(match) && !match.isUntimed ? pickedMover(match.game) : null;
  const number = mover === null ? null : pawnNumber(lineupOf(match), mover);
  return smallPrint(number ? words('brief-pawn', { number }) : progressLine(match.game.position, words));
}
