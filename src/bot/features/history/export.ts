import type { Match } from '../../../matches/match.ts';
import type { Context, Feature } from '../../interactions/feature.ts';

export async function sendExport({ archive, responder, words }: Context, match: Match | null): Promise<void> {
  const exported = match && (await archive.export(match));
  if (!exported) return responder.privately({ content: words('export-none') });
  const data = Buffer.from(`${JSON.stringify(exported)}\n`);
  await responder.privately({
    content: words('export-here'),
    files: [{ name: `booty-hunter-${match.id}.json`, data }],
  });
}

export const exporting: Feature = {
  commands: [
    {
      name: 'export',
      run: async (context) =>
        sendExport(context, await context.matches.lastFinishedIn(context.place.channelId)),
    },
  ],
};
