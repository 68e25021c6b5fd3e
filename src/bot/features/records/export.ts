import type { Matches } from '../../../matches/matches.ts';
import { UnreadableMatch } from '../../../matches/storage/columns.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { PastMatch } from '../../../records/history.ts';
import type { Records } from '../../../records/records.ts';
import type { Archive } from '../../../records/replays/archive.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, lines, relativeTime, rows, type View } from '../../messages/view.ts';
import { withheldView } from '../../requests/past-match-access.ts';
import { OPEN_HISTORY } from '../../screens.ts';
import { EXPORT_MATCH } from './buttons.ts';

export function exportFeature(records: Records, matches: Matches, archive: Archive, clock: Clock): Feature {
  async function exportView(request: UserRequest, { serial, match }: PastMatch): Promise<View> {
    const { words } = request;
    try {
      if (match instanceof UnreadableMatch) throw match;
      const withheld = await withheldView({ archive, matches, clock }, request, match);
      if (withheld) return withheld;
      const data = Buffer.from(`${JSON.stringify(await archive.export(match))}\n`);
      return {
        content: words('export-here', { serial, date: relativeTime(match.endedAt ?? match.createdAt) }),
        files: [{ name: `booty-hunter-${match.id}.json`, data }],
      };
    } catch (error) {
      if (!(error instanceof UnreadableMatch)) throw error;
      return { content: words('history-unreadable', { serial, id: error.matchId }) };
    }
  }

  async function exportLast(request: UserRequest): Promise<void> {
    const { responder, words, place } = request;
    const last = await records.lastMatchIn(place.channelId);
    const view = last ? await exportView(request, last) : { content: words('export-none') };
    const isRunning = await records.isRunningIn(place.channelId);
    await responder.privately({
      ...view,
      content: lines(isRunning && words('export-running'), view.content),
      components: rows([button(OPEN_HISTORY.id(null), words('button-history'))]),
    });
  }

  return {
    commands: [{ name: 'export', run: exportLast }],
    buttons: [
      EXPORT_MATCH.onClick(async (click, id) => {
        const { responder, words, place } = click;
        const past = await records.pastMatch(place.serverId, id);
        await responder.privately(past ? await exportView(click, past) : { content: words('history-gone') });
      }),
    ],
  };
}
