import { comingDangers, type Danger } from '../../../../computers/advice/dangers.ts';
import type { Reason } from '../../../../computers/advice/reasons.ts';
import type { Action } from '../../../../engine/action.ts';
import { DIRECTIONS, makeCell } from '../../../../engine/cell.ts';
import { cardsOf, type Pawn, type Position, WIZARD } from '../../../../engine/position.ts';
import { isRoute, type Obstacle, planMove } from '../../../../engine/route.ts';
import { moversOf } from '../../../../engine/turn.ts';
import type { StartedMatch } from '../../../../matches/match.ts';
import { plannerOf } from '../../../../matches/play/planning.ts';
import { whyMayNotLeave } from '../../../../matches/play/presence.ts';
import { pickedMover } from '../../../../matches/play/turns.ts';
import { isRefusal } from '../../../../matches/refusal.ts';
import { renderHint } from '../../../../render/board/hint.ts';
import type { Scene } from '../../../../render/board/scene.ts';
import { type RecapLine, withoutLeastImportant } from '../../../messages/fitting.ts';
import { pictureOf, sceneSeats } from '../../../messages/game/board-picture.ts';
import { choiceName } from '../../../messages/game/choices.ts';
import { recapOf } from '../../../messages/game/narration.ts';
import { ARROWS } from '../../../messages/game/pad.ts';
import { type Lineup, lineupOf, pawnBadge, withShortNames } from '../../../messages/names.ts';
import { heightOf, nameWithin } from '../../../messages/phone-lines.ts';
import { setInPlayText } from '../../../messages/set-texts.ts';
import { button, lines, type Row, rows, smallPrint, type View } from '../../../messages/view.ts';
import { listOf, type Words } from '../../../messages/words.ts';
import { OPEN_RULES, OPEN_TUTORIAL } from '../../../screens.ts';
import { orderLine } from '../notes.ts';
import { OPEN_MATCH_SETTINGS } from '../settings/buttons.ts';
import { DANGERS, DESCRIBE } from './buttons.ts';
import { notesFor } from './reader-notes.ts';

/** Why each illegal direction is illegal, those with the same reason together. */
export function obstacleLines(words: Words, lineup: Lineup, position: Position, pawn: Pawn): string[] {
  const blocked = new Map<Obstacle, string[]>();
  for (const direction of DIRECTIONS) {
    const plan = planMove(position, pawn, direction);
    if (!isRoute(plan)) blocked.set(plan, [...(blocked.get(plan) ?? []), ARROWS[direction]]);
  }
  const who = pawnBadge(words, lineup, pawn);
  const explain = (obstacle: Obstacle) =>
    pawn === WIZARD && (obstacle === 'facing-frog' || obstacle === 'tongue')
      ? words(`obstacle-for-wizard.${obstacle}`)
      : words(`obstacle.${obstacle}`, { cards: cardsOf(position, pawn) });
  return [
    `**${words('help-mover', { who, count: blocked.size })}**`,
    ...[...blocked].map(([obstacle, arrows]) => `${arrows.join('')} ${explain(obstacle)}`),
  ];
}

/** Help with the choice that is to be made. */
export function choiceHelp(words: Words, lineup: Lineup, position: Position): string {
  const movers = moversOf(position);
  return lines(
    ...movers.flatMap((pawn) => obstacleLines(words, lineup, position, pawn)),
    movers.length === 0 && words('help-push'),
    smallPrint(words('help-legend')),
  );
}

const rulesButtons = (words: Words) => [
  button(OPEN_RULES.id(), words('button-rules')),
  button(OPEN_TUTORIAL.id(), words('button-learn')),
];

/** Describe comes first, where a screen reader finds it soonest. */
export const helpRows = (
  words: Words,
  ids: { dangers: string; describe: string; settings?: string },
): Row[] =>
  rows(
    [
      button(ids.describe, words('button-describe')),
      ids.settings !== undefined && button(ids.settings, words('button-match-settings')),
    ],
    [button(ids.dangers, words('button-dangers'), { style: 'blue' })],
    rulesButtons(words),
  );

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

/** For when there is no choice to help with. */
export const generalHelpView = (words: Words, content: string): View => ({
  content,
  components: rows(rulesButtons(words)),
});

/** The cells that the next push makes dangerous, in words and marked on the board. */
export function dangerView(
  words: Words,
  position: Position,
  seats: Scene['seats'],
  mover: Pawn | null,
): View {
  const dangers = comingDangers(position, mover);
  const dangerLine = (kind: Danger['kind']) => {
    const cells = dangers.filter((danger) => danger.kind === kind).map(({ cell }) => makeCell(cell));
    return cells.length > 0 && words(`dangers.${kind}`, { cells: listOf(words, cells) });
  };
  return {
    content: lines(
      `**${words('dangers', { count: dangers.length })}**`,
      dangerLine('hole'),
      dangerLine('tongue'),
      !position.alarm && smallPrint(words('dangers-note-still')),
      smallPrint(words('dangers-note')),
    ),
    files: [pictureOf(words, { position, seats, events: [], mover, dangers })],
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
