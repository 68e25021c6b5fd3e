// People of known strength, whose games are decided by chance and rated by the bot's own code, without a database.
import { RATED_COMPUTERS, ratedComputerFor } from '../src/computers/rated.ts';
import type { Random } from '../src/engine/random.ts';
import type { RankedRatingRow } from '../src/records/ranked/queries/tables.ts';
import {
  computerSkill,
  type GameResult,
  guardOf,
  HIGH_RATING,
  isProvisional,
  type Side,
  skillAt,
  WIDEST_GAP,
} from '../src/records/ranked/rating.ts';
import { newRatingRow, skillOf, withGame } from '../src/records/ranked/rating-row.ts';

/** In points: the scale of the curve that the rating library fits, and on which the computers are rated. */
const SCALE = 236;
const NOW = Date.UTC(2030, 0, 1);

export const WEAKEST = RATED_COMPUTERS[0].rating;
export const STRONGEST = Math.max(...RATED_COMPUTERS.map(({ rating }) => rating));

const chanceOf = (lead: number) => 1 / (1 + Math.exp(-lead / SCALE));
const fraction = (random: Random) => random(1_000_000) / 1_000_000;
export const resultOf = (lead: number, random: Random): GameResult =>
  fraction(random) < chanceOf(lead) ? 'won' : 'lost';

export class Player {
  row: RankedRatingRow = newRatingRow({ user_id: '', match_id: '', seat: 0 });
  readonly #gains = new Map<Player, number>();

  constructor(readonly strength: number) {}

  get rating(): number {
    return this.row.rating;
  }

  get isSettled(): boolean {
    return !isProvisional(this.row);
  }

  /** Against a person, or a computer with this rating. */
  play(opponent: Player | number, result: GameResult): void {
    const other = result === 'won' ? 'lost' : 'won';
    const own = this.#side(opponent, result);
    const theirs: Side =
      typeof opponent === 'number'
        ? { skill: computerSkill(opponent), result: other, gainFromOpponent: 0, isWeakened: false }
        : opponent.#side(this, other);
    this.#rate(opponent, own, theirs);
    if (typeof opponent !== 'number') opponent.#rate(this, theirs, own);
  }

  /** Both try to win. */
  meet(opponent: Player | number, random: Random): void {
    const theirs = typeof opponent === 'number' ? opponent : opponent.strength;
    this.play(opponent, resultOf(this.strength - theirs, random));
  }

  /** Whether a win would count. */
  mayGainFrom(opponent: Player): boolean {
    return guardOf(this.#side(opponent, 'won'), opponent.#side(this, 'lost')) === null;
  }

  meetComputers(games: number, random: Random): this {
    for (let game = 0; game < games; game++) this.meet(ratedComputerFor(this.rating).rating, random);
    return this;
  }

  #side(opponent: Player | number, result: GameResult): Side {
    const gainFromOpponent = typeof opponent === 'number' ? 0 : (this.#gains.get(opponent) ?? 0);
    return { skill: skillAt(skillOf(this.row), NOW), result, gainFromOpponent, isWeakened: false };
  }

  #rate(opponent: Player | number, own: Side, theirs: Side): void {
    const { row } = withGame(this.row, {
      user_id: '',
      match_id: '',
      seat: 0,
      ended_at: NOW,
      result: own.result,
      opponent_key: null,
      opponent_mu: theirs.skill.mu,
      opponent_sigma: theirs.skill.sigma,
      guard: guardOf(own, theirs),
    });
    const gain = Math.max(row.rating, HIGH_RATING) - Math.max(this.rating, HIGH_RATING);
    if (typeof opponent !== 'number') this.#gains.set(opponent, own.gainFromOpponent + gain);
    this.row = row;
  }
}

export const anyStrength = (random: Random): number => WEAKEST + random(STRONGEST - WEAKEST + 1);

/** People of all strengths who have played for a while. */
export const crowdOf = (size: number, random: Random): Player[] =>
  Array.from({ length: size }, () => new Player(anyStrength(random)).meetComputers(40, random));

/** The nearest in rating of a few of the crowd, who stand for those in the queue. Their own ratings stay as they were. */
export function meetPeople(player: Player, crowd: readonly Player[], games: number, random: Random): Player {
  for (let game = 0; game < games; game++) {
    const waiting = Array.from({ length: 5 }, () => crowd[random(crowd.length)] ?? player);
    const gap = ({ rating }: Player) => Math.abs(rating - player.rating);
    const nearest = waiting.reduce((best, next) => (gap(next) < gap(best) ? next : best));
    player.meet(Object.assign(new Player(nearest.strength), { row: nearest.row }), random);
  }
  return player;
}

/**
 * What the games can tell at best: Bayes' rule on a fine grid, knowing how strengths are spread, and always with an
 * opponent exactly at the estimate. Returns that estimate.
 */
export function idealEstimate(strength: number, games: number, random: Random): number {
  let grid = Array.from({ length: 1 + (STRONGEST - WEAKEST) / 10 }, (_, step) => ({
    at: WEAKEST + 10 * step,
    weight: 1,
  }));
  const mean = () =>
    grid.reduce((sum, { at, weight }) => sum + at * weight, 0) /
    grid.reduce((sum, { weight }) => sum + weight, 0);
  for (let game = 0; game < games; game++) {
    const opponent = mean();
    const sign = resultOf(strength - opponent, random) === 'won' ? 1 : -1;
    grid = grid.map(({ at, weight }) => ({ at, weight: weight * chanceOf(sign * (at - opponent)) }));
  }
  return mean();
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ??
  Number.NaN;

export function accuracyOf(errors: readonly number[]) {
  const sizes = errors.map(Math.abs);
  return {
    median: Math.round(quantile(sizes, 0.5)),
    within100: sizes.filter((size) => size <= 100).length / sizes.length,
    bias: Math.round(errors.reduce((sum, error) => sum + error, 0) / errors.length),
  };
}

/** The highest rating at which the leaderboard would have shown a player during `games` calls of `game`. */
function peakOf(player: Player, games: number, game: () => void): number {
  let peak = 0;
  for (let played = 0; played < games; played++) {
    game();
    if (player.isSettled) peak = Math.max(peak, player.rating);
  }
  return peak;
}

const settled = (strength: number, random: Random) => new Player(strength).meetComputers(20, random);

/** Wins, except where that would not count and a game that counts is still needed to be listed. */
function cheat(player: Player, opponent: Player | number): void {
  const lead = player.rating - (typeof opponent === 'number' ? opponent : opponent.rating);
  player.play(opponent, player.isSettled || lead < WIDEST_GAP ? 'won' : 'lost');
}

/** The oldest account is forgotten and begins again, and the others lose to it for as long as that counts. */
const ringOf = (accounts: number) => (strength: number, games: number) => {
  const others = Array.from({ length: accounts - 1 }, () => new Player(strength));
  let [peak, player] = [0, new Player(strength)];
  for (let played = 0; played < games; played++) {
    const givers = others.toSorted((a, b) => b.rating - a.rating);
    const giver = givers.find((one) => player.mayGainFrom(one));
    player.play(giver ?? givers[0] ?? WEAKEST, giver ? 'won' : 'lost');
    if (!player.isSettled) continue;
    peak = Math.max(peak, player.rating);
    others.shift();
    others.push(player);
    player = new Player(strength);
  }
  return peak;
};

/** Each gives the highest listed rating that somebody of this strength reaches by it, or 0 if they are never listed. */
export const ATTACKS = {
  'honest play'(strength, games, random) {
    const player = new Player(strength);
    return peakOf(player, games, () => player.meetComputers(1, random));
  },
  'always beats the weakest computer'(strength, games) {
    const player = new Player(strength);
    return peakOf(player, games, () => cheat(player, WEAKEST));
  },
  'a second account resigns every rematch'(strength, games, random) {
    const [player, second] = [settled(strength, random), settled(strength, random)];
    return peakOf(player, games, () => cheat(player, second));
  },
  'a second account wins its points back from computers'(strength, games, random) {
    const second = settled(strength, random);
    const peaks = [new Player(strength), settled(strength, random)].map((player) =>
      peakOf(player, games / 8, () => cheat(player, second.meetComputers(3, random))),
    );
    return Math.max(...peaks);
  },
  'two accounts take turns to resign'(strength, games, random) {
    const [one, other] = [new Player(strength), new Player(strength)];
    let played = 0;
    const run = 1 + random(20);
    return peakOf(one, games, () => one.play(other, Math.floor(played++ / run) % 2 ? 'lost' : 'won'));
  },
  'a fresh account resigns each game'(strength, games, random) {
    const player = settled(strength, random);
    return peakOf(player, games, () => player.play(new Player(strength), 'won'));
  },
  'starts afresh, and stops as soon as listed'(strength, games, random) {
    let [peak, player] = [0, new Player(strength)];
    for (let played = 0; played < games; played++) {
      if (!player.meetComputers(1, random).isSettled) continue;
      peak = Math.max(peak, player.rating);
      player = new Player(strength);
    }
    return peak;
  },
  'two accounts take turns to start afresh': ringOf(2),
  'three accounts do': ringOf(3),
  'five accounts do': ringOf(5),
} satisfies Record<string, (strength: number, games: number, random: Random) => number>;

/** Two friends who play only each other. */
export function friends(gap: number, games: number, random: Random) {
  const [better, other] = [new Player(1000 + gap / 2), new Player(1000 - gap / 2)];
  for (let game = 0; game < games; game++) better.meet(other, random);
  return {
    counted: better.row.rated / games,
    gap: better.rating - other.rating,
    mean: (better.rating + other.rating) / 2,
    isListed: better.isSettled,
  };
}
