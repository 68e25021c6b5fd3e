import { type Action, parseAction } from '../../engine/action.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Position } from '../../engine/position.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { RunMatch } from '../match.ts';
import { wasProposalPlayed } from '../queries/alerts.ts';
import type { VoteRow } from '../queries/votes.ts';
import { playedActionsOf } from '../storage/played-actions.ts';

/** What came of somebody's vote. */
export interface LastVote {
  /** The run as it is now. */
  readonly match: RunMatch;
  /** At the vote. */
  readonly position: Position;
  readonly wanted: Action;
  readonly played: Action;
  /** They backed a proposal that was played to its end. */
  readonly isProposalPlayed: boolean;
  /** All that has happened from then on. */
  readonly events: readonly GameEvent[];
}

/** Null if its ballot was never closed, or the person's last tap came too late to count. */
export async function lastVoteOf(db: Db, match: RunMatch, vote: VoteRow): Promise<LastVote | null> {
  const wanted = parseAction(vote.action ?? '');
  if (!wanted || vote.ply === null) return null;
  const since = (await playedActionsOf(db, match.id)).slice(vote.ply);
  const [chosen] = since;
  if (!chosen) return null;
  return {
    match,
    position: chosen.position,
    wanted,
    played: chosen.action,
    isProposalPlayed: vote.proposal !== null && (await wasProposalPlayed(db, match.id, vote.proposal)),
    events: since.flatMap(({ events }) => events),
  };
}
