import { isStarted, type Match, NO_SERVER } from '../../matches/match.ts';
import { isDecided, outcomeOf } from '../../matches/outcome.ts';
import { tryReadMatch, UnreadableMatch } from '../../matches/storage/columns.ts';
import { DAY } from '../../platform/clock.ts';
import { rowsOf } from '../../platform/store/queries/scan.ts';
import type { Db } from '../../platform/store/schema.ts';
import { GRACE_DAYS } from '../../practice/daily/daily.ts';
import { stageOf } from '../../practice/ladder/stages.ts';
import { isAlias } from '../../records/alias.ts';
import { type Fate, fateOf, formatOf, Games } from './games.ts';
import { Trail } from './people.ts';
import { matchesSince, prunedGamesSince, puzzleServersSince, puzzleTriesSince } from './queries.ts';

/** Who played what and when, from `from` until `now`, as far as stored rows tell. */
export class Usage {
  readonly people = new Map<string, Trail>();
  /** By server, the UTC days on which it was active. */
  readonly servers = new Map<string, Set<number>>();
  readonly games = new Games();
  unreadable = 0;

  private constructor(
    private readonly from: number,
    private readonly now: number,
  ) {}

  static async read(db: Db, from: number, now: number): Promise<Usage> {
    const usage = new Usage(from, now);
    for await (const { row, voters } of matchesSince(db, from)) {
      const match = tryReadMatch(row);
      if (match instanceof UnreadableMatch) usage.unreadable++;
      else usage.#addMatch(match, voters);
    }
    for (const row of await puzzleTriesSince(db, from)) usage.#addPuzzle(row);
    for (const { guild_id, day } of await puzzleServersSince(db, from))
      usage.#noteServer(guild_id, day * DAY);
    for (const { user_id, earned_at } of await prunedGamesSince(db, from))
      usage.#note(user_id, earned_at)?.finished(earned_at);
    for await (const { user_id, stage } of rowsOf(db, 'ladder_stars', ['user_id', 'stage']))
      usage.people.get(user_id)?.stagesWon.add(stage);
    return usage;
  }

  #isInPeriod(at: number): boolean {
    return at >= this.from && at <= this.now;
  }

  /** Notes that somebody was active. Nobody follows the trail of a person who asked to be forgotten. */
  #note(userId: string, at: number): Trail | undefined {
    if (isAlias(userId) || !this.#isInPeriod(at)) return undefined;
    const trail = this.people.get(userId) ?? new Trail();
    this.people.set(userId, trail);
    trail.times.push(at);
    return trail;
  }

  #noteServer(serverId: string, at: number): void {
    if (serverId === NO_SERVER || !this.#isInPeriod(at)) return;
    this.servers.set(serverId, (this.servers.get(serverId) ?? new Set<number>()).add(Math.floor(at / DAY)));
  }

  #addMatch(match: Match, voters: readonly string[]): void {
    const { createdAt, endedAt, serverId } = match;
    const [fate, stage] = [fateOf(match), stageOf(match)];
    if (this.#isInPeriod(createdAt)) this.games.add(formatOf(match), fate);
    if (fate !== 'notBegun' || match.people.length > 0) this.#noteServer(serverId, createdAt);

    const players = match.kind === 'run' ? voters : match.people.map(({ userId }) => userId);
    if (match.kind === 'run') for (const { userId } of match.people) this.#note(userId, createdAt);
    for (const userId of players) {
      const trail = this.#note(userId, createdAt);
      if (trail && fate !== 'notBegun') trail.hasBegun = true;
      if (stage) trail?.playedStage(stage, createdAt);
    }

    const outcome = isStarted(match) && outcomeOf(match);
    if (!outcome || endedAt === null || !isDecided(outcome) || outcome.isWalkover) return;
    this.#noteServer(serverId, endedAt);
    // A voter may have gone long before the end, which is therefore no visit of theirs.
    for (const userId of voters) this.people.get(userId)?.finished(endedAt);
    for (const { person } of outcome.credits.filter(({ part }) => part === 'played')) {
      const trail = this.#note(person.userId, endedAt);
      trail?.finished(endedAt);
      if (stage) trail?.playedStage(stage, endedAt);
    }
  }

  #addPuzzle(row: Awaited<ReturnType<typeof puzzleTriesSince>>[number]): void {
    if (!this.#note(row.user_id, row.opened_at ?? row.day * DAY)) return;
    const unfinished: Fate = row.day >= Math.floor(this.now / DAY) - GRACE_DAYS ? 'open' : 'stopped';
    this.games.add('puzzle', row.points !== null ? 'finished' : row.version === 0 ? 'notBegun' : unfinished);
  }
}
