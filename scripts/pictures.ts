// npm run pictures: the README's pictures into docs/pictures, and contact sheets into test-output/pictures.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { loadImage } from '@napi-rs/canvas';
import { replayGif } from '../src/bot/features/records/replay/pictures.ts';
import { wordsFor } from '../src/bot/messages/words.ts';
import { renderBoard } from '../src/render/board/board.ts';
import { renderLeaderboard } from '../src/render/charts/leaderboard.ts';
import { COMMUNITY_SCENES, leaderboardOf, rowOf } from '../test/render/community-scenes.ts';
import { withBotWords } from '../test/render/played-scenes.ts';
import { POSTERS } from '../test/render/poster-scenes.ts';
import { SCENES } from '../test/render/scenes.ts';
import { gameOf } from '../test/replay/games.ts';
import { simulateVision, VISIONS } from './pictures/colour-blindness.ts';
import { contactSheet, SIZES, THEMES } from './pictures/contact-sheet.ts';
import { crowdedScenes } from './pictures/crowded.ts';
import { boardPictures, otherPictures } from './pictures/samples.ts';

const RANKED = ['Fox', 'Owl', 'Newt', 'Moth', 'Vole', 'Wren', 'Toad', 'Stoat'];

const inProject = (path: string) => new URL(`../${path}`, import.meta.url);

function save(path: string, file: Buffer): void {
  mkdirSync(new URL('.', inProject(path)), { recursive: true });
  writeFileSync(inProject(path), file);
  console.log(`${path} (${Math.ceil(file.length / 1024)} KiB)`);
}

const exported = JSON.parse(readFileSync(inProject('docs/pictures/replay.json'), 'utf8'));
const ranking = leaderboardOf(
  RANKED.map((name, index) => rowOf(index + 1, { name })),
  rowOf(17, { name: 'Hare' }),
);

save('docs/pictures/board.png', renderBoard(withBotWords(SCENES.sprint())));
save('docs/pictures/push.png', renderBoard(withBotWords(SCENES['sprint-push']())));
save('docs/pictures/plan.png', renderBoard(SCENES['plan-two']()));
save('docs/pictures/line.png', renderBoard(SCENES['line-whole']()));
save('docs/pictures/hint.png', renderBoard(SCENES['hint-move']()));
save('docs/pictures/votes.png', renderBoard(withBotWords(COMMUNITY_SCENES['votes-moves']())));
save('docs/pictures/leaderboard.png', renderLeaderboard(ranking));
save('docs/pictures/welcome.png', POSTERS.welcome());
save('docs/pictures/champions.png', await POSTERS.champions());
save('docs/pictures/expedition.png', await POSTERS.expedition());
save('docs/pictures/season.png', await POSTERS.season());
for (const name of ['cup-standings', 'cup-bracket', 'ladder'])
  save(`docs/pictures/${name}.png`, await POSTERS[name]());
save('docs/pictures/replay.gif', replayGif(wordsFor('en'), gameOf(exported)));

const posters = Object.entries(POSTERS).map(([name, render]) => [name, render()]);
const crowded = crowdedScenes().map((scene, index) => [String(index + 1), renderBoard(scene)]);
const subjects = { crowded, boards: boardPictures(), others: otherPictures(exported), posters };

for (const [subject, files] of Object.entries(subjects)) {
  const pictures = await Promise.all(files.map(async ([name, file]) => [name, await loadImage(await file)]));
  const saveSheet = (name, sheet) =>
    save(`test-output/pictures/${subject}-${name}.png`, sheet.encodeSync('png'));
  for (const [size, scaleOf] of Object.entries(SIZES))
    for (const [theme, colours] of Object.entries(THEMES))
      saveSheet(`${size}-${theme}`, contactSheet(pictures, scaleOf, colours));
  const phone = contactSheet(pictures, SIZES['305-wide'], THEMES.dark);
  for (const [vision, matrix] of Object.entries(VISIONS)) saveSheet(vision, simulateVision(matrix, phone));
}
