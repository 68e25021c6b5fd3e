import type { Logger } from 'pino';
import { type Action, makeAction, parseAction } from '../../engine/action.ts';
import type { Position } from '../../engine/position.ts';
import type { RunMatch } from '../../matches/match.ts';
import { piecesOf } from '../../matches/options.ts';
import type { Background } from '../../platform/background.ts';
import { type Clock, SECOND } from '../../platform/clock.ts';
import { FairQueue } from '../../platform/fair-queue.ts';
import type { Store } from '../../platform/store/store.ts';
import {
  findKeyDecision,
  insertKeyDecision,
  type KeyDecisionRow,
  playedProposals,
} from '../../records/queries/run-credits.ts';
import type { Archive } from '../../records/replays/archive.ts';
import { positionAt, type ReplayedGame } from '../../records/replays/replay.ts';
import type { KeyMoment, KeyTask } from './key-decision.ts';
import { decisionsOf } from './review.ts';

/** The decision that mattered most in a run: the best of a win, or the worst of a loss. */
export interface KeyDecision {
  readonly round: number;
  /** The chance to win after it, and after the best of the other actions, in per cent. */
  readonly chance: number;
  readonly otherChance: number;
  /** Whose proposal it was part of. Nobody is named for a mistake. */
  readonly author: string | null;
  /** Null while other servers may still play the same heist. */
  readonly choice: { readonly position: Position; readonly played: Action; readonly other: Action } | null;
}

interface Setup {
  readonly store: Store;
  readonly archive: Archive;
  readonly background: Background;
  readonly clock: Clock;
  readonly log: Logger;
}

/** Works out a run's key decision when its result is first shown, and keeps it for the stats. */
export class KeyDecisions {
  readonly #find: (task: KeyTask) => Promise<KeyMoment | null>;
  /** Short, because results wait for it. */
  readonly #queue = new FairQueue<{ key: KeyMoment | null }>({
    bounds: { person: 1, server: 8, everybody: 32 },
    cache: { max: 100 },
  });

  constructor(private readonly setup: Setup) {
    this.#find = setup.background.worker(new URL('./key-decision.ts', import.meta.url), 20 * SECOND);
  }

  /** Null unless the run was played to its end and one decision stands out. */
  async of(match: RunMatch): Promise<KeyDecision | null> {
    const { store, archive, clock } = this.setup;
    const replayed = match.status === 'finished' ? await archive.replay(match) : null;
    if (!replayed || replayed === 'unplayable') return null;
    const { game, exported } = replayed;
    const row =
      (await store.read((db) => findKeyDecision(db, match.id))) ??
      (await this.#workOut(match, game, exported.actions));
    const played = parseAction(exported.actions[row?.ply ?? 0] ?? '');
    const other = parseAction(row?.other ?? '');
    if (!row || !played || !other) return null;
    const position = positionAt(game, row.ply);
    const proposals = await store.read((db) => playedProposals(db, match.id));
    return {
      round: position.round,
      chance: row.chance,
      otherChance: row.other_chance,
      author: proposals.find(({ number }) => number === row.proposal)?.name ?? null,
      choice: (await archive.secretUntil(match, clock.now())) ? null : { position, played, other },
    };
  }

  async #workOut(
    match: RunMatch,
    game: ReplayedGame,
    actions: readonly string[],
  ): Promise<KeyDecisionRow | null> {
    const { store, archive, log } = this.setup;
    const { id, serverId, options } = match;
    const { strips } = piecesOf(options);
    const isWon = Boolean(game.winners?.length);
    // Carrying the last coin home decides every win, and is nobody's idea.
    const causes = (await archive.causes(id)).slice(0, isWon ? -1 : undefined);
    const own = causes.flatMap((cause, ply) => (cause === 'vote' ? ply : []));
    const decisions = decisionsOf({ game, actions, own, strips });
    if (decisions.length === 0) return null;
    const { key } = await this.#queue
      .run(id, { userId: id, serverId }, async () => ({
        key: await this.#find({ decisions, strips, isWon }),
      }))
      .catch((error) => {
        log.warn({ err: error, matchId: id }, "A run's result goes without its key decision");
        return { key: null };
      });
    if (!key) return null;
    return store.write(async (db) => {
      const proposals = isWon ? await playedProposals(db, id) : [];
      const holder = proposals.find(
        ({ first_ply, moves }) => key.ply >= first_ply && key.ply < first_ply + moves,
      );
      const row = {
        match_id: id,
        ply: key.ply,
        chance: Math.round(100 * key.played.chance),
        other: makeAction(key.other.action),
        other_chance: Math.round(100 * key.other.chance),
        proposal: holder?.number ?? null,
      };
      await insertKeyDecision(db, row);
      return row;
    });
  }
}
