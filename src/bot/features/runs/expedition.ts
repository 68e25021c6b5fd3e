import { heistWeekOf } from '../../../matches/heists/week.ts';
import type { Records } from '../../../records/records.ts';
import { required } from '../../interactions/buttons.ts';
import type { Click } from '../../interactions/request.ts';
import { expeditionScreen } from '../../messages/expedition.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { findOpenRun } from './voting.ts';

/** The map and this heist's part of the story, with the way back to the board. */
export async function showExpedition(requests: MatchRequests, records: Records, click: Click, id: string) {
  const match = await findOpenRun(requests, click, id);
  if (!match) return;
  const screen = await expeditionScreen(records, click.words, match.serverId, required(heistWeekOf(match)));
  await requests.showOverBoard(click, match, screen.view);
}
