import { type Action, makeAction, parseAction } from '../../engine/action.ts';
import type { Match, Proposal, Run, RunMatch } from '../match.ts';
import { restOfLine } from './equal-lines.ts';

export const proposalsOf = ({ proposals = [] }: Run): readonly Proposal[] => proposals;

export const actionsOf = ({ actions }: Proposal): Action[] =>
  actions.flatMap((text) => parseAction(text) ?? []);

export const findProposal = (run: Run, number: number | null | undefined): Proposal | undefined =>
  proposalsOf(run).find((proposal) => proposal.number === number);

/** The most backed first, and of tied ones the oldest. The last place goes to the newest, or nobody would ever see it. */
export function leadingProposals(run: Run, count: number): Proposal[] {
  const leading = proposalsOf(run)
    .toSorted((a, b) => b.backers - a.backers)
    .slice(0, count);
  const newest = proposalsOf(run).at(-1);
  return !newest || count < 2 || leading.includes(newest) ? leading : leading.with(-1, newest);
}

export const countCast = ({ tally }: Run): number => tally.reduce((sum, { votes }) => sum + votes, 0);

/** The proposal that more than half of the open ballot's votes back. */
export const majorityProposal = (run: Run): Proposal | undefined =>
  proposalsOf(run).find(({ backers }) => backers * 2 > countCast(run));

/** The next action of the proposal that has won a ballot and is being played. */
export function proposedActionOf(match: Match): Action | null {
  const playing = match.kind === 'run' ? findProposal(match.run, match.run.playing) : undefined;
  return parseAction(playing?.actions[0] ?? '');
}

/** The run as `action` leaves it: proposals that it follows are shorter by that action, and the others lapse. */
export function followAction({ run, game, version }: RunMatch, action: Action): Run {
  if (proposalsOf(run).length === 0) return run;
  const followed = proposalsOf(run).flatMap((proposal) => {
    const rest = restOfLine(game.position, action, actionsOf(proposal));
    return rest ? { ...proposal, actions: rest.map(makeAction) } : [];
  });
  const proposals = followed.filter(({ actions }) => actions.length > 0);
  const finished = followed.find(({ actions }) => actions.length === 0);
  return {
    ...run,
    proposals,
    playing: proposals.find(({ number }) => number === run.playing)?.number,
    played: finished ? { ...finished, version: version + 1 } : run.played,
  };
}

/** What is left of a line that was begun at an earlier `version`, or null if the play has gone another way. */
export function catchUp(
  { game, version: current }: RunMatch,
  version: number,
  actions: readonly Action[],
): Action[] | null {
  const since = game.recent.filter((logged) => logged.version > version);
  if (version > current || (version < current && since[0]?.version !== version + 1)) return null;
  const texts = actions.map(makeAction);
  return since.every(({ action }, index) => action === texts[index]) ? actions.slice(since.length) : null;
}

/** Changes who wrote each proposal that the match still holds, and what they said of it. */
export function withAuthors(match: RunMatch, change: (proposal: Proposal) => Proposal['author']): RunMatch {
  const { proposals, played } = match.run;
  const changed = <P extends Proposal>(proposal: P): P => ({ ...proposal, author: change(proposal) });
  return {
    ...match,
    run: { ...match.run, proposals: proposals?.map(changed), played: played && changed(played) },
  };
}

export const withoutProposalText = (match: RunMatch, number: number): RunMatch =>
  withAuthors(match, (proposal) =>
    proposal.number === number && proposal.author ? { ...proposal.author, text: null } : proposal.author,
  );
