import type { Reason } from '../../../computers/advice/reasons.ts';
import type { Action } from '../../../engine/action.ts';
import { WIZARD } from '../../../engine/position.ts';
import { actorOf, moversOf } from '../../../engine/turn.ts';
import { awaitedPerson, holderOf, personToAct, rankedOf, type StartedMatch } from '../../../matches/match.ts';
import { plannerOf } from '../../../matches/play/planning.ts';
import { whyMayNotResign } from '../../../matches/play/resign.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { isRefusal } from '../../../matches/refusal.ts';
import { stageOf } from '../../../practice/ladder/stages.ts';
import type { Extras } from '../../boards/token-board.ts';
import type { RecapLine } from '../../messages/fitting.ts';
import { boardScene, pictureAsync } from '../../messages/game/board-picture.ts';
import { choiceName } from '../../messages/game/choices.ts';
import { wholeClockRule } from '../../messages/game/clock-words.ts';
import { NOTE_IMPORTANCE, type Situation, withHelpNames } from '../../messages/game/help.ts';
import { recapOf, sinceLastTurn, tellEvents } from '../../messages/game/narration.ts';
import { seatLines } from '../../messages/game/seat-lines.ts';
import { starLines } from '../../messages/game/stars.ts';
import { type Lineup, lineupOf, pawnName, seatName } from '../../messages/names.ts';
import { marksNote } from '../../messages/season-words.ts';
import { setInPlayText } from '../../messages/set-texts.ts';
import { button } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { takeSeatButton } from '../../requests/seat-offer.ts';
import { ABOUT_RUN } from '../../screens.ts';
import { OPEN_MATCH_SETTINGS } from './buttons.ts';
import { fullNotes, orderLine } from './notes.ts';
import { planNote } from './plan/pad.ts';
import { resignButton } from './resign.ts';

/** Why the wizard is to move. Only those who can use the pad are told what to tap. */
function wizardNote(match: StartedMatch, words: Words, lineup: Lineup, hasPad: boolean): string | null {
  const [pawn, wizard] = moversOf(match.game.position);
  if (pawn === WIZARD) return words('help-wizard.alone');
  if (pawn === undefined || wizard === undefined) return null;
  const who = pawnName(words, lineup, pawn);
  if (match.kind === 'run') return words('help-wizard.run', { who });
  if (!hasPad) return words('help-wizard.theirs', { who });
  return words(pickedMover(match.game) === WIZARD ? 'help-wizard.switch-back' : 'help-wizard.switch', {
    who,
  });
}

/** The notes on a match that are true for this reader, who may be its mover, another player or an onlooker. */
function notesFor(match: StartedMatch, words: Words, lineup: Lineup, readerId: string): string[] {
  const isAwaited = awaitedPerson(match)?.userId === readerId;
  return [
    planNote(words, match, readerId),
    match.status === 'playing' && wizardNote(match, words, lineup, isAwaited),
    ...(match.kind === 'table' ? fullNotes(match, words) : []),
  ].filter((note) => typeof note === 'string');
}

/** Every action since the last turn of the seat to act, and the notes for this reader. */
function describeRecent(match: StartedMatch, words: Words, readerId: string): string[] {
  const lineup = lineupOf(match);
  const actions = sinceLastTurn(match.game).map(({ events, cause, seat }) => {
    const late =
      cause === 'timeout' ? `${words('news.timeout', { who: seatName(words, lineup, seat) })} ` : '';
    return `- ${late}${tellEvents(words, lineup, events).replace('🚨 ', '')}`;
  });
  return [
    ...(actions.length > 0 ? [`**${words('describe-recent')}**`, ...actions] : []),
    ...notesFor(match, words, lineup, readerId),
  ];
}

/** `substitute`: a computer plays the seat of a person. `forced`: a run has nothing to vote on. */
function stateOf(match: StartedMatch) {
  if (match.status === 'paused') return 'paused';
  if (match.kind === 'run') return match.timer?.kind === 'act' ? 'forced' : 'vote';
  const isHeld = holderOf(match, actorOf(match.game.position) ?? 0) !== undefined;
  return isHeld && !personToAct(match) ? 'substitute' : 'turn';
}

function describeState(match: StartedMatch, words: Words): string {
  const { position } = match.game;
  const progress = words('describe-progress', {
    round: position.round,
    count: position.pile.length,
    floor: words(position.alarm ? 'picture-floor-slides' : 'picture-floor-still'),
  });
  const who = seatName(words, lineupOf(match), actorOf(position) ?? 0);
  return `${progress} ${words(`describe-state.${stateOf(match)}`, { who })}`;
}

/** The news and notes that the board has no room for. Describe has those that do not fit in Help either. */
function helpNotes(match: StartedMatch, words: Words, readerId: string): RecapLine[] {
  const lineup = withHelpNames(lineupOf(match));
  const stage = stageOf(match);
  const ranked = (importance: number, text: string | false | null) => (text ? [{ importance, text }] : []);
  return [
    ...(stage ? starLines(words, stage, 0) : []).flatMap((aim) => ranked(NOTE_IMPORTANCE.note, aim)),
    ...recapOf(words, lineup, match.game),
    ...ranked(NOTE_IMPORTANCE.limits, marksNote(words, match, lineup)),
    ...ranked(NOTE_IMPORTANCE.order, match.kind === 'table' && orderLine(match, words)),
    ...notesFor(match, words, lineup, readerId).flatMap((note) => ranked(NOTE_IMPORTANCE.note, note)),
    ...ranked(NOTE_IMPORTANCE.note, setInPlayText(words, match.options.set)),
    ...ranked(NOTE_IMPORTANCE.note, !!rankedOf(match) && words('ranked-help')),
    ...ranked(NOTE_IMPORTANCE.plan, !!match.options.clock && wholeClockRule(words, match)),
    ...ranked(NOTE_IMPORTANCE.plan, !isRefusal(plannerOf(match, readerId)) && words('help-plan')),
  ];
}

export function matchSituation(match: StartedMatch, words: Words, readerId: string): Situation {
  const { position } = match.game;
  const lineup = lineupOf(match);
  const picked = pickedMover(match.game);
  const marks = marksNote(words, match, lineup);
  const isPlaying = whyMayNotResign(match, readerId) === null;
  return {
    position,
    lineup,
    rollsDie: true,
    movers: match.kind === 'table' && picked !== null ? [picked] : moversOf(position),
    help: {
      isOnlooker: match.kind === 'table' && !isPlaying,
      ...(match.kind === 'run' && { task: words('run-help') }),
      notes: helpNotes(match, words, readerId),
      buttons: [
        isPlaying
          ? !rankedOf(match) && button(OPEN_MATCH_SETTINGS.id(match.id), words('button-match-settings'))
          : takeSeatButton(words, match, readerId),
        isPlaying && resignButton(match, words),
        match.kind === 'run' && button(ABOUT_RUN.id(match.id), words('button-about-run')),
      ],
    },
    description: {
      before: [describeState(match, words)],
      after: [
        ...seatLines(words, lineup, position),
        ...describeRecent(match, words, readerId),
        ...(marks ? [marks] : []),
      ],
    },
  };
}

/** The hint as a sentence, and as a star in the board's picture. */
export async function hintOn(
  match: StartedMatch,
  { action, reason }: { action: Action; reason: Reason },
  words: Words,
): Promise<Extras> {
  const mover = 'pawn' in action ? action.pawn : null;
  const choice = choiceName(words, match, action);
  const picture = await pictureAsync(words, {
    ...boardScene(words, match, -1),
    events: [],
    mover,
    hint: action,
  });
  return {
    notice: words('hint', { choice, reason: words(`reason.${reason}`) }),
    picture: { version: match.version, file: { ...picture, description: words('alt-hint', { choice }) } },
  };
}
