import { leadChartOf } from '../../src/bot/features/records/replay/pictures.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { LESSONS } from '../../src/practice/lessons/lessons.ts';
import { storyOf } from '../../src/records/replays/story.ts';
import { renderBoard } from '../../src/render/board/board.ts';
import { RULES_TOPICS, renderRulesPicture } from '../../src/render/board/rules-pictures.ts';
import { renderLeadChart } from '../../src/render/charts/lead-chart.ts';
import { renderLeaderboard } from '../../src/render/charts/leaderboard.ts';
import { renderRatingChart } from '../../src/render/charts/rating-chart.ts';
import { CHARTS, COMMUNITY_SCENES, LEADERBOARDS } from '../../test/render/community-scenes.ts';
import { KINDS_OF_GAME, playedScenes, withBotWords } from '../../test/render/played-scenes.ts';
import { randomGameScenes, SCENES, sceneOf } from '../../test/render/scenes.ts';
import { gameOf } from '../../test/replay/games.ts';

type Sample = [name: string, file: Buffer];

const saw = (type) => (scene) => scene.events.some((event) => event.type === type);

const SITUATIONS = {
  ...Object.fromEntries(
    ['stole', 'rescued', 'paid', 'eaten', 'warded', 'banked'].map((type) => [type, saw(type)]),
  ),
  'many fell': ({ events }) => events.some(({ cause }) => cause === 'many-fell'),
  'coins together': ({ position: { coins } }) => new Set(coins).size < coins.length,
  'push of two seats': ({ position }) => position.pushes > 0 && position.rules.seats === 2,
  'the end': ({ words }) => words.outcome !== null,
};

/** The first scene of each situation in games of careful players or, failing that, of random ones. */
function playedSituations() {
  const scenes = [
    ...KINDS_OF_GAME.flatMap((rules, seed) => playedScenes(seed + 1, rules)),
    ...KINDS_OF_GAME.flatMap((rules, seed) => [...randomGameScenes(rules, seed + 1)]),
  ];
  return Object.entries(SITUATIONS).map(([name, matches]) => {
    const scene = scenes.find(matches);
    if (!scene) throw new Error(`None of the games has this situation: ${name}`);
    return [`played: ${name}`, scene];
  });
}

const made = (scenes) => Object.entries(scenes).map(([name, make]) => [name, make()]);

/** Every other board is in Hungarian, whose words are longer. */
const boards = (scenes): Sample[] =>
  scenes.map(([name, scene], index) => [name, renderBoard(withBotWords(scene, index % 2 ? 'hu' : 'en'))]);

export const boardPictures = (): Sample[] =>
  boards([...made(SCENES), ...playedSituations(), ...made(COMMUNITY_SCENES)]);

export function otherPictures(exported): Sample[] {
  const game = gameOf(exported);
  return [
    ...boards(Object.entries(LESSONS).map(([name, { start }]) => [`tutorial: ${name}`, sceneOf(start)])),
    ...RULES_TOPICS.map((topic) => [`rules: ${topic}`, renderRulesPicture(topic)]),
    ...Object.entries(CHARTS).map(([name, chart]) => [name, renderRatingChart(chart)]),
    ['lead chart', renderLeadChart(leadChartOf(wordsFor('hu'), game, storyOf(game)))],
    ...Object.entries(LEADERBOARDS).map(([name, board]) => [name, renderLeaderboard(board)]),
  ];
}
