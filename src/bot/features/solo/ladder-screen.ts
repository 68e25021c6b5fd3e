import { nextStage, openStages } from '../../../practice/ladder/ladder.ts';
import type { PrivateGames } from '../../../practice/ladder/private-games.ts';
import type { StageName } from '../../../practice/ladder/stages.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, rows, type View } from '../../messages/view.ts';
import { OPEN_SOLO } from '../../screens.ts';
import { stageView } from './stage-view.ts';

/** The user's ladder as it is now. A stage that is not open yet gives way to the usual one. */
export async function ladderScreen(
  games: PrivateGames,
  { user, words }: UserRequest,
  wanted: StageName | null,
): Promise<View> {
  const ladder = await games.ladderOf(user.userId);
  const underWay = (await games.openStageOf(user.userId))?.stage ?? null;
  const stage = openStages(ladder).find((name) => name === wanted) ?? underWay ?? nextStage(ladder);
  return stageView(words, ladder, stage, underWay);
}

export const needsServerView = ({ words }: UserRequest): View => ({
  content: words('error-needs-server'),
  components: rows([button(OPEN_SOLO.id(), words('button-solo.open'), { style: 'blue' })]),
});
