import { expect, test } from 'vitest';
import { leadChartOf } from '../../src/bot/features/records/replay/pictures.ts';
import { lineupOfReplay, percent, plySummary, summaryOf } from '../../src/bot/messages/game/replay-text.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { resultOf } from '../../src/engine/result.ts';
import { positionAt, roundBoundaries } from '../../src/records/replays/replay.ts';
import { storyOf } from '../../src/records/replays/story.ts';
import { layOutLeadChart } from '../../src/render/charts/lead-chart.ts';
import { exportOf, gameOf } from './games.ts';

const words = wordsFor('en');
const keysOf = (game) =>
  layOutLeadChart(leadChartOf(words, game, storyOf(game))).placements.map(({ sprite }) => sprite.key);

test.each([1, 2, 3, 4])(
  "the turning point of game %i is the winner's biggest gain, and names its round",
  (seed) => {
    const game = gameOf(exportOf(seed, { seats: seed % 2 ? 2 : 4 }));
    const { chances, turning } = storyOf(game);
    const { winners } = resultOf(game.last);
    const boundaries = roundBoundaries(game);

    expect(chances.map((line) => line.length)).toEqual(game.players.map(() => game.last.round + 1));
    expect(chances.map((line) => line.at(-1) > 0)).toEqual(chances.map((_, seat) => winners.includes(seat)));
    expect(winners).toContain(turning.seat);
    const line = chances[turning.seat];
    const gains = line.slice(1, -1).map((chance, round) => chance - line[round]);
    expect(turning.after - turning.before).toBe(Math.max(...gains));
    expect([turning.before, turning.after]).toEqual(line.slice(turning.point - 1, turning.point + 1));
    expect(turning.ply).toBeGreaterThan(boundaries[turning.point - 1]);
    expect(turning.ply).toBeLessThanOrEqual(boundaries[turning.point]);
    expect(positionAt(game, turning.ply - 1).round).toBe(turning.point);
    expect(plySummary(words, game, turning.ply)).toMatch(new RegExp(`^Round ${turning.point}: \\w`));
  },
);

test.each([11, 29, 30, 58])("the turning point of game %i is not the theft of the winner's coin", (seed) => {
  const game = gameOf(exportOf(seed, { seats: 4 }));
  const { turning } = storyOf(game);
  const boundaries = roundBoundaries(game);
  const robs = ({ events }) => events.some(({ type, victim }) => type === 'stole' && victim === turning.seat);

  expect(game.steps.slice(boundaries[turning.point - 1], boundaries[turning.point]).some(robs)).toBe(true);
  expect(robs(game.steps[turning.ply - 1])).toBe(false);
});

test('a team that lost has one line, and its turning point is a fall', () => {
  const game = gameOf(exportOf(1, { mode: 'coop' }, { careful: false }));
  const story = storyOf(game);
  expect(resultOf(game.last).winners).toEqual([]);
  expect(story.turning.after).toBeLessThan(story.turning.before);
  expect(leadChartOf(words, game, story)).toMatchObject({
    title: "The team's prospects",
    lines: [{ colour: null }],
  });
});

test('a game with no moves has no turning point', () => {
  expect(storyOf(gameOf({ ...exportOf(1), actions: [] })).turning).toBeNull();
});

test('every line of the chart shows its emblem, along it and at its end', () => {
  const keys = keysOf(gameOf(exportOf(1)));
  for (const colour of ['red', 'blue', 'green', 'orange'])
    expect(keys.filter((key) => key.startsWith(`emblem:${colour}`)).length).toBeGreaterThan(2);
});

test('an action is described by its most notable event', () => {
  const lineup = lineupOfReplay(gameOf(exportOf(1)));
  const moved = { type: 'moved', pawn: 2, direction: 'n', from: 10, to: 20, hops: [] };
  const summary = (...events) => summaryOf(words, lineup, events);
  expect(summary(moved)).toBe('Newt moved to a4');
  expect(summary(moved, { type: 'stole', pawn: 2, victim: 0, cell: 15 })).toBe("Newt stole Fox's coin");
  expect(summary({ type: 'rolled', seat: 1, value: 2 })).toBe('Red rolled 2');
  for (const { events } of gameOf(exportOf(5, {}, { careful: false })).steps)
    expect(summary(...events)).toMatch(/^[A-Z][^{}]+$/);
});

test('an estimate is never rounded to 0% or 100%', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual([0, 1, 50, 99, 100]);
});
