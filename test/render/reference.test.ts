import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { renderBoard } from '../../src/render/board/board.ts';
import { RULES_TOPICS, renderRulesPicture } from '../../src/render/board/rules-pictures.ts';
import { renderLeaderboard } from '../../src/render/charts/leaderboard.ts';
import { renderRatingChart } from '../../src/render/charts/rating-chart.ts';
import { CHARTS, COMMUNITY_SCENES, LEADERBOARDS, leaderboardOf, rowOf } from './community-scenes.ts';
import { decode, visiblyDifferentPixels } from './pixels.ts';
import { POSTERS } from './poster-scenes.ts';
import { SAMPLE_NAMES } from './sample-names.ts';
import { PUSHING, SCENES, sceneFrom } from './scenes.ts';

const TOLERATED_PIXELS = 40;

const NAMES = Object.values(SAMPLE_NAMES);
const pageOfNames = (page) =>
  leaderboardOf(
    NAMES.slice(10 * page, 10 * page + 10).map((name, row) => rowOf(10 * page + row + 1, { name })),
  );

const PICTURES = [
  ...Object.entries({ ...SCENES, ...COMMUNITY_SCENES }).map(([name, scene]) => [
    name,
    () => renderBoard(scene()),
  ]),
  ...Object.entries(LEADERBOARDS).map(([name, board]) => [name, () => renderLeaderboard(board)]),
  ...Array.from({ length: Math.ceil(NAMES.length / 10) }, (_, page) => [
    `names-${page + 1}`,
    () => renderLeaderboard(pageOfNames(page)),
  ]),
  ...Object.entries(CHARTS).map(([name, chart]) => [name, () => renderRatingChart(chart)]),
  ...RULES_TOPICS.map((topic) => [`rules-${topic}`, () => renderRulesPicture(topic)]),
  ...Object.entries(POSTERS),
];

/** Equal files are not decoded, which saves most of the time. */
const difference = async (one, other) =>
  one.equals(other) ? 0 : visiblyDifferentPixels(await decode(one), await decode(other));

test.each(PICTURES)('%s matches its reference (UPDATE_PICTURES=1 rewrites it)', async (name, render) => {
  const file = new URL(`reference/${name}.png`, import.meta.url);
  const picture = await render();
  if (process.env.UPDATE_PICTURES === '1') writeFileSync(file, picture);
  expect(await difference(picture, readFileSync(file))).toBeLessThanOrEqual(TOLERATED_PIXELS);
});

test.each([
  ['a moved pawn', { pawns: 'c5 b6 d4 b3 d2' }],
  ['a missing coin', { coins: PUSHING.coins.slice(1) }],
  ['one sun card', { cards: { 3: 1 } }],
  ['a banked coin', { banked: { 3: 1 } }],
  ['a carried coin', { carrying: ['3'] }],
  ['another roller', { roller: 2 }],
])('the tolerance does not let %s pass', async (_, change) => {
  const changed = renderBoard(sceneFrom({ ...PUSHING, ...change }));
  expect(await difference(renderBoard(sceneFrom(PUSHING)), changed)).toBeGreaterThan(TOLERATED_PIXELS);
});
