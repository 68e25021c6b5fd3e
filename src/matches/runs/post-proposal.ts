import { type Action, makeAction } from '../../engine/action.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Proposal, RunMatch, User } from '../match.ts';
import { countPostedIn, insertProposal } from '../queries/proposals.ts';
import { endOfLine } from './equal-lines.ts';
import { actionsOf, catchUp, proposalsOf } from './proposals.ts';

export const LONGEST_PROPOSAL_TEXT = 100;
/** How many proposals one person can post in a round. Posting one that is there already does not count. */
const PROPOSALS_A_PERSON = 3;
export const MOST_OPEN_PROPOSALS = 24;

/** A line that somebody tried out from `version` on, and wants to put before the channel. */
export interface Posting {
  readonly voter: User;
  readonly version: number;
  readonly actions: readonly Action[];
  readonly text: string | null;
}

export type PostingRefusal =
  'illegal' | 'proposal-outdated' | 'proposal-text-long' | 'proposals-used-up' | 'proposals-full';

export interface Posted {
  readonly number: number;
  /** An equal proposal was there already, and keeps its author and text. */
  readonly isMerged: boolean;
}

/** No character takes more than two code units, so an endless text is refused before it is split. */
const isTooLong = (text: string) =>
  text.length > 2 * LONGEST_PROPOSAL_TEXT || [...text].length > LONGEST_PROPOSAL_TEXT;

const asOneLine = (text: string) => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim() || null;

/** Adds a proposal with no backers yet, unless an equal one is open. `isBacked` says which must not make room for it. */
export async function postProposal(
  db: Db,
  match: RunMatch,
  { voter, version, actions: tried, text }: Posting,
  isBacked: (proposal: Proposal) => boolean,
): Promise<{ match: RunMatch; posted: Posted } | PostingRefusal> {
  const { id, run, game } = match;
  const { position } = game;
  if (text !== null && isTooLong(text)) return 'proposal-text-long';
  if (tried.length === 0) return 'illegal';
  const line = catchUp(match, version, tried);
  if (!line?.length || run.playing !== undefined) return 'proposal-outdated';
  const end = endOfLine(position, line);
  if (end === null) return 'illegal';

  const open = proposalsOf(run);
  const equal = open.find((proposal) => endOfLine(position, actionsOf(proposal)) === end);
  if (equal) return { match, posted: { number: equal.number, isMerged: true } };
  const dropped = open.length < MOST_OPEN_PROPOSALS ? null : open.find((proposal) => !isBacked(proposal));
  if (dropped === undefined) return 'proposals-full';
  if ((await countPostedIn(db, id, voter.userId, position.round)) >= PROPOSALS_A_PERSON)
    return 'proposals-used-up';

  const number = (run.proposed ?? 0) + 1;
  await insertProposal(db, {
    match_id: id,
    number,
    user_id: voter.userId,
    round: position.round,
    first_ply: game.plies,
    moves: line.length,
    played_with: null,
  });
  const author = { userId: voter.userId, name: voter.name, text: asOneLine(text ?? '') };
  const proposals = [
    ...open.filter((other) => other !== dropped),
    { number, author, actions: line.map(makeAction), backers: 0 },
  ];
  return {
    match: { ...match, run: { ...run, proposals, proposed: number } },
    posted: { number, isMerged: false },
  };
}
