import type { Danger } from '../../../computers/advice/dangers.ts';
import type { Reason } from '../../../computers/advice/reasons.ts';
import type { Action } from '../../../engine/action.ts';
import { DIRECTIONS, makeCell } from '../../../engine/cell.ts';
import { cardsOf, type Pawn, type Position } from '../../../engine/position.ts';
import { isRoute, type Obstacle, planMove } from '../../../engine/route.ts';
import { moversOf } from '../../../engine/turn.ts';
import type { StartedMatch } from '../../../matches/match.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { pictureOf, sceneSeats } from '../../messages/game/board-picture.ts';
import { choiceName } from '../../messages/game/choices.ts';
import { ARROWS } from '../../messages/game/pad.ts';
import { type Lineup, lineupOf, pawnEmblem, pawnName } from '../../messages/names.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import { listOf, type Words } from '../../messages/words.ts';
import { OPEN_TUTORIAL } from '../learn/buttons.ts';
import { OPEN_RULES } from '../rules/buttons.ts';
import { DANGERS, DESCRIBE } from './buttons.ts';

/** Why each illegal direction is illegal, those with the same reason together. */
function whyNot(words: Words, lineup: Lineup, position: Position, pawn: Pawn): string[] {
  const blocked = new Map<Obstacle, string[]>();
  for (const direction of DIRECTIONS) {
    const plan = planMove(position, pawn, direction);
    if (!isRoute(plan)) blocked.set(plan, [...(blocked.get(plan) ?? []), ARROWS[direction]]);
  }
  const who = `${pawnEmblem(lineup, pawn)} ${pawnName(words, lineup, pawn)}`;
  const cards = cardsOf(position, pawn);
  return [
    `**${words('help-mover', { who, count: blocked.size })}**`,
    ...[...blocked].map(
      ([obstacle, arrows]) => `${arrows.join('')} ${words(`obstacle.${obstacle}`, { cards })}`,
    ),
  ];
}

export function helpView(match: StartedMatch, words: Words): View {
  const { position } = match.game;
  const movers = moversOf(position);
  return {
    content: lines(
      ...movers.flatMap((pawn) => whyNot(words, lineupOf(match), position, pawn)),
      movers.length === 0 && words('help-push'),
      smallPrint(words('help-legend')),
    ),
    components: rows([
      button(DANGERS.id(match.id), words('button-dangers'), { style: 'blue' }),
      button(DESCRIBE.id(match.id), words('button-describe')),
      button(OPEN_RULES.id(), words('button-rules')),
      button(OPEN_TUTORIAL.id(), words('button-learn')),
    ]),
  };
}

export const generalHelpView = (words: Words): View => ({
  content: words('help-legend'),
  components: rows([
    button(OPEN_RULES.id(), words('button-rules')),
    button(OPEN_TUTORIAL.id(), words('button-learn')),
  ]),
});

const sceneWithoutTrails = (match: StartedMatch, words: Words) => ({
  position: match.game.position,
  seats: sceneSeats(words, match),
  events: [],
});

export function dangerView(match: StartedMatch, dangers: readonly Danger[], words: Words): View {
  const about = (kind: Danger['kind']) => {
    const cells = dangers.filter((danger) => danger.kind === kind).map(({ cell }) => makeCell(cell));
    return cells.length > 0 && words(`dangers.${kind}`, { cells: listOf(words, cells) });
  };
  return {
    content: lines(
      `**${words('dangers', { count: dangers.length })}**`,
      about('hole'),
      about('tongue'),
      smallPrint(words(match.game.position.alarm ? 'dangers-note' : 'dangers-note-still')),
    ),
    files: [
      pictureOf(words, { ...sceneWithoutTrails(match, words), mover: pickedMover(match.game), dangers }),
    ],
  };
}

export function hintView(
  match: StartedMatch,
  { action, reason }: { action: Action; reason: Reason },
  words: Words,
): View {
  const mover = 'pawn' in action ? action.pawn : null;
  const needsSwitch = mover !== pickedMover(match.game);
  return {
    content: lines(
      words('hint', { choice: choiceName(words, match, action), reason: words(`reason.${reason}`) }),
      needsSwitch && smallPrint(words('hint-switch')),
    ),
    files: [pictureOf(words, { ...sceneWithoutTrails(match, words), mover, hint: action })],
  };
}
