import { type Action, makeAction } from '../../../engine/action.ts';
import { needsSecondVoter, waitsForCompany } from '../../../matches/heists/ranked-try.ts';
import { heistWeekOf } from '../../../matches/heists/week.ts';
import { isOpen, type RunMatch } from '../../../matches/match.ts';
import { isAccepted } from '../../../matches/runs/count-votes.ts';
import { WAIT_FOR_SLOW_VOTERS } from '../../../matches/runs/pace.ts';
import type { VoteQueue } from '../../../matches/runs/vote-queue.ts';
import { SECOND } from '../../../platform/clock.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { Click } from '../../interactions/request.ts';
import { choiceName } from '../../messages/game/choices.ts';
import { button, lines, rows, smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { MATCH_SCREEN } from '../../requests/game-screen.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { FOLLOW_RUN, MODERATE_RUN } from '../../screens.ts';
import { RUN_EXPEDITION } from './buttons.ts';
import { tellIfAlone } from './lone-voter.ts';
import { readSketchMode } from './propose/buttons.ts';
import { aboutText, aimText } from './text.ts';

export interface VotingNeeds {
  readonly requests: MatchRequests;
  readonly votes: VoteQueue;
  readonly presenter: Presenter;
}

function lateText(words: Words, { game }: RunMatch, version: number, action: Action): string {
  const played = game.recent.find((logged) => logged.version === version + 1);
  return lines(
    words(played?.action === makeAction(action) ? 'run-late.agreed' : 'run-late.other'),
    smallPrint(words('run-late.waits', { seconds: WAIT_FOR_SLOW_VOTERS / SECOND })),
  );
}

export async function vote(
  { requests, votes, presenter }: VotingNeeds,
  click: Click,
  matchId: string,
  version: number,
  action: Action,
) {
  const { place, user, words, isPrivate } = click;
  const tapped = await requests.tapOf(click, matchId);
  if (!tapped) return;
  const { tap, board } = tapped;
  const { match, outcome } = await votes.cast(
    matchId,
    place.channelId,
    { voter: user, isOrganiser: click.isOrganiser, version, action },
    tap,
  );
  if (outcome !== 'too-late' && !isAccepted(outcome)) return requests.refuse(click, outcome, match);
  if (match?.kind !== 'run') return;
  const answer = async (content: string) =>
    isPrivate || (await unpostedSketch(requests, click, match))
      ? showNotice(requests, click, match, content)
      : requests.tell(click, match, { content });
  if (outcome === 'too-late') return answer(lateText(words, match, version, action));

  if (outcome !== 'changed') click.countAsMove();
  if (board.reach === 'token') {
    await presenter.answer(tap);
    return outcome === 'joined' ? tellIfAlone(click, match) : undefined;
  }
  if (needsSecondVoter(match)) return tellIfAlone(click, match);
  // If this vote closed the ballot, the presenter answers the click with the new board. Our answer has to follow it.
  const hasClosed = match.version !== version + Number(outcome === 'carried');
  if (hasClosed) await presenter.whenIdle(match.id);
  const choice = hasClosed ? '' : choiceName(words, match, action);
  const welcome = lines(
    words('run-welcome', { choice }).trim(),
    isOpen(match) && words(waitsForCompany(match) ? 'ranked-try-brief' : 'run-plans.welcome'),
  );
  if (outcome === 'joined') await tellVoter(requests, click, match, welcome);
  else if (outcome === 'carried' && !hasClosed) await answer(words('run-late.carried', { choice }));
}

/** The mode of the voter's own board, if they have tried out moves there. */
async function unpostedSketch(
  requests: MatchRequests,
  click: Click,
  { id }: RunMatch,
): Promise<string | null> {
  const mode = await requests.modeOf(click, id);
  return readSketchMode(mode)?.sketch.tried.length ? mode : null;
}

async function showNotice(requests: MatchRequests, click: Click, match: RunMatch, notice: string) {
  await requests.showOwnBoard(click, match, { notice, mode: await unpostedSketch(requests, click, match) });
}

/** Tells a voter something in their own board, which a crowd is only offered. */
export async function tellVoter(
  requests: MatchRequests,
  click: Click,
  match: RunMatch,
  content: string,
): Promise<void> {
  const { words, responder, isPrivate } = click;
  if (!isOpen(match)) return responder.privately({ content });
  if (isPrivate || (await requests.hasRoomForOwnBoard(click, match)))
    return showNotice(requests, click, match, content);
  await responder.privately({
    content: lines(content, smallPrint(aimText(match, words))),
    components: rows([
      button(MATCH_SCREEN.buttons.board.id(match.id), words('button-board.own'), { style: 'blue' }),
    ]),
  });
}

/** Null after a refusal. */
export async function findOpenRun(
  requests: MatchRequests,
  click: Click,
  id: string,
): Promise<RunMatch | null> {
  const match = await requests.find(click, id);
  if (match?.kind === 'run' && isOpen(match)) return match;
  if (match) await requests.refuse(click, isOpen(match) ? 'not-a-run' : 'match-over', match);
  return null;
}

export async function showAbout(requests: MatchRequests, click: Click, id: string): Promise<void> {
  const match = await findOpenRun(requests, click, id);
  if (match)
    await requests.showOverBoard(click, match, {
      content: aboutText(match, click.words),
      components: rows([
        heistWeekOf(match) !== null &&
          button(RUN_EXPEDITION.id(id), click.words('button-expedition'), { emoji: '🗺️' }),
        button(FOLLOW_RUN.id(id), click.words('button-follow')),
        click.isModerator && button(MODERATE_RUN.id(id), click.words('button-moderate')),
      ]),
    });
}
