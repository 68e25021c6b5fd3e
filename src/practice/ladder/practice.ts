import {
  isOpen,
  type Match,
  NO_SERVER,
  practiceOf,
  type StartedMatch,
  type User,
} from '../../matches/match.ts';
import type { Creation, EndStep, Matches } from '../../matches/matches.ts';
import { type PlayedAction, playedActionsOf } from '../../matches/storage/played-actions.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import { awardForMatch } from '../../records/achievements/award.ts';
import type { Ladder } from './ladder.ts';
import { type Moment, retryKeyOf, retryMatch, stageMatch } from './new-games.ts';
import * as rows from './queries.ts';
import { type StageName, stageNamed, stageOf } from './stages.ts';
import { type Stars, starsOf } from './stars.ts';

/** For each person: this many matches that are over, and as many unfinished retries. */
export const MOST_KEPT = 30;

function starsOfLog(match: StartedMatch, log: readonly PlayedAction[]): Stars {
  const stage = stageOf(match);
  const events = log.flatMap(({ events }) => events);
  return stage ? starsOf(stageNamed(stage).challenges, match.game.position, events) : 0;
}

/** A match that belongs to no server earns stars and achievements, unless it is a retry, and is not kept for ever. */
export const recordServerless: EndStep = async (db, match, log) => {
  if (match.serverId !== NO_SERVER) return;
  if (!practiceOf(match)?.retryOf) await awardForMatch(db, match, log);
  const [stage, stars] = [stageOf(match), starsOfLog(match, log)];
  for (const { userId } of match.people) {
    if (stage && stars > 0) await rows.addStars(db, { user_id: userId, stage, stars });
    const earlier = (await rows.serverlessMatchesOf(db, userId)).filter(
      ({ id, ended_at }) => ended_at !== null && id !== match.id,
    );
    await rows.deleteMatches(db, earlier.slice(MOST_KEPT - 1));
  }
};

/** Such a match goes with any of its people, unless others play on. Those that were open already name the alias. */
export async function forgetServerless(db: Db, userId: string, alias: string): Promise<void> {
  const left = (await rows.serverlessMatchesOf(db, alias)).filter(({ ended_at }) => ended_at !== null);
  await rows.deleteMatches(db, [...left, ...(await rows.serverlessMatchesOf(db, userId))]);
  await rows.deleteStars(db, userId);
}

/** Finds and begins a person's stages and retries. Each stage, and each moment of a review, has at most one open match. */
export class Practice {
  constructor(
    private readonly store: Store,
    private readonly matches: Pick<Matches, 'find' | 'open'>,
  ) {}

  async ladderOf(userId: string): Promise<Ladder> {
    const stars = await this.store.read((db) => rows.starsOfUser(db, userId));
    return Object.fromEntries(stars.map(({ stage, stars }) => [stage, stars]));
  }

  async starsOf(match: StartedMatch): Promise<Stars> {
    return starsOfLog(match, await this.store.read((db) => playedActionsOf(db, match.id)));
  }

  /** The user's open matches that belong to no server, the newest first. */
  async openMatchesOf(userId: string): Promise<Match[]> {
    const all = await this.store.read((db) => rows.serverlessMatchesOf(db, userId));
    const open = all.filter(({ ended_at }) => ended_at === null);
    const found = await Promise.all(open.map(({ id }) => this.matches.find(id)));
    return found.flatMap((match) => (match && isOpen(match) ? match : []));
  }

  /** The user's unfinished game of this stage, or else a new one. */
  async stage(user: User, stage: StageName, language: string): Promise<Match> {
    const open = (await this.openMatchesOf(user.userId)).find((match) => stageOf(match) === stage);
    return open ?? this.#begin(user, language, (context) => stageMatch(user, stage, context));
  }

  /** The user's unfinished retry from this moment, or else a new one. */
  async retry(user: User, moment: Moment, language: string): Promise<Match> {
    const retries = (await this.openMatchesOf(user.userId)).filter((match) => practiceOf(match)?.retryOf);
    const open = retries.find((match) => practiceOf(match)?.retryOf === retryKeyOf(moment));
    return (
      open ??
      this.#begin(user, language, async (context, db) => {
        await rows.deleteMatches(db, retries.slice(MOST_KEPT - 1));
        return retryMatch(user, moment, context);
      })
    );
  }

  async #begin({ userId }: User, language: string, create: Creation): Promise<Match> {
    const board = {
      serverId: NO_SERVER,
      channelId: NO_SERVER,
      reach: 'token',
      viewerId: userId,
      language,
    } as const;
    const { match, refusal } = await this.matches.open(board, userId, create);
    if (refusal !== null) throw new Error(`A private match was refused: ${refusal}`);
    return match;
  }
}
