import { isOpen, type Match, practiceOf, rankedOf } from '../../../matches/match.ts';
import { ROUNDS_TO_BE_RATED } from '../../../matches/outcome.ts';
import { claimantOf } from '../../../matches/play/claim.ts';
import { presentPeople } from '../../../matches/play/end-match.ts';
import { mayBeVoid } from '../../../matches/play/first-moves.ts';
import { canBeConceded, resign, whyMayNotResign } from '../../../matches/play/resign.ts';
import { isRated } from '../../../matches/rated.ts';
import { stageOf } from '../../../practice/ladder/stages.ts';
import type { Feature } from '../../interactions/feature.ts';
import { confirm, type Question } from '../../interactions/kit.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { button } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { RESIGN } from './buttons.ts';
import { keepPlaying, offerClaim } from './end.ts';
import { costOfLeaving, leftView, offerToLeave } from './presence.ts';

/** Somebody who practises alone has nobody to resign to, and gives up as in a puzzle. */
export const resignButton = (match: Match, words: Words) =>
  button(RESIGN.id(match.id), words(practiceOf(match) ? 'button-daily-give-up' : 'button-resign'));

function costOf(match: Match, { words, user }: UserRequest): string {
  if (practiceOf(match)) return words(stageOf(match) ? 'solo-give-up.stage' : 'solo-give-up.alone');
  if (rankedOf(match)) return words(mayBeVoid(match) ? 'resign-confirm.void' : 'resign-confirm.ranked');
  if (canBeConceded(match))
    return words(isRated(match) ? 'resign-confirm.rated' : 'resign-confirm.unrated', {
      rounds: ROUNDS_TO_BE_RATED,
    });
  const endsChat = match.isUntimed && !match.options.clock && presentPeople(match).length === 2;
  return endsChat ? words('resign-confirm.ends-chat') : costOfLeaving(words, match, user.userId);
}

const questionOf = (match: Match, request: UserRequest): Question => ({
  cost: costOf(match, request),
  yes: {
    id: RESIGN.id(match.id),
    label: request.words(practiceOf(match) ? 'button-daily-give-up-yes' : 'button-resign.yes'),
  },
  no: { label: request.words('button-daily-give-up-no') },
});

export function resignFeature(requests: MatchRequests): Feature {
  async function ask(click: Click, match: Match): Promise<void> {
    if (claimantOf(match)?.userId === click.user.userId) return offerClaim(requests, click, match);
    // The Yes is on a private message, so a chat's board is redrawn to get a token for showing what follows.
    if (match.isUntimed && !click.isPrivate) await requests.changeByClick(click, match.id, () => 'old-board');
    await requests.ask(click, match, questionOf(match, click));
  }

  /** In a duel with a clock it is to resign. Or whoever is short of time could leave the seat to a computer, which has no clock. */
  async function leave(request: UserRequest): Promise<void> {
    const match = await requests.findOpenOrRanked(request);
    if (!match) return;
    const resigns =
      match.options.clock && !whyMayNotResign(match, request.user.userId) && canBeConceded(match);
    if (!resigns) return offerToLeave(requests, request, match);
    await confirm(request, {
      ...questionOf(match, request),
      no: keepPlaying(request.words, 'leave-cancelled'),
    });
  }

  async function onClick(click: Click, id: string): Promise<void> {
    const { user, words } = click;
    const match = await requests.find(click, id);
    if (!match) return;
    const isOnlyBoard = practiceOf(match) ?? rankedOf(match);
    if (isOnlyBoard && !isOpen(match)) return requests.showBoard(click, id);
    const refusal = whyMayNotResign(match, user.userId);
    if (refusal) return requests.refuse(click, refusal, match);
    if (!click.isConfirmed) return ask(click, match);
    const after = await requests.change(click, id, (now, context) => resign(now, user.userId, context));
    if (!after) return;
    if (isOnlyBoard) return requests.showBoard(click, id);
    const view = after.stopReason === 'resigned' ? { content: words('resign-done') } : leftView(words, after);
    await requests.tell(click, after, view);
  }

  return {
    worksAnywhere: true,
    commands: [{ name: 'leave', worksAnywhere: false, run: leave }],
    buttons: [RESIGN.onClick(onClick)],
  };
}
