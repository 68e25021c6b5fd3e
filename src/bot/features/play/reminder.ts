import type { Match } from '../../../matches/match.ts';
import { mention } from '../../messages/names.ts';
import { relativeTime, type View } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

export const reminderView = (match: Match, words: Words, userId: string, link: string): View => ({
  content: words('reminder', {
    who: mention(userId),
    when: relativeTime(match.timer?.at ?? 0),
    link,
  }),
  notify: { users: [userId] },
});
