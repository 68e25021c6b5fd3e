import { describe, expect, test } from 'vitest';
import { legalActions } from '../../src/engine/turn.ts';
import { layOutBoard } from '../../src/render/board/board.ts';
import { ticksBetween } from '../../src/render/charts/chart.ts';
import { layOutLeaderboard } from '../../src/render/charts/leaderboard.ts';
import { layOutRatingChart } from '../../src/render/charts/rating-chart.ts';
import { chartOf, leaderboardOf, puzzle, rowOf, run, VOTING } from './community-scenes.ts';
import { PUSHING, sampledScenes, sceneFrom } from './scenes.ts';

const keysOf = ({ placements }) => placements.map(({ sprite }) => sprite.key);
const wordsOf = (picture) =>
  keysOf(picture)
    .map((key) => /^glyph:(.):/u.exec(key)?.[1] ?? '')
    .join('');
const countOf = (picture, start) => keysOf(picture).filter((key) => key.startsWith(start)).length;

describe('a leaderboard', () => {
  test('draws the person who asked once, among the rows or below them', () => {
    const rows = [rowOf(1), rowOf(2)];
    expect(wordsOf(layOutLeaderboard(leaderboardOf(rows, rowOf(2)))).match(/Owl/g)).toHaveLength(1);
    expect(wordsOf(layOutLeaderboard(leaderboardOf(rows, rowOf(999_994))))).toContain('999994Moth');
  });

  test('loses no row when everybody ties for first', () => {
    const rows = [1, 2, 3, 4].map((rank) => ({ ...rowOf(rank), rank: 1 }));
    const picture = layOutLeaderboard(leaderboardOf(rows));
    expect(countOf(picture, 'medal:gold')).toBe(4);
    expect(wordsOf(picture)).toMatch(/Fox.*Owl.*Newt.*Moth/);
  });

  test('refuses more rows than it holds', () => {
    expect(() => layOutLeaderboard(leaderboardOf(Array(11).fill(rowOf(4))))).toThrow('holds 10 rows');
  });
});

describe('a rating chart', () => {
  test.each([
    [987, 1236, [900, 1000, 1100, 1200, 1300]],
    [-3, 12, [-5, 0, 5, 10, 15]],
    [0, 0, [-1, 0, 1]],
  ])('has round ticks around %d to %d', (low, high, ticks) => {
    expect(ticksBetween(low, high)).toEqual(ticks);
  });

  test.each([[[]], [[1000, Number.NaN]]])('refuses the ratings %j', (ratings) => {
    expect(() => layOutRatingChart(chartOf(ratings))).toThrow('at least one value');
  });
});

describe('votes', () => {
  test('are shown for every legal move and push', () => {
    for (const scene of [sceneFrom(PUSHING), ...sampledScenes({ mode: 'coop', length: 'short' }, 5, 11)]) {
      const votes = legalActions(scene.position)
        .filter(({ type }) => type !== 'roll')
        .map((action, index) => ({ action, votes: 9876 - index }));
      const words = wordsOf(layOutBoard({ ...scene, votes }));
      for (const vote of votes) expect(words).toContain(String(vote.votes));
    }
  });

  test.each([1, 2, 3])('never cover one another, in game %i', (seed) => {
    for (const scene of sampledScenes({ mode: 'coop', length: 'short' }, seed, 7)) {
      const votes = legalActions(scene.position)
        .filter((action) => 'pawn' in action)
        .map((action, index) => ({ action, votes: 9876 - index }));
      const pillsOf = (shown) =>
        layOutBoard(shown).placements.filter(({ sprite }) => /^pill:\w+:\d+x26/.test(sprite.key));
      const others = pillsOf(scene).map(({ x, y }) => `${x} ${y}`);
      const badges = pillsOf({ ...scene, votes }).filter(({ x, y }) => !others.includes(`${x} ${y}`));
      const covers = (one, other) =>
        one !== other && Math.abs(one.x - other.x) < 69 && Math.abs(one.y - other.y) < 26;
      expect(badges).toHaveLength(votes.length);
      expect(badges.filter((one) => badges.some((other) => covers(one, other)))).toEqual([]);
    }
  });

  test('have no arrow for a move that has lost its votes', () => {
    expect(countOf(layOutBoard(run(VOTING, { '1:n': 2, 'W:n': 0 })), 'long-arrow')).toBe(1);
  });

  test('leave the strikes on their landings', () => {
    const strikes = (votesByAction) => countOf(layOutBoard(run(VOTING, votesByAction)), 'strike');
    expect([strikes({}), strikes({ '1:w': 5, '1:s': 1 })]).toEqual([2, 2]);
  });
});

describe('a forecast', () => {
  const frogsIn = (fields) =>
    countOf(layOutBoard(puzzle({ floor: ['.....', '.....', '.....', '.....'], ...fields })), 'frog:');

  test('shows a back only where turning the front would not give it', () => {
    expect(['>..../>....', '>..../....<', '>..../<....'].map((strip) => frogsIn({ pile: [strip] }))).toEqual([
      1, 1, 2,
    ]);
  });

  test('shows the drawn strip only among the push options', () => {
    expect(frogsIn({ pile: ['>..../>....', '.....'], rolled: 1, pushes: 1 })).toBe(2);
  });

  test('counts the rolls and strips that it has no room for', () => {
    const scene = puzzle({ pile: Array(20).fill('..o..'), cards: {} }, Array(12).fill(1));
    expect(wordsOf(layOutBoard(scene))).toMatch(/\+12.*\+5/);
  });
});
