import { needsSecondVoter, waitsForCompany } from '../../../matches/heists/ranked-try.ts';
import type { RunMatch } from '../../../matches/match.ts';
import { isAccepted } from '../../../matches/runs/count-votes.ts';
import { findProposal, proposalsOf } from '../../../matches/runs/proposals.ts';
import type { Click } from '../../interactions/request.ts';
import type { Words } from '../../messages/words.ts';
import { tellIfAlone } from './lone-voter.ts';
import { proposalView } from './proposals-view.ts';
import { findOpenRun, tellVoter, type VotingNeeds } from './voting.ts';

/** Why a proposal can no longer be backed, as far as the match still knows. */
function lateText(words: Words, { run }: RunMatch, number: number): string {
  if (run.playing === number || run.played?.number === number)
    return words('run-plans.late-played', { number });
  return words(findProposal(run, number) ? 'run-plans.late-other' : 'run-plans.gone');
}

export async function back(
  { requests, votes, presenter }: VotingNeeds,
  click: Click,
  id: string,
  number: number,
) {
  const { place, user, words } = click;
  const tapped = await requests.tapOf(click, id);
  if (!tapped) return;
  const { tap, board } = tapped;
  const { match, outcome } = await votes.cast(
    id,
    place.channelId,
    { voter: user, isOrganiser: click.isOrganiser, proposal: number },
    tap,
  );
  const isLate = outcome === 'too-late' || outcome === 'proposal-gone';
  if (!isLate && !isAccepted(outcome)) return requests.refuse(click, outcome, match);
  if (match?.kind !== 'run') return;
  if (isLate) return tellVoter(requests, click, match, lateText(words, match, number));

  if (outcome !== 'changed') click.countAsMove();
  if (needsSecondVoter(match)) return tellIfAlone(click, match);
  if (board.reach === 'token') return presenter.answer(tap);
  // If this closed the ballot, the presenter uses the click to show that. Our answer has to follow it.
  if ((await presenter.displayOf(board.id)).version !== match.version) await presenter.whenIdle(board.id);
  const isStillOpen = findProposal(match.run, number) && match.run.playing === undefined;
  await tellVoter(
    requests,
    click,
    match,
    waitsForCompany(match)
      ? words('ranked-try-brief')
      : words(isStillOpen ? 'run-plans.backed' : 'run-plans.counted', { number }),
  );
}

/** Shows a proposal in the place of the reader's own board. Without a `number` it is the first. */
export async function showProposal(
  { requests, votes }: VotingNeeds,
  click: Click,
  id: string,
  number?: number,
) {
  const { user, words, isModerator } = click;
  const match = await findOpenRun(requests, click, id);
  if (!match) return;
  const { run } = match;
  const proposal = number === undefined ? proposalsOf(run)[0] : findProposal(run, number);
  if (!proposal)
    return tellVoter(
      requests,
      click,
      match,
      number === undefined ? words('run-plans.none') : lateText(words, match, number),
    );
  const isBacked = (await votes.backedBy(match, user.userId)) === proposal;
  await requests.showOverBoard(
    click,
    match,
    await proposalView(match, words, proposal, { isBacked, isModerator }),
  );
}
