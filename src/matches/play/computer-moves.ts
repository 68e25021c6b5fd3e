import { crc32 } from 'node:zlib';
import { type Reason, reasonFor } from '../../computers/advice/reasons.ts';
import type { Choice, ComputerPool } from '../../computers/computer-pool.ts';
import type { Level } from '../../computers/levels.ts';
import { viewOf } from '../../computers/view.ts';
import type { Action } from '../../engine/action.ts';
import type { Random } from '../../engine/random.ts';
import { actorOf } from '../../engine/turn.ts';
import { type Asker, FairQueue } from '../../platform/fair-queue.ts';
import { type Metrics, NO_METRICS } from '../../platform/metrics.ts';
import type { Match, StartedMatch } from '../match.ts';
import { levelOf, piecesOf } from '../options.ts';
import { isRated } from '../rated.ts';

/** Plays for a person who is late, away or gone. Never hard, or going away would be a way to win. */
const SUBSTITUTE_LEVEL: Level = 'normal';

export const offersHints = (match: Match): boolean => match.kind === 'table' && !isRated(match);

const viewIn = ({ game, options }: StartedMatch) => viewOf(game.position, piecesOf(options).strips);

/** Gets moves and hints from the computer players. They see what a person sees, and never the pile. */
export class Computers {
  /** Few at a time, since every search that waits in the pool makes the computers of all matches think less. */
  readonly #hints = new FairQueue<Action>({
    bounds: { person: 2, server: 16, everybody: 64 },
    cache: { max: 1000 },
  });

  constructor(
    private readonly pool: Pick<ComputerPool, 'choose' | 'chooseInTime'>,
    private readonly random: Random,
    private readonly metrics: Metrics = NO_METRICS,
  ) {}

  /** The action for the seat to act. */
  async move(match: StartedMatch): Promise<Choice> {
    const { game, options } = match;
    const seat = game.seats[actorOf(game.position) ?? 0];
    const level = seat?.userId === null ? levelOf(options, seat.colour) : SUBSTITUTE_LEVEL;
    const began = performance.now();
    const choice = await this.pool.chooseInTime(level, viewIn(match), this.random(2 ** 32));
    this.metrics.computerDecided(performance.now() - began, level);
    return choice;
  }

  /** What the hard computer would play. Asking again gives the same hint. Throws `Busy`. */
  async hint(match: StartedMatch, asker: Asker): Promise<{ action: Action; reason: Reason }> {
    const key = `${match.id} ${match.version}`;
    const action = await this.#hints.run(key, asker, () =>
      this.pool.choose('hard', viewIn(match), crc32(key)),
    );
    return { action, reason: reasonFor(match.game.position, action) };
  }
}
