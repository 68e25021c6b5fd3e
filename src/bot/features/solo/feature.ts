import { openStages } from '../../../practice/ladder/ladder.ts';
import { stageGame } from '../../../practice/ladder/new-games.ts';
import type { PrivateGames } from '../../../practice/ladder/private-games.ts';
import { starsOfGame } from '../../../practice/ladder/results.ts';
import { STAGE_NAMES, type StageName } from '../../../practice/ladder/stages.ts';
import { parseChoice, required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click } from '../../interactions/request.ts';
import { showInPlace } from '../../interactions/show-in-place.ts';
import { postShare } from '../../requests/share.ts';
import { OPEN_SOLO } from '../../screens.ts';
import { PICK_STAGE, PLAY_STAGE, SHARE_STAGE, SHOW_STAGE } from './buttons.ts';
import { gameButtons } from './game-buttons.ts';
import type { GameScreens } from './game-screens.ts';
import { ladderScreen } from './ladder-screen.ts';
import { sharedStageView } from './result-view.ts';
import { shownGame } from './shown-game.ts';

interface Needs {
  readonly privateGames: PrivateGames;
  readonly gameScreens: GameScreens;
}

export function soloFeature({ privateGames: games, gameScreens: screens }: Needs): Feature {
  const showLadder = async (click: Click, wanted: StageName | null) =>
    showInPlace(click, await ladderScreen(games, click, wanted));

  async function play(click: Click, stage: StageName): Promise<void> {
    const { user, words } = click;
    if (!openStages(await games.ladderOf(user.userId)).includes(stage)) return showLadder(click, null);
    const open = shownGame(words, await games.openStageOf(user.userId))?.game;
    await screens.show(
      click,
      open?.stage === stage ? open : await games.begin((random) => stageGame(user, stage, random)),
    );
  }

  async function share(click: Click, id: string): Promise<void> {
    const { responder, user, words } = click;
    const shown = await screens.find(click, id);
    if (!shown) return;
    const { game, replay } = shown;
    const stage = required(starsOfGame(game, replay) > 0 ? game.stage : null);
    const claimed =
      !game.isShared && (await games.change(id, game.version, (now) => ({ ...now, isShared: true })));
    if (typeof claimed !== 'object') return responder.privately({ content: words('solo-already-shared') });
    await postShare(
      click,
      async () => sharedStageView(await click.publicWords(), shown, stage, user),
      () => games.change(id, claimed.version, ({ isShared: _, ...unshared }) => unshared),
    );
  }

  return {
    worksAnywhere: true,
    commands: [
      {
        name: 'solo',
        run: async (request) => request.responder.privately(await ladderScreen(games, request, null)),
      },
    ],
    buttons: [
      OPEN_SOLO.onClick((click) => showLadder(click, null)),
      SHOW_STAGE.onClick(showLadder),
      PICK_STAGE.onClick((click) => showLadder(click, parseChoice(STAGE_NAMES, click.values[0]))),
      PLAY_STAGE.onClick(play),
      SHARE_STAGE.onClick(share),
      ...gameButtons(games, screens),
    ],
  };
}
