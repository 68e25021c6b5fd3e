import type { Match } from '../../matches/match.ts';
import type { Words } from '../words.ts';
import { linkTo, mention } from './names.ts';
import { relativeTime, type View } from './view.ts';

export const reminderView = (match: Match, userId: string, words: Words): View => ({
  content: words('reminder', {
    who: mention(userId),
    when: relativeTime(match.timer?.at ?? 0),
    link: linkTo(match),
  }),
  notify: { users: [userId] },
});
