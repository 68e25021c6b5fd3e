import type { Score } from '../cup.ts';

const FIRST_PLACE_POINTS = 7;
const LAST_PLACE_POINTS = 1;
/** What every table gives on average, whatever its size. */
export const AVERAGE_POINTS = (FIRST_PLACE_POINTS + LAST_PLACE_POINTS) / 2;

/** Evenly spaced from first to last: 7, 5, 3, 1 among four people, and 7, 4, 1 among three. `place` counts from 0. */
export const pointsFor = (place: number, people: number): number =>
  FIRST_PLACE_POINTS - (place * (FIRST_PLACE_POINTS - LAST_PLACE_POINTS)) / (people - 1);

/** Gives the points for this order. Those who missed the match go last, with none. */
export const scoresOf = (order: readonly Omit<Score, 'points'>[]): Score[] =>
  order
    .toSorted((a, b) => Number(a.missed) - Number(b.missed))
    .map((score, place) => ({
      ...score,
      points: score.missed ? 0 : pointsFor(place, order.length),
    }));
