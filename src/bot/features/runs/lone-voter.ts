import { needsSecondVoter } from '../../../matches/heists/ranked-try.ts';
import { freeFromTry } from '../../../matches/heists/voters.ts';
import { type Match, personIn } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { DEFAULT_OPTIONS } from '../../../matches/options.ts';
import { close } from '../../../matches/play/end-match.ts';
import { DEFAULT_CHOICES } from '../../../matches/runs/run.ts';
import { withdrawVoter } from '../../../matches/runs/withdraw-voter.ts';
import type { Presenter } from '../../boards/presenter.ts';
import { matchId } from '../../interactions/arguments.ts';
import { type ButtonHandler, defineButton } from '../../interactions/buttons.ts';
import { show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import { button, lines, rows, smallPrint, type View } from '../../messages/view.ts';
import type { MatchOpener } from '../../requests/match-opener.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { otherPlay } from '../../requests/other-play.ts';
import { PRACTICE_HEIST } from '../../screens.ts';

const TAKE_BACK_VOTE = defineButton('vote-back', matchId);

function loneVoterView(click: Click, match: Match): View {
  const { words } = click;
  const { hint, buttons } = otherPlay(click, match);
  return {
    content: lines(words('ranked-try.alone'), hint, smallPrint(words('ranked-try.one-server'))),
    components: rows(buttons, [button(TAKE_BACK_VOTE.id(match.id), words('button-take-back-vote'))]),
  };
}

/** Follows the answer to a vote, if that is the only one in a ranked try. */
export async function tellIfAlone(click: Click, match: Match): Promise<void> {
  if (needsSecondVoter(match)) await click.responder.privately(loneVoterView(click, match));
}

interface Needs {
  readonly matches: Matches;
  readonly requests: MatchRequests;
  readonly opener: MatchOpener;
  readonly presenter: Presenter;
}

export const loneVoterButtons = ({ matches, requests, opener, presenter }: Needs): ButtonHandler[] => [
  TAKE_BACK_VOTE.onClick(async (click, id) => {
    const { userId } = click.user;
    const match = await requests.change(click, id, async (current, _, db) => {
      if (current.endedAt !== null) return 'match-over';
      if (current.kind !== 'run' || !needsSecondVoter(current)) return 'try-has-begun';
      await freeFromTry(db, current, userId);
      return withdrawVoter(db, current, userId);
    });
    if (!match) return;
    const { hint, buttons } = otherPlay(click, match);
    await show(click, {
      content: lines(click.words('ranked-try.taken-back'), hint),
      components: rows(buttons),
    });
  }),
  PRACTICE_HEIST.onClick(async (click) => {
    const open = await matches.openIn(click.place.channelId);
    if (open) {
      // Ending it gives the try back. If somebody has joined it meanwhile it stays, and the channel is busy.
      await matches.change(open.id, null, (match, context) =>
        needsSecondVoter(match) && personIn(match, click.user.userId)
          ? close(match, 'cancelled', context)
          : match,
      );
      await presenter.whenIdle(open.id);
    }
    await opener.openRun(click, { ...DEFAULT_OPTIONS, format: 'heist' }, DEFAULT_CHOICES, {
      isPractice: true,
    });
  }),
];
