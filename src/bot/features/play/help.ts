import type { Reason } from '../../../computers/advice/reasons.ts';
import type { Action } from '../../../engine/action.ts';
import { WIZARD } from '../../../engine/position.ts';
import { actorOf, moversOf } from '../../../engine/turn.ts';
import {
  awaitedPerson,
  holderOf,
  isOpen,
  isStarted,
  personToAct,
  type StartedMatch,
} from '../../../matches/match.ts';
import { type Computers, offersHints } from '../../../matches/play/computer-moves.ts';
import { plannerOf } from '../../../matches/play/planning.ts';
import { whyMayNotLeave } from '../../../matches/play/presence.ts';
import { pickedMover, turnOf } from '../../../matches/play/turns.ts';
import { isRefusal } from '../../../matches/refusal.ts';
import { renderHint } from '../../../render/board/hint.ts';
import { askerOf } from '../../interactions/asker.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click } from '../../interactions/request.ts';
import { type RecapLine, withoutLeastImportant } from '../../messages/fitting.ts';
import { sceneSeats } from '../../messages/game/board-picture.ts';
import { choiceName } from '../../messages/game/choices.ts';
import { type DescribedState, describe } from '../../messages/game/describe.ts';
import { dangerView, obstacleLines } from '../../messages/game/help.ts';
import { recapOf, sinceLastTurn, tellEvents } from '../../messages/game/narration.ts';
import { type Lineup, lineupOf, pawnName, seatName, withShortNames } from '../../messages/names.ts';
import { heightOf, nameWithin } from '../../messages/phone-lines.ts';
import { setInPlayText } from '../../messages/set-texts.ts';
import { button, lines, paged, rows, smallPrint, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { helpRows } from '../../requests/game-screen.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { HELP } from '../../screens.ts';
import { DANGERS, DESCRIBE, HINT, OPEN_MATCH_SETTINGS } from './buttons.ts';
import { droppedPlanNote, fullNotes, orderLine } from './notes.ts';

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
export function notesFor(match: StartedMatch, words: Words, lineup: Lineup, readerId: string): string[] {
  const isAwaited = awaitedPerson(match)?.userId === readerId;
  return [
    isAwaited && droppedPlanNote(match, words),
    match.status === 'playing' && wizardNote(match, words, lineup, isAwaited),
    ...(match.kind === 'table' ? fullNotes(match, words) : []),
  ].filter((note) => typeof note === 'string');
}

/** Every action since the last turn of the seat to act, and the notes for this reader. */
export function describeRecent(match: StartedMatch, words: Words, readerId: string): string[] {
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

/** A phone's 600 px, less the author's lines, three rows of buttons and "only you can see this". */
const HELP_HEIGHT = 390;
const HELP_NAME_WIDTH = 100;
/** What is left out last. Lines of the recap rank from 0, for a hop, to 4, for a theft. */
const IMPORTANCE = { order: 1, legend: 1, plan: 5, note: 6, choice: 7 } as const;

/** Why directions are blocked, and the news and notes that the board has no room for. Describe has what does not fit. */
export function helpView(match: StartedMatch, words: Words, readerId: string): View {
  const { id, game } = match;
  const isTable = match.kind === 'table';
  const lineup = withShortNames(lineupOf(match), (name) => nameWithin(name, HELP_NAME_WIDTH));
  const picked = pickedMover(game);
  const movers = isTable && picked !== null ? [picked] : moversOf(game.position);
  const choice = movers.map((pawn) => lines(...obstacleLines(words, lineup, game.position, pawn)));
  const mayPlan = !isRefusal(plannerOf(match, readerId));
  const small = (importance: number, text: string | false | null) =>
    text ? [{ importance, text: smallPrint(text) }] : [];
  let parts: RecapLine[] = [
    ...choice.map((text) => ({ text, importance: IMPORTANCE.choice })),
    ...(movers.length === 0 ? [{ text: words('help-push'), importance: IMPORTANCE.choice }] : []),
    ...recapOf(words, lineup, game).flatMap(({ importance, text }) => small(importance, text)),
    ...small(IMPORTANCE.order, isTable && orderLine(match, words)),
    ...notesFor(match, words, lineup, readerId).flatMap((note) => small(IMPORTANCE.note, note)),
    ...small(IMPORTANCE.note, setInPlayText(words, match.options.set)),
    ...small(IMPORTANCE.plan, mayPlan && words('help-plan')),
    ...small(IMPORTANCE.legend, words('help-legend')),
  ];
  const textOf = () => lines(...parts.map(({ text }) => text));
  while (parts.length > 1 && heightOf(textOf(), { words }) > HELP_HEIGHT)
    parts = withoutLeastImportant(parts);
  const settings = whyMayNotLeave(match, readerId) === null && { settings: OPEN_MATCH_SETTINGS.id(id) };
  return {
    content: textOf(),
    components: helpRows(words, { dangers: DANGERS.id(id), describe: DESCRIBE.id(id), ...settings }),
  };
}

export function hintView(
  match: StartedMatch,
  { action, reason }: { action: Action; reason: Reason },
  words: Words,
): View {
  const mover = 'pawn' in action ? action.pawn : null;
  const needsSwitch = mover !== pickedMover(match.game);
  const { position } = match.game;
  const scene = {
    position,
    seats: sceneSeats(words, match),
    events: [],
    mover,
    hint: action,
    look: words.look,
  };
  const choice = choiceName(words, match, action);
  return {
    content: lines(
      words('hint', { choice, reason: words(`reason.${reason}`) }),
      needsSwitch && smallPrint(words('hint-switch')),
    ),
    files: [{ name: 'hint.png', data: renderHint(scene), description: words('alt-hint', { choice }) }],
  };
}

function stateOf(match: StartedMatch): DescribedState {
  if (match.status === 'paused') return 'paused';
  if (match.kind === 'run') return match.timer?.kind === 'act' ? 'forced' : 'vote';
  const isHeld = holderOf(match, actorOf(match.game.position) ?? 0) !== undefined;
  return isHeld && !personToAct(match) ? 'substitute' : 'turn';
}

export function helpFeature(requests: MatchRequests, computers: Pick<Computers, 'hint'>): Feature {
  async function withRunningMatch(click: Click, id: string, answer: (match: StartedMatch) => Promise<void>) {
    const match = await requests.find(click, id);
    if (!match) return;
    if (!isOpen(match)) return requests.refuse(click, 'match-over', match);
    return isStarted(match) ? answer(match) : requests.refuse(click, 'not-started', match);
  }

  return {
    buttons: [
      HELP.onClick((click, id) =>
        withRunningMatch(click, id, (match) =>
          click.responder.privately(helpView(match, click.words, click.user.userId)),
        ),
      ),
      DESCRIBE.onClick((click, id) =>
        withRunningMatch(click, id, async (match) => {
          const { responder, user, words } = click;
          const pages = paged([
            ...describe(words, lineupOf(match), match.game.position, stateOf(match)),
            ...describeRecent(match, words, user.userId),
          ]);
          // The board has no room for this button, so the next description is one tap from this one.
          const again = rows([button(DESCRIBE.id(id), words('button-describe-again'))]);
          for (const [index, content] of pages.entries())
            await responder.privately({ content, components: index === pages.length - 1 ? again : [] });
        }),
      ),
      DANGERS.onClick((click, id) =>
        withRunningMatch(click, id, (match) => {
          const { responder, words } = click;
          const { game } = match;
          return responder.privately(
            dangerView(words, game.position, sceneSeats(words, match), pickedMover(game)),
          );
        }),
      ),
      HINT.onClick((click, id) =>
        withRunningMatch(click, id, async (match) => {
          if (!offersHints(match)) return requests.refuse(click, 'rated', match);
          const turn = turnOf(match, click.user.userId, match.version);
          if (isRefusal(turn)) return requests.refuse(click, turn, match);
          await click.responder.privately(
            hintView(match, await computers.hint(match, askerOf(click)), click.words),
          );
        }),
      ),
    ],
  };
}
