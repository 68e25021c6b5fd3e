import { makeScope, parseScope, type Shards } from './shards.ts';

interface Beat {
  readonly scope: string;
  readonly alive_at: number;
}

/** Two different counts are never meant to run side by side. */
const overlap = (a: Shards, b: Shards) => a.count !== b.count || a.ids.some((id) => b.ids.includes(id));

/** Notices from the heartbeats that another process serves the same servers as this one. */
export class ShardConflicts {
  #seen: Map<string, number> | null = null;
  #ownBeat: number | null = null;

  constructor(private readonly shards: Shards) {}

  /** The scopes of the rivals that have beaten since the last call. `beats` were read before `ownBeat` was stored. */
  among(beats: readonly Beat[], ownBeat: number): string[] {
    const isOwn = ({ scope, alive_at }: Beat) =>
      scope === makeScope(this.shards) && alive_at === this.#ownBeat;
    const rivals = beats
      .filter((beat) => this.#seen && this.#seen.get(beat.scope) !== beat.alive_at && !isOwn(beat))
      .filter(({ scope }) => overlap(this.shards, parseScope(scope)));
    this.#seen = new Map(beats.map(({ scope, alive_at }) => [scope, alive_at]));
    this.#ownBeat = ownBeat;
    return rivals.map(({ scope }) => scope);
  }
}
