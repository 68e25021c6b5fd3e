import { topRowOf } from '../../../engine/position.ts';
import { TOP_ROWS } from '../../../engine/setup.ts';
import { awaitedPerson, personIn, rankedOf, type StartedMatch } from '../../../matches/match.ts';
import { mayBeVoid } from '../../../matches/play/first-moves.ts';
import { type Planner, plannerOf } from '../../../matches/play/planning.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { isRefusal, whyGone } from '../../../matches/refusal.ts';
import { deadlineOf } from '../../../matches/timers/timing.ts';
import type { BoardView, Viewer } from '../../boards/match-views.ts';
import { boardPicture, boardScene, pictureAsync } from '../../messages/game/board-picture.ts';
import { banksLine } from '../../messages/game/clock-words.ts';
import { idlePadRows, MOVERS } from '../../messages/game/pad.ts';
import { playersLine } from '../../messages/game/ranked-words.ts';
import { lineupOf, pawnEmblem } from '../../messages/names.ts';
import { firstFitting } from '../../messages/phone-lines.ts';
import { refusalText } from '../../messages/refusal.ts';
import { button, lines, relativeTime, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { CANCEL_PLAN } from './buttons.ts';
import { awayPeople, noteOnPeople, quietNote, urgentNote } from './notes.ts';
import { planNote, planScreen } from './plan/pad.ts';
import { tableText } from './text.ts';
import { controls, hintButton, tableView } from './view.ts';

/** What is left of their own board for somebody who has no seat any more. */
export function seatlessView(match: StartedMatch, words: Words, userId: string): View | null {
  const person = personIn(match, userId);
  if (person && person.presence !== 'left') return null;
  return { content: refusalText(words, person ? whyGone(person) : 'not-playing', match, '') };
}

/** A player's private board. On their turn its pad plays, and while they wait it plans. */
export function ownTableView(match: StartedMatch, words: Words, { userId, mode }: Viewer): BoardView {
  const seatless = seatlessView(match, words, userId);
  if (seatless) return { ...seatless, drawFiles: async () => [] };
  const drawFiles = async (shownVersion: number) => [await boardPicture(words, match, shownVersion)];
  if (match.isUntimed) return { ...tableView(match, words), drawFiles };

  const [turn = '', publicNews = '', publicNote] = tableText(match, words, []).split('\n');
  const news = mayBeVoid(match) ? rankedOpening(match, words, userId) : publicNews;
  const planNews = planNote(words, match, userId);
  const away = awayPeople(match).filter((person) => person.userId === userId);
  const absence =
    away.length > 0 && match.status === 'playing' ? noteOnPeople(words, 'brief-away', away) : null;
  const note = absence ?? (planNews ? smallPrint(planNews) : publicNote);
  if (awaitedPerson(match)?.userId === userId) {
    const isAboutPlan = note === smallPrint(words('tip.plan'));
    return {
      content: textOf(
        match,
        words,
        userId,
        yourTurn(match, words),
        news,
        isAboutPlan ? quietNote(match, words) : note,
      ),
      components: controls(match, words, { button: hintButton(match, words, true) }),
      drawFiles,
    };
  }
  const planner = plannerOf(match, userId);
  if (!isRefusal(planner)) return planningView(planner, words, { userId, mode }, [turn, news]);
  const isIdle = planner === 'nothing-to-plan' || planner === 'never-waits';
  return {
    content: textOf(match, words, userId, turn, news, isIdle ? smallPrint(words('own-board-waiting')) : note),
    components: controls(match, words, { pad: idlePadRows('⏳'), button: hintButton(match, words, false) }),
    drawFiles,
  };
}

function planningView(
  planner: Planner,
  words: Words,
  { userId, mode }: Viewer,
  [turn, news]: [string, string],
): BoardView {
  const { match, plan } = planner;
  const { pad, scene, line } = planScreen(
    words,
    planner,
    MOVERS.find((mover) => mover === mode),
  );
  const drop = button(CANCEL_PLAN.id(match.id), words('button-plan-cancel'), { disabled: plan.length === 0 });
  return {
    content: textOf(match, words, userId, turn, urgentNote(match, words) ?? news, smallPrint(line)),
    components: controls(match, words, { pad, button: drop }),
    async drawFiles(shownVersion) {
      const now = boardScene(words, match, shownVersion);
      const events = scene.events.length > 0 ? scene.events : now.events;
      return [await pictureAsync(words, { ...now, ...scene, events }, words('picture-plan'))];
    },
  };
}

function rankedOpening(match: StartedMatch, words: Words, userId: string): string {
  if (awaitedPerson(match)?.userId === userId) return words('ranked-opening.own');
  return words(match.people.length > 1 ? 'ranked-opening.theirs' : 'ranked-opening.computer');
}

function yourTurn(match: StartedMatch, words: Words): string {
  const mover = pickedMover(match.game);
  const task =
    mover === null
      ? words('own-turn.push')
      : words('own-turn.move', { who: pawnEmblem(words, lineupOf(match), mover) });
  const deadline = deadlineOf(match);
  const countdown = deadline === null ? '' : ` ⏳ ${relativeTime(deadline)}`;
  return firstFitting(
    [task, words('own-turn.briefly')].map((text) => `**${text}**${countdown}`),
    { words },
  );
}

/** Discord adds a line under a private message, for which a longer dungeon leaves no room. */
function textOf(
  match: StartedMatch,
  words: Words,
  userId: string,
  first: string,
  second: string,
  note: string | undefined,
): string {
  const isTight = topRowOf(match.game.position) > TOP_ROWS.short && !second.startsWith(smallPrint(''));
  const banks = rankedOf(match) ? playersLine(words, match, userId) : banksLine(match);
  return lines(first, isTight ? smallPrint(second) : second, note, banks);
}
