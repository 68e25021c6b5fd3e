import { crc32 } from 'node:zlib';
import { type Reason, reasonFor } from '../../computers/advice/reasons.ts';
import type { Level } from '../../computers/levels.ts';
import { type PlayerView, viewOf } from '../../computers/view.ts';
import type { Action } from '../../engine/action.ts';
import type { Random } from '../../engine/random.ts';
import { actorOf } from '../../engine/turn.ts';
import { type Metrics, NO_METRICS } from '../../metrics.ts';
import type { Match, StartedMatch } from '../match.ts';
import { levelOf } from '../options.ts';
import { isRated } from '../rated.ts';

export interface Thinking {
  choose(level: Level, view: PlayerView, seed: number): Promise<Action>;
}

/** Plays for somebody who is late, away or gone. Never hard, or going away would be a way to win. */
const STAND_IN: Level = 'normal';

export const offersHints = (match: Match): boolean => !isRated(match) && match.run === null;

/** Asks the computer players. They are shown the table, never the pile. */
export class Computers {
  constructor(
    private readonly thinking: Thinking,
    private readonly random: Random,
    private readonly metrics: Metrics = NO_METRICS,
  ) {}

  /** The action for the seat to act. */
  async move({ game, options }: StartedMatch): Promise<Action> {
    const seat = game.seats[actorOf(game.position) ?? 0];
    const level = seat?.userId === null ? levelOf(options, seat.colour) : STAND_IN;
    const began = performance.now();
    const action = await this.thinking.choose(level, viewOf(game.position), this.random(2 ** 32));
    this.metrics.thought(performance.now() - began, level);
    return action;
  }

  /** Hard's choice. Asking again gives the same. */
  async hint({ id, version, game }: StartedMatch): Promise<{ action: Action; reason: Reason }> {
    const action = await this.thinking.choose('hard', viewOf(game.position), crc32(`${id} ${version}`));
    return { action, reason: reasonFor(game.position, action) };
  }
}
