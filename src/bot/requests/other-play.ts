import { needsSecondVoter } from '../../matches/heists/ranked-try.ts';
import { type Match, personIn } from '../../matches/match.ts';
import type { UserRequest } from '../interactions/request.ts';
import { button } from '../messages/view.ts';
import { OPEN_SOLO, PRACTICE_HEIST } from '../screens.ts';

/** What somebody can play now instead of the ranked try in this channel. Only its starter can make room for a practice heist. */
export function otherPlay({ user, words }: UserRequest, match: Match) {
  const hasRoom = needsSecondVoter(match) && personIn(match, user.userId) !== undefined;
  return {
    hint: words(hasRoom ? 'ranked-try.practice-here' : 'ranked-try.solo'),
    buttons: [
      hasRoom && button(PRACTICE_HEIST.id(), words('button-practice-heist'), { style: 'green' }),
      button(OPEN_SOLO.id(), words('button-solo.open'), { style: hasRoom ? 'grey' : 'green' }),
    ],
  };
}
