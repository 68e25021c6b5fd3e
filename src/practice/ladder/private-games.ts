import { availableParallelism } from 'node:os';
import type { ComputerPool } from '../../computers/computer-pool.ts';
import { searches } from '../../computers/levels.ts';
import { chooseInStyle, isStyle } from '../../computers/styles.ts';
import { type Action, makeAction } from '../../engine/action.ts';
import { play } from '../../engine/play.ts';
import type { Position } from '../../engine/position.ts';
import { makePosition } from '../../engine/position-text.ts';
import type { Random } from '../../engine/random.ts';
import { isOver } from '../../engine/result.ts';
import { actorOf, phaseOf } from '../../engine/turn.ts';
import { randomId } from '../../matches/ids.ts';
import type { User } from '../../matches/match.ts';
import type { Clock } from '../../platform/clock.ts';
import { FairQueue } from '../../platform/fair-queue.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { type Chooser, type PrivateGame, playOn, replayOf } from './game.ts';
import { PRIVATE_GAME } from './game-schema.ts';
import type { Ladder } from './ladder.ts';
import type { NewGame } from './new-games.ts';
import * as rows from './queries.ts';
import { recordResult } from './results.ts';

/** For each person, beside the stage that they are playing. */
const MOST_KEPT = 30;

/** `old-button`: the game has changed since. */
export type PrivateRefusal =
  'unknown' | 'not-yours' | 'not-your-turn' | 'old-button' | 'own-duel' | 'not-invited';

export type Decision = (
  game: PrivateGame,
) => PrivateGame | PrivateRefusal | Promise<PrivateGame | PrivateRefusal>;

export interface PrivateGamesSetup {
  readonly store: Store;
  readonly setAside: Pick<SetAside, 'read'>;
  readonly clock: Clock;
  readonly random: Random;
  readonly computerPool: Pick<ComputerPool, 'choose'>;
}

export const isOpenGame = ({ status }: PrivateGame): boolean => status === 'invited' || status === 'playing';
export const hasSeat = ({ seats }: PrivateGame, userId: string): boolean =>
  seats.some((seat) => seat.userId === userId);

const columnsOf = (game: PrivateGame) => ({
  version: game.version,
  other_id:
    game.inviteeId ?? game.seats.find(({ userId }) => userId && userId !== game.userId)?.userId ?? null,
  open_slot: isOpenGame(game) ? slotOf(game) : null,
  state: JSON.stringify(game),
});

/** A person can have begun one open stage, one open retry, and one open duel in each chat. */
const slotOf = ({ kind, userId, channelId }: Pick<PrivateGame, 'kind' | 'userId' | 'channelId'>) =>
  [kind, userId, channelId].join(' ');

const stageSlotOf = (userId: string) => slotOf({ kind: 'stage', userId, channelId: null });

/** Stores and plays private games. Computers think outside the transaction, which then checks that nothing has changed. */
export class PrivateGames {
  readonly #thinking = new FairQueue<PrivateGame>({
    bounds: { person: 2, server: 2, everybody: 256 },
    concurrency: availableParallelism(),
  });

  constructor(private readonly setup: PrivateGamesSetup) {}

  async find(id: string): Promise<PrivateGame | null> {
    return this.#read(await this.setup.store.read((db) => rows.findPrivateGame(db, id)));
  }

  async openStageOf(userId: string): Promise<PrivateGame | null> {
    return this.#read(await this.setup.store.read((db) => rows.openPrivateGame(db, stageSlotOf(userId))));
  }

  /** Those in this chat that the user has begun, plays in or is invited to. */
  async openDuelsOf(userId: string, channelId: string): Promise<PrivateGame[]> {
    const open = await this.setup.store.read((db) => rows.openPrivateGamesOf(db, userId));
    const games = await Promise.all(open.map((row) => this.#read(row)));
    return games.flatMap((game) => (game?.channelId === channelId ? game : []));
  }

  async ladderOf(userId: string): Promise<Ladder> {
    const stars = await this.setup.store.read((db) => rows.starsOfUser(db, userId));
    return Object.fromEntries(stars.map(({ stage, stars }) => [stage, stars]));
  }

  /** It takes the place of any open game in its slot. */
  async begin(make: (random: Random) => NewGame): Promise<PrivateGame> {
    const { store, clock, random } = this.setup;
    const { first, ...details } = make(random);
    const dealt: PrivateGame = {
      id: randomId(random),
      version: 1,
      status: 'playing',
      stage: null,
      channelId: null,
      position: makePosition(first),
      actions: [],
      seenPlies: 0,
      ...details,
    };
    const game = dealt.status === 'playing' ? await this.#playOn(dealt, first) : dealt;
    await store.write(async (db) => {
      await rows.replacePrivateGame(db, {
        id: game.id,
        user_id: game.userId,
        created_at: clock.now(),
        ...columnsOf(game),
      });
      await rows.deleteOldPrivateGames(db, game.userId, MOST_KEPT, stageSlotOf(game.userId));
    });
    return game;
  }

  /** `version` is that of the tapped button. */
  async change(id: string, version: number, decide: Decision): Promise<PrivateGame | PrivateRefusal> {
    const { store, clock } = this.setup;
    const before = await this.find(id);
    if (!before) return 'unknown';
    if (before.version !== version) return 'old-button';
    const decided = await decide(before);
    if (typeof decided === 'string') return decided;
    const game = { ...decided, version: version + 1 };
    return store.write(async (db) => {
      if (!(await rows.advancePrivateGame(db, id, version, columnsOf(game)))) return 'old-button';
      if (before.status === 'playing' && game.status === 'finished')
        await recordResult(db, game, clock.now());
      return game;
    });
  }

  playing =
    (userId: string, action: Action): Decision =>
    (game) => {
      const position = replayOf(game)?.last;
      if (!position) return 'unknown';
      if (!hasSeat(game, userId)) return 'not-yours';
      if (game.status !== 'playing' || phaseOf(position) === 'roll') return 'old-button';
      if (game.seats[actorOf(position) ?? 0]?.userId !== userId) return 'not-your-turn';
      const played = play(position, action);
      if (!played.ok) return 'old-button';
      const actions = [...game.actions, makeAction(action)];
      return this.#playOn({ ...game, actions, seenPlies: game.actions.length }, played.position);
    };

  accepting =
    (user: User): Decision =>
    ({ inviteeId, ...game }) => {
      const first = replayOf(game)?.first;
      if (game.status !== 'invited' || !first) return 'old-button';
      if (user.userId === game.userId) return 'own-duel';
      if (inviteeId && inviteeId !== user.userId) return 'not-invited';
      const seats = game.seats.map((seat) => (seat.userId === null ? { ...seat, ...user } : seat));
      return this.#playOn({ ...game, seats, status: 'playing' }, first);
    };

  /** A duel goes with either of its players. */
  forget(db: Db, userId: string): Promise<void> {
    return rows.forgetPrivateGames(db, userId);
  }

  /** A damaged row reads as null. If it was open, it is set aside, so that it no longer holds its slot. */
  async #read(row: rows.PrivateGameRow | undefined): Promise<PrivateGame | null> {
    if (!row) return null;
    const release = async (db: Db) => {
      await rows.closePrivateGame(db, row.id);
      return row.other_id ? [row.user_id, row.other_id] : [row.user_id];
    };
    return this.setup.setAside.read(PRIVATE_GAME, row.id, row.state, {
      serverId: null,
      ...(row.open_slot && { release }),
    });
  }

  /** A doubled tap shares the first one's searches. Throws `Busy`. */
  #playOn(game: PrivateGame, from: Position): Promise<PrivateGame> {
    const isHeavy = game.seats.some(({ computer }) => computer && searches(computer));
    if (!isHeavy) return this.#playComputers(game, from);
    const key = [game.id, ...game.actions].join(' ');
    return this.#thinking.run(key, { userId: game.userId, serverId: null }, () =>
      this.#playComputers(game, from),
    );
  }

  async #playComputers(game: PrivateGame, from: Position): Promise<PrivateGame> {
    const { computerPool, random } = this.setup;
    const choose: Chooser = (player, view) =>
      isStyle(player)
        ? chooseInStyle(player, view, random)
        : computerPool.choose(player, view, random(2 ** 32));
    const { actions, position } = await playOn(from, game, choose, random);
    return {
      ...game,
      actions: [...game.actions, ...actions],
      status: isOver(position) ? 'finished' : 'playing',
    };
  }
}

/** Also declines or withdraws a duel that waits. */
export const givingUp =
  (userId: string): Decision =>
  ({ inviteeId, ...game }) => {
    if (!isOpenGame(game)) return 'old-button';
    const isInvited = game.status === 'invited' && (inviteeId ?? userId) === userId;
    if (!hasSeat(game, userId) && !isInvited) return 'not-yours';
    return { ...game, status: 'given-up', ...(hasSeat(game, userId) && { quitterId: userId }) };
  };
