import type { StartedMatch } from '../../../../matches/match.ts';
import { sinceLastTurn, tellEvents } from '../../../messages/game/narration.ts';
import { lineupOf, seatName } from '../../../messages/names.ts';
import type { Words } from '../../../messages/words.ts';
import { notesFor } from './reader-notes.ts';

/** Every action since the last turn of the seat to act, and the notes for this reader. */
export function describeRecent(match: StartedMatch, words: Words, readerId: string): string[] {
  const lineup = lineupOf(match);
  const actions = sinceLastTurn(match.game).map(({ events, cause, seat }) => {
    const late =
      cause === 'timeout' ? `${words('news.timeout', { who: seatName(words, lineup, seat) })} ` : '';
    return `- ${late}${tellEvents(words, lineup, events).replace('🚨 ', '')}`;
  });
  return [
    ...(actions.length > 0 ? [`**${words('describe-recent')}**`, ...actions] : []),
    ...notesFor(match, words, lineup, readerId),
  ];
}
