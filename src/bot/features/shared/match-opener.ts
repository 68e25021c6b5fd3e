import type { Match } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import type { MatchOptions } from '../../../matches/options.ts';
import { newLobby } from '../../../matches/play/lobby.ts';
import { newRun, type RunChoices } from '../../../matches/runs/run.ts';
import type { ChangeContext } from '../../../matches/timers/timing.ts';
import type { Servers } from '../../../servers/settings.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { missingPermissionsText } from '../../messages/refusal.ts';
import { button, lines, rows } from '../../messages/view.ts';
import { listOf } from '../../messages/words.ts';
import type { Presenter } from '../../presenter/presenter.ts';
import { OPEN_THREAD } from '../new-match/buttons.ts';
import { type MatchRequests, missingToPlay } from './match-requests.ts';

/** Opens a match in the channel of a request. When it cannot, it tells the user why, in private. */
export class MatchOpener {
  constructor(
    private readonly matches: Pick<Matches, 'open'>,
    private readonly servers: Pick<Servers, 'settings'>,
    private readonly presenter: Pick<Presenter, 'whenIdle'>,
    private readonly requests: MatchRequests,
  ) {}

  /** Whether the server's settings allow matches here. */
  async isAllowedHere({ place, parentId, responder, words }: UserRequest): Promise<boolean> {
    const { channels } = await this.servers.settings(place.serverId);
    if (channels.length === 0 || channels.some((id) => id === place.channelId || id === parentId))
      return true;
    const mentions = channels.map((id) => `<#${id}>`);
    await responder.privately({
      content: words('channel-not-allowed', { channels: listOf(words, mentions) }),
    });
    return false;
  }

  openLobby(request: UserRequest, options: MatchOptions): Promise<void> {
    return this.open(request, (context) => newLobby(request.place, request.user, options, context), options);
  }

  openRun(request: UserRequest, options: MatchOptions, choices: RunChoices): Promise<void> {
    return this.open(
      request,
      (context) => newRun(request.place, request.user, options, choices, context),
      null,
    );
  }

  /** If the channel is busy, the user is offered a thread for a lobby with `threadOptions`. */
  async open(
    request: UserRequest,
    create: (context: ChangeContext) => Match,
    threadOptions: MatchOptions | null,
  ) {
    const { responder, place, user, words } = request;
    if (!(await this.isAllowedHere(request))) return;
    const missing = missingToPlay(request);
    if (missing.length > 0) return responder.privately({ content: missingPermissionsText(words, missing) });

    const { match, refusal } = await this.matches.open(place, user.userId, create, [responder]);
    if (refusal === 'channel-busy' && threadOptions) {
      return responder.privately({
        content: lines(await this.requests.refusalText(request, refusal, match), words('thread-offer')),
        components: rows([button(OPEN_THREAD.id(threadOptions), words('button-thread'), { style: 'blue' })]),
      });
    }
    if (refusal) return this.requests.refuse(request, refusal, match);
    // The presenter answers the request with the board.
    await this.presenter.whenIdle(match.id);
  }
}
