import { isOpen, type TableMatch } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { join, newLobby } from '../../../matches/play/lobby.ts';
import type { Feature } from '../../interactions/feature.ts';
import type { Click } from '../../interactions/request.ts';
import type { Presenter } from '../../presenter/presenter.ts';
import type { MatchOpener } from '../shared/match-opener.ts';
import type { MatchRequests } from '../shared/match-requests.ts';
import { REMATCH } from './buttons.ts';

interface Needs {
  readonly requests: MatchRequests;
  readonly opener: MatchOpener;
  readonly matches: Pick<Matches, 'openIn'>;
  readonly presenter: Pick<Presenter, 'linkToBoard'>;
}

/** The first to press Rematch opens a lobby with the same rules, and the others are seated in it. */
export function rematchFeature({ requests, opener, matches, presenter }: Needs): Feature {
  /** By match, the last press. Presses run one at a time, so that the second finds the lobby of the first. */
  const lastPresses = new Map<string, Promise<void>>();

  async function openOrJoin(click: Click, { id, options }: TableMatch): Promise<void> {
    const { place, user, responder, words } = click;
    const open = await matches.openIn(place.channelId);
    if (open?.kind !== 'table' || open.rematchOf !== id || open.status !== 'lobby') {
      return opener.open(
        click,
        (context) => ({ ...newLobby(place, user, options, context), rematchOf: id }),
        options,
      );
    }
    const joined = await requests.change(click, open.id, (match, context) =>
      join(match, user, null, context),
    );
    if (joined)
      await responder.privately({
        content: words('rematch-joined', { link: await presenter.linkToBoard(joined) }),
      });
  }

  async function queuePress(click: Click, match: TableMatch): Promise<void> {
    const run = () => openOrJoin(click, match);
    const press = (lastPresses.get(match.id) ?? Promise.resolve()).then(run, run);
    lastPresses.set(match.id, press);
    await press.finally(() => lastPresses.get(match.id) === press && lastPresses.delete(match.id));
  }

  return {
    buttons: [
      REMATCH.onClick(async (click, id) => {
        const match = await requests.find(click, id);
        if (!match) return;
        if (isOpen(match)) return requests.refuse(click, 'channel-busy', match);
        if (match.kind === 'table') return queuePress(click, match);
        const { voteMs, roleId } = match.run;
        return opener.openRun(click, match.options, { voteMs, roleId: click.isModerator ? roleId : null });
      }),
    ],
  };
}
