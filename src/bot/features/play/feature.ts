import { WIZARD } from '../../../engine/position.ts';
import { isOpen, isStarted, type StartedMatch } from '../../../matches/match.ts';
import type { Decision } from '../../../matches/matches.ts';
import { type Computers, offersHints } from '../../../matches/play/computer-moves.ts';
import { pickedMover, pickMover, takeTurn, turnOf } from '../../../matches/play/turns.ts';
import { undo, undoCostsLeaderboard } from '../../../matches/play/undo.ts';
import { isRefusal } from '../../../matches/refusal.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { askerOf } from '../../interactions/request.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { HINT, UNDO } from './buttons.ts';
import { hintOn, matchSituation } from './help.ts';

export function playFeature(requests: MatchRequests, computers: Computers): Feature {
  async function repostBoard(request: UserRequest): Promise<void> {
    const match = await requests.findOpenOrRanked(request);
    if (match) await requests.showBoard(request, match.id);
  }

  async function findRunning(click: Click, id: string): Promise<StartedMatch | null> {
    const match = await requests.find(click, id);
    if (match && isOpen(match) && isStarted(match)) return match;
    if (match) await requests.refuse(click, isOpen(match) ? 'not-started' : 'match-over', match);
    return null;
  }

  async function giveHint(click: Click, id: string): Promise<void> {
    const match = await findRunning(click, id);
    if (!match) return;
    if (!offersHints(match)) return requests.refuse(click, 'rated', match);
    const turn = turnOf(match, click.user.userId, match.version);
    if (isRefusal(turn)) return requests.refuse(click, turn, match);
    const hint = await computers.hint(match, askerOf(click));
    const mover = 'pawn' in hint.action ? hint.action.pawn : null;
    const switchPad: Decision = (now) => pickMover(now, click.user.userId, match.version, mover === WIZARD);
    if (mover !== pickedMover(match.game) && !(await requests.change(click, id, switchPad))) return;
    await requests.showOwnBoard(click, match, await hintOn(match, hint, click.words));
  }

  async function takeBack(click: Click, id: string, version: number): Promise<void> {
    const { user, words, isConfirmed } = click;
    const undoing: Decision = (match, context, db) =>
      undo(match, { userId: user.userId, version, acceptsCost: isConfirmed }, context, db);
    if (isConfirmed) {
      const undone = await requests.change(click, id, undoing);
      if (undone) await requests.tell(click, undone, { content: words('undo-done') });
      return;
    }
    const match = await requests.find(click, id);
    if (!match) return;
    if (!undoCostsLeaderboard(match, user.userId)) return requests.changeByClick(click, id, undoing);
    return requests.ask(click, match, {
      cost: words('undo-confirm'),
      yes: { id: UNDO.id(id, version), label: words('button-undo-yes') },
    });
  }

  return {
    worksAnywhere: true,
    commands: [{ name: 'board', worksAnywhere: false, run: repostBoard }],
    buttons: [
      ...MATCH_SCREEN.handlers({
        async cover(click, id, explain) {
          const match = await findRunning(click, id);
          if (match)
            await requests.showOverBoard(
              click,
              match,
              explain(matchSituation(match, click.words, click.user.userId)),
            );
        },
        resume: (click, id) => requests.openOwnBoard(click, id, { uncovers: true }),
        play: (click, id, version, action) =>
          requests.changeByClick(click, id, (match, context) => {
            const arrivedAt = click.responder.receivedAt;
            const played = takeTurn(match, click.user.userId, version, action, { ...context, arrivedAt });
            if (!isRefusal(played)) click.countAsMove();
            return played;
          }),
        pickMover: (click, id, version, isWizard) =>
          requests.changeByClick(click, id, (match) =>
            pickMover(match, click.user.userId, version, isWizard),
          ),
      }),
      HINT.onClick(giveHint),
      UNDO.onClick(takeBack),
    ],
  };
}
