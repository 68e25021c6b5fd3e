import { topRowOf, WIZARD } from '../../../engine/position.ts';
import { TOP_ROWS } from '../../../engine/setup.ts';
import { actorOf, legalActions } from '../../../engine/turn.ts';
import {
  awaitedPerson,
  isOpen,
  personToAct,
  practiceOf,
  type StartedMatch,
  type User,
} from '../../../matches/match.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { deadlineOf } from '../../../matches/timers/timing.ts';
import { newsOf } from '../../messages/game/news.ts';
import { stoppedHeadline } from '../../messages/game/picture-words.ts';
import {
  colourOf,
  EMBLEMS,
  lineupOf,
  mention,
  numbered,
  seatBadge,
  withShortNames,
} from '../../messages/names.ts';
import { firstFitting, fitsLine, type LineContext, withNamesInLine } from '../../messages/phone-lines.ts';
import { lines, relativeTime, smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { awayPeople, cupHoldOf, everydayNote, undoLine, urgentNote } from './notes.ts';

/**
 * A table's text. While the match is open it is two lines and a line of small print, none of which wraps on a phone,
 * so that the pad stays where it is.
 */
export function tableText(match: StartedMatch, words: Words, pinged: readonly string[]): string {
  const context = { words, people: match.people };
  const news = newsOf(words, lineupOf(match), match.game);
  if (!isOpen(match)) return lines(stoppedHeadline(match, words), news.line);

  const isPaused = match.status === 'paused';
  const first = isPaused ? pausedLine(match, context) : turnLine(match, context, pinged);
  const second =
    isPaused && !cupHoldOf(match)
      ? words('board-closes', { when: relativeTime(match.timer?.at ?? 0) })
      : (undoLine(match, words) ?? news.line ?? openingLine(match, context));
  const urgent = urgentNote(match, words);
  const pings = pingLine(match, first, context, pinged);
  if (pings === null) {
    const note = isPaused ? smallPrint(words('brief.paused')) : everydayNote(match, words, news.untold);
    // Discord adds a line under a private message, for which a longer dungeon leaves no room.
    const isTight = practiceOf(match) && topRowOf(match.game.position) > TOP_ROWS.short;
    return lines(first, isTight ? smallPrint(second) : second, urgent ?? note);
  }
  // A mention cannot be shortened, so a long one gets the room of two lines.
  if (!fitsLine(smallPrint(pings), context)) return lines(first, smallPrint(pings), urgent);
  if (urgent === null) return lines(first, second, smallPrint(pings));
  return lines(first, firstFitting([pings, smallPrint(pings)], context), urgent);
}

/** The text of the board that pings `called` at the start. Discord pings only those whom the text mentions. */
export function startText(match: StartedMatch, words: Words, called: readonly string[]): string {
  const context = { words, people: match.people };
  const first = turnLine(match, context, called);
  const who = called.map(mention).filter((name) => !first.includes(name));
  const call = words('board-started', { who: who.join(' ') }).trim();
  const order = openingLine(match, context);
  const urgent = urgentNote(match, words);
  if (fitsLine(call, context)) return lines(first, call, urgent ?? smallPrint(order));
  return lines(first, urgent ?? (fitsLine(smallPrint(call), context) && order), smallPrint(call));
}

const pausedLine = (match: StartedMatch, context: LineContext): string =>
  firstFitting([stoppedHeadline(match, context.words) ?? '', context.words('board-paused-briefly')], context);

/** Whose turn it is, and how long they have, in the fullest wording that fits. */
function turnLine(match: StartedMatch, context: LineContext, pinged: readonly string[]): string {
  const { words } = context;
  const { game } = match;
  const lineup = lineupOf(match);
  const seat = actorOf(game.position) ?? 0;
  const mover = pickedMover(game);
  const task = mover === null ? 'push' : mover === WIZARD ? 'wizard' : 'move';
  const person = awaitedPerson(match);
  const deadline = deadlineOf(match);
  const countdowns =
    deadline === null ? [''] : [` ⏳ ${relativeTime(deadline)}`, ` · ${relativeTime(deadline)}`];
  const endings = person ? countdowns : [remarkOnBotsTurn(match, words)];

  const wordings = (badge: string) => {
    const who = mover === null || mover === WIZARD ? badge : numbered(words, lineup, mover, badge);
    const tasks = [words(`turn-${task}`, { who }), words(`turn-briefly.${task}`, { who })];
    return tasks.flatMap((text) => endings.map((ending) => `**${text}**${ending}`));
  };
  const mentioning =
    person && pinged.includes(person.userId)
      ? wordings(`${EMBLEMS[colourOf(lineup, seat)]} ${mention(person.userId)}`)
      : [];
  const whole = [...mentioning, ...wordings(seatBadge(words, lineup, seat))];
  return (
    whole.find((line) => fitsLine(line, context)) ??
    withNamesInLine(
      (shorten) => wordings(seatBadge(words, withShortNames(lineup, shorten), seat)).at(-1) ?? '',
      context,
    )
  );
}

/** Nothing is said of a plan, which is secret until it is played. */
function remarkOnBotsTurn(match: StartedMatch, words: Words): string {
  if (!personToAct(match)) return ` ${words('turn-computer')}`;
  return legalActions(match.game.position).length === 1 ? ` ${words('turn-no-choice')}` : '';
}

function openingLine(match: StartedMatch, { words }: LineContext): string {
  const { game, isUntimed } = match;
  const practice = practiceOf(match);
  if (isUntimed) return words(`solo-opening.${practice ? (practice.stage ? 'stage' : 'retry') : 'duel'}`);
  return words('board-opening', { order: game.seats.map(({ colour }) => EMBLEMS[colour]).join(' ') });
}

/** A relaxed match pings whoever is awaited, has gone away or has news, and Discord pings only those whom the text mentions. */
function pingLine(
  match: StartedMatch,
  turn: string,
  context: LineContext,
  pinged: readonly string[],
): string | null {
  const mentionOf = ({ userId }: User) => (pinged.includes(userId) ? [mention(userId)] : []);
  const awaited = awaitedPerson(match);
  const [who] = awaited ? mentionOf(awaited) : [];
  const call = who && !turn.includes(who) ? `⏳ ${who}` : null;
  const away = awayPeople(match).flatMap(mentionOf);
  const absence =
    away.length > 0 && context.words('brief-away', { names: away.join(' '), count: away.length });
  const told = match.people
    .filter((person) => person !== awaited && person.presence === 'here')
    .flatMap(mentionOf);
  return [call, absence, told.length > 0 && `🔔 ${told.join(' ')}`].filter(Boolean).join(' · ') || null;
}
