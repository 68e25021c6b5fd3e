import { LRUCache } from 'lru-cache';
import type { Action } from '../../../engine/action.ts';
import { type Pawn, WIZARD } from '../../../engine/position.ts';
import { moversOf } from '../../../engine/turn.ts';
import { isOpen, type RunMatch } from '../../../matches/match.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import type { BoardView } from '../../boards/match-views.ts';
import { boardPicture } from '../../messages/game/board-picture.ts';
import { choiceName } from '../../messages/game/choices.ts';
import { withNotice } from '../../messages/game/notice.ts';
import { idlePadRows, MOVERS, type Pad, padRows } from '../../messages/game/pad.ts';
import { lineupOf, pawnEmblem } from '../../messages/names.ts';
import { button, type Row, rows, type Upload, type View } from '../../messages/view.ts';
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
function controls(match: RunMatch, words: Words, isOwn = false): Row[] {
  const { id, version, status, timer, game } = match;
  const isVoting = status === 'playing' && timer?.kind !== 'act';
  const other = isVoting && !isOwn ? otherMoverOf(match) : undefined;
  const pad = padOf(match, pickedMover(game), (to) => OTHER_MOVER.id(id, version, to, 'centre'));
  return [
    ...(isVoting ? padRows(words, pad) : idlePadRows('🗳️')),
    ...rows([
      MATCH_SCREEN.helpButton(words, id),
      button(ABOUT_RUN.id(id), words('button-about-run')),
      status === 'playing' &&
        !isOwn &&
        other === undefined &&
        button(MATCH_SCREEN.buttons.board.id(id), words('button-board.own')),
      status === 'paused' && button(COME_BACK.id(id), words('button-resume'), { style: 'green' }),
      other !== undefined &&
        button(
          OTHER_MOVER.id(id, version, other === WIZARD ? 'wizard' : 'pawn', 'row'),
          words('button-move-first'),
          {
            emoji: pawnEmblem(words, lineupOf(match), other),
            style: 'green',
          },
        ),
    ]),
  ];
}

/** The mode of a pad that its voter has switched, for this ballot alone. */
export const switchedTo = (mover: (typeof MOVERS)[number], version: number): string => `${mover} ${version}`;

/** Every voter sees the same picture, so it is drawn once. That is why it leaves the tally to the text. */
const pictures = new LRUCache<string, Promise<Upload>>({ max: 64 });

function sharedPicture(match: RunMatch, words: Words): Promise<Upload> {
  const { id, version, status, game, run } = match;
  const key = [id, version, status, game.wizardPicked, words.language, words.look].join(' ');
  const picture = pictures.get(key) ?? boardPicture(words, { ...match, run: { ...run, tally: [] } }, -1);
  pictures.set(key, picture);
  picture.catch(() => pictures.delete(key));
  return picture;
}

/** A voter's private board. Voters cannot each switch the public pad to the other mover, but they can switch this one. */
export function ownRunView(
  stored: RunMatch,
  words: Words,
  mode: string | null,
  vote: Action | null,
): BoardView {
  const { game, run, version } = stored;
  const wanted = MOVERS.find((mover) => mode === switchedTo(mover, version));
  const votedFor = vote && 'pawn' in vote ? vote.pawn : pickedMover(game);
  const wizardPicked = wanted ? wanted === 'wizard' : votedFor === WIZARD;
  const match = { ...stored, game: { ...game, wizardPicked }, run: { ...run, roleId: null } };
  const content = runText(match, words);
  const choice = vote && match.status === 'playing' && choiceName(words, match, vote);
  return {
    content: choice ? withNotice(words, content, words('own-vote', { choice })) : content,
    components: controls(match, words, true),
    drawFiles: async () => [await sharedPicture(match, words)],
  };
}
