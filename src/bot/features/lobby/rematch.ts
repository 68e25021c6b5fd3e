import { accepting, rematching } from '../../../matches/invitations/invitations.ts';
import { joining } from '../../../matches/invitations/removals.ts';
import { latestOfSeries } from '../../../matches/invitations/series.ts';
import { inviteeIn, isOpen, personIn, type TableMatch } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { hasFreeSeat } from '../../../matches/play/seats.ts';
import { DEFAULT_VOTE_SECONDS } from '../../../matches/runs/run.ts';
import { SECOND } from '../../../platform/clock.ts';
import type { Store } from '../../../platform/store/store.ts';
import type { Presenter } from '../../boards/presenter.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click } from '../../interactions/request.ts';
import { InOrder } from '../../requests/in-order.ts';
import type { MatchOpener } from '../../requests/match-opener.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import type { ThreadOpener } from '../../requests/thread-opener.ts';
import { REMATCH } from '../../screens.ts';
import { REMATCH_IN_THREAD } from './buttons.ts';

/** The first to press Rematch invites the others, for whom pressing it too is a yes. */
export function rematchFeature(
  store: Store,
  matches: Matches,
  requests: MatchRequests,
  opener: MatchOpener,
  threads: ThreadOpener,
  presenter: Presenter,
): Feature {
  const presses = new InOrder();
  const latestOf = (match: TableMatch) => store.read((db) => latestOfSeries(db, match));

  async function openOrJoin(click: Click, pressed: TableMatch): Promise<void> {
    const { place, user, responder, words } = click;
    const previous = await latestOf(pressed);
    const open = await matches.openIn(place.channelId);
    const rematch = open?.kind === 'table' && open.rematchOf === previous.id ? open : null;
    if (rematch && personIn(rematch, user.userId)) return requests.refuse(click, 'already-joined', rematch);
    if (!rematch || !(hasFreeSeat(rematch) || inviteeIn(rematch, user.userId)))
      return opener.open(click, rematching(place, user, previous), REMATCH_IN_THREAD.id(pressed.id));

    const joined = await requests.change(
      click,
      rematch.id,
      rematch.invitation ? accepting(user) : joining(user),
    );
    if (!joined) return;
    // A match that starts gets a new message.
    await presenter.whenIdle(joined.id);
    if (joined.isUntimed) {
      // The invitation's token may have expired, so that the bot could not edit it.
      const isShown = joined.game && (await presenter.displayOf(joined.id)).version >= joined.version;
      return isShown ? undefined : requests.showBoard(click, joined.id);
    }
    await responder.privately({
      content: words('rematch-joined', { link: await presenter.linkToBoard(joined) }),
    });
  }

  async function endedMatch(click: Click, id: string) {
    const match = await requests.find(click, id);
    if (!match || !isOpen(match)) return match;
    await requests.refuse(click, 'channel-busy', match);
    return null;
  }

  return {
    worksAnywhere: true,
    buttons: [
      REMATCH.onClick(async (click, id) => {
        const match = await endedMatch(click, id);
        if (!match) return;
        if (match.kind === 'table') return presses.run(id, () => openOrJoin(click, match));
        const { voteMs, roleId, unhurriedUntil, votesOnEveryPush = false } = match.run;
        const choices = {
          // Without its timetable, the vote time of the home's heist would be far too slow.
          voteMs: unhurriedUntil ? DEFAULT_VOTE_SECONDS * SECOND : voteMs,
          roleId: roleId && click.access.mayHavePinged(roleId) ? roleId : null,
          votesOnEveryPush,
        };
        return opener.openRun(click, match.options, choices, { isPractice: match.run.heist?.week === null });
      }),
      REMATCH_IN_THREAD.onClick(async (click, id) => {
        const match = await endedMatch(click, id);
        if (!match) return;
        if (match.kind !== 'table') return requests.refuse(click, 'run-has-no-seats', match);
        const previous = await latestOf(match);
        await threads.open(click, previous.options, (place) => rematching(place, click.user, previous));
      }),
    ],
  };
}
