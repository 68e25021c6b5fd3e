import { makeScope, overlap, parseScope, type Shards } from './shards.ts';

interface Heartbeat {
  readonly scope: string;
  readonly alive_at: number;
}

/** Notices from the heartbeats that another process serves the same servers as this one. */
export class ShardConflicts {
  #seen: Map<string, number> | null = null;
  #ownHeartbeat: number | null = null;

  constructor(private readonly shards: Shards) {}

  /** The scopes of overlapping processes with a new heartbeat since the last call. Read `heartbeats` before storing one's own. */
  find(heartbeats: readonly Heartbeat[], ownHeartbeat: number): string[] {
    const isOwn = ({ scope, alive_at }: Heartbeat) =>
      scope === makeScope(this.shards) && alive_at === this.#ownHeartbeat;
    const conflicts = heartbeats
      .filter(
        (heartbeat) =>
          this.#seen && this.#seen.get(heartbeat.scope) !== heartbeat.alive_at && !isOwn(heartbeat),
      )
      .filter(({ scope }) => overlap(this.shards, parseScope(scope)));
    this.#seen = new Map(heartbeats.map(({ scope, alive_at }) => [scope, alive_at]));
    this.#ownHeartbeat = ownHeartbeat;
    return conflicts.map(({ scope }) => scope);
  }
}
