import { leadChartOf } from '../../src/bot/features/replay/pictures.ts';
import { wordsFor } from '../../src/bot/messages/words.ts';
import { renderBoard } from '../../src/render/board/board.ts';
import { RULES_TOPICS, renderRulesPicture } from '../../src/render/board/rules-pictures.ts';
import { renderLeadChart } from '../../src/render/charts/lead-chart.ts';
import { renderLeaderboard } from '../../src/render/charts/leaderboard.ts';
import { renderRatingChart } from '../../src/render/charts/rating-chart.ts';
import { storyOf } from '../../src/replays/story.ts';
import { LESSONS } from '../../src/tutorial/lessons.ts';
import { CHARTS, COMMUNITY_SCENES, LEADERBOARDS } from '../../test/render/community-scenes.ts';
import { KINDS_OF_GAME, playedScenes, worded } from '../../test/render/played-scenes.ts';
import { SCENES, sceneOf, wholeGame } from '../../test/render/scenes.ts';
import { gameOf } from '../../test/replay/games.ts';

type Subject = [name: string, file: Buffer];

const saw = (type) => (scene) => scene.events.some((event) => event.type === type);

const MOMENTS = {
  ...Object.fromEntries(
    ['stole', 'rescued', 'paid', 'eaten', 'warded', 'banked'].map((type) => [type, saw(type)]),
  ),
  'many fell': ({ events }) => events.some(({ cause }) => cause === 'many-fell'),
  'coins together': ({ position: { coins } }) => new Set(coins).size < coins.length,
  'push of two seats': ({ position }) => position.pushes > 0 && position.rules.seats === 2,
  'the end': ({ words }) => words.outcome !== null,
};

/** The first of each moment in games of careful players or, for the blunders, of random ones. */
function playedMoments() {
  const scenes = [
    ...KINDS_OF_GAME.flatMap((rules, seed) => playedScenes(seed + 1, rules)),
    ...KINDS_OF_GAME.flatMap((rules, seed) => [...wholeGame(rules, seed + 1)]),
  ];
  return Object.entries(MOMENTS).map(([name, isIt]) => {
    const scene = scenes.find(isIt);
    if (!scene) throw new Error(`None of the games has this moment: ${name}`);
    return [`played: ${name}`, scene];
  });
}

const made = (scenes) => Object.entries(scenes).map(([name, make]) => [name, make()]);

/** Every other board speaks Hungarian, whose words are longer. */
const boards = (scenes): Subject[] =>
  scenes.map(([name, scene], index) => [name, renderBoard(worded(scene, index % 2 ? 'hu' : 'en'))]);

export const positions = (): Subject[] =>
  boards([...made(SCENES), ...playedMoments(), ...made(COMMUNITY_SCENES)]);

export function otherPictures(exported): Subject[] {
  const game = gameOf(exported);
  return [
    ...boards(Object.entries(LESSONS).map(([name, { start }]) => [`tutorial: ${name}`, sceneOf(start)])),
    ...RULES_TOPICS.map((topic) => [`rules: ${topic}`, renderRulesPicture(topic)]),
    ...Object.entries(CHARTS).map(([name, chart]) => [name, renderRatingChart(chart)]),
    ['lead chart', renderLeadChart(leadChartOf(wordsFor('hu'), game, storyOf(game)))],
    ...Object.entries(LEADERBOARDS).map(([name, board]) => [name, renderLeaderboard(board)]),
  ];
}
