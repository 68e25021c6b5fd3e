import type { Db } from '../platform/store/schema.ts';
import { ACHIEVEMENTS, type Achievement } from './achievements/rules.ts';
import { firstEarnedInRun, playedProposals } from './queries/run-credits.ts';

export interface RunCredits {
  /** Those whose proposals were played, by how many. */
  readonly authors: readonly { readonly name: string; readonly played: number }[];
  /** The rarest achievement that is new to a voter, how many earned it, and the name of one. */
  readonly earned: {
    readonly achievement: Achievement;
    readonly count: number;
    readonly name: string;
  } | null;
}

export async function readRunCredits(db: Db, matchId: string): Promise<RunCredits> {
  const authors = new Map<string, RunCredits['authors'][number]>();
  for (const { user_id, name } of await playedProposals(db, matchId))
    authors.set(user_id, { name, played: (authors.get(user_id)?.played ?? 0) + 1 });
  const rows = await firstEarnedInRun(db, matchId);
  const earned = ACHIEVEMENTS.flatMap((achievement) =>
    rows.filter((row) => row.achievement === achievement).map((row) => ({ ...row, achievement })),
  );
  return {
    authors: [...authors.values()].sort((a, b) => b.played - a.played),
    earned: earned.at(-1) ?? null,
  };
}
