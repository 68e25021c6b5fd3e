import { boardFor } from '../../../matches/boards.ts';
import { isOpen, type Match } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { playableBy } from '../../../matches/play/turns.ts';
import { isRefusal, type Refusal } from '../../../matches/refusal.ts';
import { parseCustomId } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click } from '../../interactions/request.ts';
import { button, lines, rows, type View } from '../../messages/view.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { COME_BACK, OPEN_GUIDE, OPEN_ME } from '../../screens.ts';
import { CLAIM_WIN, END_MATCH, HINT, OPEN_PLAN, UNDO } from './buttons.ts';

const ON_THE_PAD = [MATCH_SCREEN.buttons.play, MATCH_SCREEN.buttons.pickMover];
const ON_A_BOARD = [
  ...Object.values(MATCH_SCREEN.buttons),
  OPEN_PLAN,
  HINT,
  UNDO,
  COME_BACK,
  CLAIM_WIN,
  END_MATCH,
];

function whatChanged(match: Match, verb: string, userId: string): Refusal {
  if (!isOpen(match)) return 'match-over';
  if (!match.game || match.kind === 'run') return 'old-board';
  if (!ON_A_BOARD.some((one) => one.verb === verb)) return 'already-started';
  const playable = playableBy(match, userId);
  if (isRefusal(playable)) return playable;
  return verb === UNDO.verb ? 'too-late-to-undo' : 'old-board';
}

/** Most such clicks are taps that crossed an edit of a board, so it says what became of the match that the id names. */
async function missingButtonView(
  matches: Matches,
  requests: MatchRequests,
  click: Click,
  goneId: string | null,
): Promise<View> {
  const { words, user, place, isPrivate } = click;
  const { verb, parts } = parseCustomId(goneId ?? '');
  const match = !isPrivate && parts[0] ? await matches.find(parts[0]) : null;
  const isHere = match && boardFor(await matches.boardsOf(match.id), place.channelId, user.userId);
  const content = isHere
    ? await requests.refusalText(click, whatChanged(match, verb, user.userId), match)
    : lines(words('error-unknown-button'), click.setting === 'chat' && words('error-old-chat-board'));
  // While the match goes on, its board is the way on, and buttons would push that off a phone's screen.
  if (isHere && isOpen(match)) return { content };
  return {
    content,
    components: rows([
      button(OPEN_ME.id(), words('button-me-open'), { style: 'blue' }),
      button(OPEN_GUIDE.id(), words('button-help')),
    ]),
  };
}

export const missingButtonFeature = (matches: Matches, requests: MatchRequests): Feature => ({
  async onMissingButton(click, goneId) {
    const {
      verb,
      parts: [id],
    } = parseCustomId(goneId ?? '');
    // A doubled tap redraws a private board, where a refusal would push it off the screen.
    if (
      id &&
      click.isPrivate &&
      ON_THE_PAD.some((one) => one.verb === verb) &&
      (await matches.find(id))?.isUntimed
    )
      return requests.changeByClick(click, id, () => 'old-board');
    return click.responder.privately(await missingButtonView(matches, requests, click, goneId));
  },
});
