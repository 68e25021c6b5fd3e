import { boardFor } from '../../../matches/boards.ts';
import { isOpen, type Match } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { playableBy } from '../../../matches/play/turns.ts';
import { isRefusal, type Refusal } from '../../../matches/refusal.ts';
import { parseCustomId } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { button, lines, rows } from '../../messages/view.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { COME_BACK, OPEN_GUIDE, OPEN_ME } from '../../screens.ts';
import { CANCEL_PLAN, CLAIM_WIN, END_MATCH, HINT, OPEN_PLAN, UNDO } from './buttons.ts';

const ON_A_BOARD = [
  ...Object.values(MATCH_SCREEN.buttons),
  OPEN_PLAN,
  HINT,
  UNDO,
  COME_BACK,
  CLAIM_WIN,
  END_MATCH,
];
const ON_AN_OWN_BOARD = [...ON_A_BOARD, CANCEL_PLAN];

function whatChanged(match: Match, verb: string, userId: string): Refusal {
  if (!isOpen(match)) return 'match-over';
  if (!match.game || match.kind === 'run') return 'old-board';
  if (!ON_A_BOARD.some((one) => one.verb === verb)) return 'already-started';
  const playable = playableBy(match, userId);
  if (isRefusal(playable)) return playable;
  return verb === UNDO.verb ? 'too-late-to-undo' : 'old-board';
}

/** Most such clicks are taps that crossed an edit of a board, so it says what became of the match that the id names. */
export const missingButtonFeature = (matches: Matches, requests: MatchRequests): Feature => ({
  async onMissingButton(click, goneId) {
    const { words, user, place, isPrivate, responder } = click;
    const { verb, parts } = parseCustomId(goneId ?? '');
    const match = parts[0] ? await matches.find(parts[0]) : null;
    const boards = match ? await matches.boardsSeenBy(match.id, user.userId) : [];
    const isHere = match && boardFor(boards, place.channelId, user.userId);
    // A doubled tap redraws a private board, where a refusal would push it off the screen.
    const isOnOwnBoard = isPrivate && (match?.isUntimed || boards.some(({ viewerId }) => viewerId !== null));
    if (isHere && isOnOwnBoard && ON_AN_OWN_BOARD.some((one) => one.verb === verb))
      return requests.changeByClick(click, match.id, () => 'old-board');

    if (goneId && (await click.tellInPlace(words('own-board-changed')))) return;

    const refusal = isHere && !isPrivate && whatChanged(match, verb, user.userId);
    // While the match goes on, its board is the way on.
    if (refusal && isOpen(match)) return requests.refuse(click, refusal, match);
    return responder.privately({
      content: refusal
        ? await requests.refusalText(click, refusal, match)
        : lines(words('error-unknown-button'), click.setting === 'chat' && words('error-old-chat-board')),
      components: rows([
        button(OPEN_ME.id(), words('button-me-open'), { style: 'blue' }),
        button(OPEN_GUIDE.id(), words('button-help')),
      ]),
    });
  },
});
