import { isOpen, type Match } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import type { Archive } from '../../../replays/archive.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { EXPORT_MATCH } from './buttons.ts';

export function exportFeature(matches: Pick<Matches, 'find' | 'lastFinishedIn'>, archive: Archive): Feature {
  async function send({ responder, words }: UserRequest, match: Match | null): Promise<void> {
    const exported = match && (await archive.export(match));
    if (!exported) return responder.privately({ content: words('export-none') });
    const data = Buffer.from(`${JSON.stringify(exported)}\n`);
    await responder.privately({
      content: words('export-here'),
      files: [{ name: `booty-hunter-${match.id}.json`, data }],
    });
  }

  return {
    commands: [
      {
        name: 'export',
        run: async (request) => send(request, await matches.lastFinishedIn(request.place.channelId)),
      },
    ],
    buttons: [
      EXPORT_MATCH.onClick(async (click, id) => {
        const match = await matches.find(id);
        if (match?.serverId === click.place.serverId && !isOpen(match)) return send(click, match);
        await click.responder.privately({ content: click.words('history-gone') });
      }),
    ],
  };
}
