import type { APIButtonComponent } from 'discord.js';
import { actorOf } from '../../../engine/turn.ts';
import {
  awaitedPerson,
  isOpen,
  type Match,
  practiceOf,
  rankedOf,
  type StartedMatch,
} from '../../../matches/match.ts';
import { claimantOf } from '../../../matches/play/claim.ts';
import { offersHints } from '../../../matches/play/computer-moves.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { undoableOf } from '../../../matches/play/undoable.ts';
import { NO_PING } from '../../boards/match-views.ts';
import { banksLine } from '../../messages/game/clock-words.ts';
import { idlePadRows, withSideButtons } from '../../messages/game/pad.ts';
import { colourOf, EMBLEMS, lineupOf, mention } from '../../messages/names.ts';
import { button, lines, type Row, relativeTime, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';
import { COME_BACK, OPEN_SOLO, SHOW_BOARD } from '../../screens.ts';
import { CLAIM_WIN, END_MATCH, HINT, OPEN_PLAN, UNDO } from './buttons.ts';
import { askingToEnd, awayPeople, cupHoldOf } from './notes.ts';
import { resignButton } from './resign.ts';
import { startText, tableText } from './text.ts';

/** The text and buttons of a table's board. */
export const tableView = (match: StartedMatch, words: Words, { users, isStart } = NO_PING): View => ({
  content: lines(isStart ? startText(match, words, users) : tableText(match, words, users), banksLine(match)),
  components: isOpen(match) ? controls(match, words) : [],
});

function padOf(match: StartedMatch, words: Words): Row[] {
  const { id, version, game } = match;
  const lineup = lineupOf(match);
  // A board whose token has expired cannot show the computer's move, so its centre asks for that.
  const refreshId = match.isUntimed && SHOW_BOARD.id(id);
  if (!awaitedPerson(match))
    return idlePadRows(EMBLEMS[colourOf(lineup, actorOf(game.position) ?? 0)], refreshId);
  return MATCH_SCREEN.pad(words, id, version, { position: game.position, lineup, mover: pickedMover(game) });
}

/** What a player's own board has in place of the public one's pad, and of its Plan and Hint. */
interface OwnControls {
  readonly pad?: Row[];
  readonly button: APIButtonComponent | false;
}

export const hintButton = (match: StartedMatch, words: Words, isEnabled: boolean) =>
  offersHints(match) && button(HINT.id(match.id), words('button-hint'), { disabled: !isEnabled });

/** Always four rows, of at most four buttons, since a fifth would wrap on a phone. */
export function controls(match: StartedMatch, words: Words, own?: OwnControls): Row[] {
  const { id, status, version } = match;
  const resume = status === 'paused' ? 'button-resume' : awayPeople(match).length > 0 ? 'button-back' : null;
  const back = cupHoldOf(match) ? null : resume;
  const side = [
    back && button(COME_BACK.id(id), words(back), { style: 'green' }),
    claimantOf(match)
      ? button(CLAIM_WIN.id(id), words('button-claim.short'), { style: 'green' })
      : askingToEnd(match).length > 0 && button(END_MATCH.id(id), words('button-agree-to-end')),
  ].filter((part) => !!part);
  if (match.isUntimed)
    return [
      ...padOf(match, words),
      ...rows([
        MATCH_SCREEN.helpButton(words, id),
        practiceOf(match) && button(OPEN_SOLO.id(), words('button-solo.ladder')),
        resignButton(match, words),
      ]),
    ];
  const plan = button(OPEN_PLAN.id(id), words('button-plan'), {
    disabled: status !== 'playing' || cupHoldOf(match) !== null,
  });
  return [
    ...withSideButtons(own?.pad ?? padOf(match, words), side),
    ...rows([
      MATCH_SCREEN.helpButton(words, id),
      // Before the button that comes and goes, so that it never slides under a thumb.
      rankedOf(match) && resignButton(match, words),
      ...(own ? [own.button] : [plan, hintButton(match, words, !!awaitedPerson(match))]),
      !rankedOf(match) &&
        button(UNDO.id(id, version), words('button-undo'), { disabled: !undoableOf(match) }),
    ]),
  ];
}

export const reminderView = (match: Match, words: Words, userId: string, link: string): View => ({
  content: words(match.options.clock ? 'clock-reminder' : 'reminder', {
    who: mention(userId),
    when: relativeTime(match.timer?.at ?? 0),
    link,
  }).trimEnd(),
  notify: { users: [userId] },
});
