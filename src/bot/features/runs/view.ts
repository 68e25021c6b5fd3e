import type { Pawn } from '../../../engine/position.ts';
import { moversOf } from '../../../engine/turn.ts';
import { isOpen, type RunMatch } from '../../../matches/match.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { idlePadRows, type Pad, padRows, steadyPadRows } from '../../messages/game/pad.ts';
import { lineupOf, pawnBadge, pawnEmblem } from '../../messages/names.ts';
import { button, type Row, rows, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';
import { COME_BACK } from '../../screens.ts';
import { ABOUT_RUN, OTHER_MOVER, VOTE } from './buttons.ts';
import { runText } from './text.ts';

/** The text and buttons of a community run's board. */
export const runView = (match: RunMatch, words: Words): View => ({
  content: runText(match, words),
  components: isOpen(match) ? controls(match, words) : [],
});

const padOf = (match: RunMatch, mover: Pawn | null, switchId: Pad['switchId']): Pad => ({
  position: match.game.position,
  lineup: lineupOf(match),
  mover,
  actionId: (action) => VOTE.id(match.id, match.version, action),
  switchId,
});

/** When the hindmost pawn and the wizard may move in either order: the one whom the board's pad does not move. */
const otherMoverOf = ({ game }: RunMatch): Pawn | undefined =>
  moversOf(game.position).find((pawn) => pawn !== pickedMover(game));

/** Always four rows, of at most three buttons. */
function controls(match: RunMatch, words: Words): Row[] {
  const { id, version, status, timer, game } = match;
  const isVoting = status === 'playing' && timer?.kind !== 'act';
  const other = isVoting ? otherMoverOf(match) : undefined;
  const pad = padOf(match, pickedMover(game), () => OTHER_MOVER.id(id, version, 'centre'));
  return [
    ...(isVoting ? steadyPadRows(words, pad) : idlePadRows('🗳️')),
    ...rows([
      MATCH_SCREEN.helpButton(words, id),
      button(ABOUT_RUN.id(id), words('button-about-run')),
      status === 'paused' && button(COME_BACK.id(id), words('button-resume'), { style: 'green' }),
      other !== undefined &&
        button(OTHER_MOVER.id(id, version, 'row'), words('button-move-first'), {
          emoji: pawnEmblem(words, lineupOf(match), other),
          style: 'green',
        }),
    ]),
  ];
}

/** Voters share one board and cannot each switch its pad, so whoever wants the other mover gets a pad of their own. */
export function otherMoverView(match: RunMatch, words: Words): View | null {
  const mover = otherMoverOf(match);
  if (mover === undefined) return null;
  return {
    content: words('run-other-mover', { who: pawnBadge(words, lineupOf(match), mover, 'inside') }),
    components: padRows(words, padOf(match, mover, null)),
  };
}
