import { type Action, makeAction } from '../../../engine/action.ts';
import { isOpen, type RunMatch } from '../../../matches/match.ts';
import { isAccepted } from '../../../matches/runs/count-votes.ts';
import { WAIT_FOR_SLOW_VOTERS } from '../../../matches/runs/pace.ts';
import type { VoteQueue } from '../../../matches/runs/vote-queue.ts';
import { SECOND } from '../../../platform/clock.ts';
import type { Presenter } from '../../boards/presenter.ts';
import { show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import { choiceName } from '../../messages/game/choices.ts';
import { lines, smallPrint } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { aboutText, aimText } from './text.ts';
import { otherMoverView } from './view.ts';

/** A private pad is replaced by the answer, so that it does not keep the board off a phone's screen. */
const answer = (click: Click, content: string) => show(click, { content, components: [] });

function lateText(words: Words, { game }: RunMatch, version: number, action: Action): string {
  const played = game.recent.find((logged) => logged.version === version + 1);
  return lines(
    words(played?.action === makeAction(action) ? 'run-late.agreed' : 'run-late.other'),
    smallPrint(words('run-late.waits', { seconds: WAIT_FOR_SLOW_VOTERS / SECOND })),
  );
}

export async function vote(
  { requests, votes, presenter }: { requests: MatchRequests; votes: VoteQueue; presenter: Presenter },
  click: Click,
  matchId: string,
  version: number,
  action: Action,
) {
  const { responder, place, user, words } = click;
  const { match, outcome } = await votes.cast(
    matchId,
    place.channelId,
    { voter: user, version, action },
    responder,
  );
  if (match?.kind === 'run' && outcome === 'too-late')
    return answer(click, lateText(words, match, version, action));
  if (outcome === 'too-late') return;
  if (!isAccepted(outcome)) return requests.refuse(click, outcome, match);
  if (match?.kind !== 'run') return;

  if (outcome !== 'changed') click.countAsMove();
  // If this vote closed the ballot, the presenter answers the click with the new board. Our answer has to follow it.
  const hasClosed = match.version !== version + Number(outcome === 'carried');
  if (hasClosed) await presenter.whenIdle(match.id);
  const choice = hasClosed ? '' : choiceName(words, match, action);
  if (outcome === 'joined')
    await answer(
      click,
      lines(words('run-welcome', { choice }), isOpen(match) && smallPrint(aimText(match, words))),
    );
  else if (outcome === 'carried' && !hasClosed) await answer(click, words('run-late.carried', { choice }));
  else if (click.isPrivate) await answer(click, words('run-counted', { choice }));
}

async function findOpenRun(requests: MatchRequests, click: Click, id: string): Promise<RunMatch | null> {
  const match = await requests.find(click, id);
  if (match?.kind === 'run' && isOpen(match)) return match;
  if (match) await requests.refuse(click, isOpen(match) ? 'not-a-run' : 'match-over', match);
  return null;
}

export async function showOtherMover(requests: MatchRequests, click: Click, id: string, version: number) {
  const match = await findOpenRun(requests, click, id);
  if (!match) return;
  const view = match.version === version ? otherMoverView(match, click.words) : null;
  await click.responder.privately(view ?? { content: click.words('run-late.other') });
}

export async function showAbout(requests: MatchRequests, click: Click, id: string): Promise<void> {
  const match = await findOpenRun(requests, click, id);
  if (match) await click.responder.privately({ content: aboutText(match, click.words) });
}
