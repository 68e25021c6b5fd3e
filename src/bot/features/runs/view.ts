import type { Action } from '../../../engine/action.ts';
import { type Pawn, WIZARD } from '../../../engine/position.ts';
import { waitsForCompany } from '../../../matches/heists/ranked-try.ts';
import { isOpen, type Proposal, type RunMatch } from '../../../matches/match.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { proposalsOf } from '../../../matches/runs/proposals.ts';
import type { BoardView } from '../../boards/match-views.ts';
import { boardPicture } from '../../messages/game/board-picture.ts';
import { choiceName } from '../../messages/game/choices.ts';
import { withNotice } from '../../messages/game/notice.ts';
import { idlePadRows, MOVERS, type Pad, padRows } from '../../messages/game/pad.ts';
import { lineupOf } from '../../messages/names.ts';
import { button, type Row, rows, type Upload, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';
import { COME_BACK, FOLLOW_RUN } from '../../screens.ts';
import { OPEN_PROPOSALS, OTHER_MOVER, VOTE } from './buttons.ts';
import { PROPOSE } from './propose/buttons.ts';
import { sharedPicture } from './shared-pictures.ts';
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

/** Always four rows, of at most three buttons. */
function controls(match: RunMatch, words: Words, isOwn = false): Row[] {
  const { id, version, status, timer, game, run } = match;
  const isVoting = status === 'playing' && timer?.kind !== 'act';
  const pad = padOf(match, pickedMover(game), (to) => OTHER_MOVER.id(id, version, to));
  return [
    ...(isVoting ? padRows(words, pad) : idlePadRows('🗳️')),
    ...rows([
      MATCH_SCREEN.helpButton(words, id),
      status === 'paused'
        ? button(COME_BACK.id(id), words('button-resume'), { style: 'green' })
        : button(PROPOSE.id(id), words('button-propose')),
      isOwn
        ? button(OPEN_PROPOSALS.id(id), words('button-plans', { count: proposalsOf(run).length }))
        : button(FOLLOW_RUN.id(id), words('button-follow')),
    ]),
  ];
}

/** The mode of a pad that its voter has switched, for this ballot alone. */
export const switchedTo = (mover: (typeof MOVERS)[number], version: number): string => `${mover} ${version}`;

/** Every voter sees the same picture, which is why it leaves the tally to the text. */
const ownPicture = (match: RunMatch, words: Words): Promise<Upload> =>
  sharedPicture(match, words, `board ${match.game.wizardPicked}`, () =>
    boardPicture(words, { ...match, run: { ...match.run, tally: [] } }, -1),
  );

/** A voter's private board. Voters cannot each switch the public pad to the other mover, but they can switch this one. */
export function ownRunView(
  stored: RunMatch,
  words: Words,
  mode: string | null,
  vote: Action | null,
  backed?: Proposal,
): BoardView {
  const { game, run, version } = stored;
  const wanted = MOVERS.find((mover) => mode === switchedTo(mover, version));
  const votedFor = vote && 'pawn' in vote ? vote.pawn : pickedMover(game);
  const wizardPicked = wanted ? wanted === 'wizard' : votedFor === WIZARD;
  const match = { ...stored, game: { ...game, wizardPicked }, run: { ...run, roleId: null } };
  const content = runText(match, words);
  const notice =
    backed && run.playing === undefined
      ? words('run-plans.backed', { number: backed.number })
      : vote && words('own-vote', { choice: choiceName(words, match, vote) });
  return {
    content:
      notice && match.status === 'playing' && !waitsForCompany(match)
        ? withNotice(words, content, notice)
        : content,
    components: controls(match, words, true),
    drawFiles: async () => [await ownPicture(match, words)],
  };
}
