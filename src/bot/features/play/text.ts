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
import { STAGE_NAMES } from '../../../practice/ladder/stages.ts';
import { newsOf } from '../../messages/game/news.ts';
import { stoppedHeadline } from '../../messages/game/picture-words.ts';
import {
  colourOf,
  EMBLEMS,
  lineupOf,
  mention,
  pawnNumber,
  seatBadge,
  withShortNames,
} from '../../messages/names.ts';
import {
  firstFitting,
  fitsLine,
  heightOf,
  type LineContext,
  withNamesInLine,
} from '../../messages/phone-lines.ts';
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
  if (!fitsLine(smallPrint(pings), context))
    return urgent
      ? lines(overTwoLines(pings, context), urgent)
      : lines(smallPrint(first), overTwoLines(pings, context));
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
  if (fitsLine(smallPrint(call), context)) return lines(first, urgent ?? order, smallPrint(call));
  return lines(smallPrint(first), overTwoLines(call, context), urgent);
}

/**
 * Mentions cannot be shortened. Those too long for a line of small print fill the board's two full-size lines, which
 * keeps its height. Only several long ones need more, and then they are small.
 */
function overTwoLines(text: string, context: LineContext): string {
  // Without its hourglass, the widest name that Discord allows just fits.
  const alone = /^⏳ (<@\d+>)$/.exec(text)?.[1];
  return alone ?? (heightOf(text, context) > heightOf('\n', context) ? smallPrint(text) : text);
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

  const number = mover === null ? null : pawnNumber(lineup, mover);
  const wordings = (who: string) => {
    const tasks = [
      number ? words('turn-pawn', { who, number }) : words(`turn-${task}`, { who }),
      words(mover === null ? 'turn-push-briefly' : 'turn-move', { who }),
    ];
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
  if (practice?.stage === STAGE_NAMES[0]) return words('solo-opening.first-stage');
  if (isUntimed && !match.options.clock)
    return words(`solo-opening.${practice ? (practice.stage ? 'stage' : 'retry') : 'duel'}`);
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
  return [call, absence, told.length > 0 && `🔔\u00a0${told.join(' ')}`].filter(Boolean).join(' · ') || null;
}
