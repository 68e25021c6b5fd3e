import { availableParallelism } from 'node:os';
import { crc32 } from 'node:zlib';
import { type Reason, reasonFor } from '../../computers/advice/reasons.ts';
import type { Choice, ComputerPool } from '../../computers/computer-pool.ts';
import { type Level, searches } from '../../computers/levels.ts';
import { RATED_COMPUTERS } from '../../computers/rated.ts';
import { RIVALS } from '../../computers/rivals.ts';
import { chooseInStyle, isStyle, type Style } from '../../computers/styles.ts';
import { viewOf } from '../../computers/view.ts';
import type { Action } from '../../engine/action.ts';
import type { Random } from '../../engine/random.ts';
import { actorOf } from '../../engine/turn.ts';
import { type Asker, FairQueue } from '../../platform/fair-queue.ts';
import { type Metrics, NO_METRICS } from '../../platform/metrics.ts';
import type { Match, SeatHolder, StartedMatch } from '../match.ts';
import { levelOf, type MatchOptions, piecesOf } from '../options.ts';
import { isRated } from '../rated.ts';

/** Plays for a person who is late, away or gone. Never hard, or going away would be a way to win. */
const SUBSTITUTE_LEVEL: Level = 'normal';

export const offersHints = (match: Match): boolean =>
  match.kind === 'table' && !isRated(match) && !match.isUntimed && !match.ranked;

/** Who plays a seat when no person does. */
export function computerOf(options: MatchOptions, seat: SeatHolder | undefined): Level | Style {
  if (seat?.userId !== null) return SUBSTITUTE_LEVEL;
  if (!seat.rival) return levelOf(options, seat.colour);
  const rated = RATED_COMPUTERS.find(({ rival }) => rival === seat.rival && seat.rating !== undefined);
  return (rated ?? RIVALS[seat.rival]).player;
}

const computerToAct = ({ game, options }: StartedMatch) =>
  computerOf(options, game.seats[actorOf(game.position) ?? 0]);

const keyOf = ({ id, version }: Match) => `${id} ${version}`;

const viewIn = ({ game, options }: StartedMatch) => viewOf(game.position, piecesOf(options).strips);

/** Gets moves and hints from the computer players. They see what a person sees, and never the pile. */
export class Computers {
  /** Few at a time, since every search that waits in the pool makes the computers of all matches think less. */
  readonly #hints = new FairQueue<Action>({
    bounds: { person: 2, server: 16, everybody: 64 },
    cache: { max: 1000 },
  });
  readonly #untimedMoves = new FairQueue<Action>({
    bounds: { person: 2, server: 2, everybody: 256 },
    concurrency: availableParallelism(),
    cache: { max: 1000 },
  });

  constructor(
    private readonly pool: Pick<ComputerPool, 'choose' | 'chooseInTime'>,
    private readonly random: Random,
    private readonly metrics: Metrics = NO_METRICS,
  ) {}

  /** The action for the seat to act. */
  async move(match: StartedMatch): Promise<Choice> {
    const level = computerToAct(match);
    if (isStyle(level))
      return { action: chooseInStyle(level, viewIn(match), this.random), isWeakened: false };
    if (match.isUntimed && searches(level))
      return { action: await this.#search(match, level), isWeakened: false };
    const began = performance.now();
    const choice = await this.pool.chooseInTime(level, viewIn(match), this.random(2 ** 32));
    this.metrics.computerDecided(performance.now() - began, level);
    return choice;
  }

  /** Begins the search that `move` would wait for however long it took, or gives null if there is none. Fails with `Busy`. */
  prepare(match: StartedMatch): Promise<unknown> | null {
    const level = computerToAct(match);
    if (!match.isUntimed || isStyle(level) || !searches(level)) return null;
    return this.#untimedMoves.known(keyOf(match)) ? null : this.#search(match, level);
  }

  #search(match: StartedMatch, level: Level): Promise<Action> {
    const asker = { userId: match.people[0]?.userId ?? match.id, serverId: null };
    return this.#untimedMoves.run(keyOf(match), asker, () =>
      this.pool.choose(level, viewIn(match), this.random(2 ** 32)),
    );
  }

  /** What the hard computer would play. Asking again gives the same hint. Throws `Busy`. */
  async hint(match: StartedMatch, asker: Asker): Promise<{ action: Action; reason: Reason }> {
    const key = keyOf(match);
    const action = await this.#hints.run(key, asker, () =>
      this.pool.choose('hard', viewIn(match), crc32(key)),
    );
    return { action, reason: reasonFor(match.game.position, action) };
  }
}
