import { allowsMatchesIn, withoutChannels } from '../../community/servers/channel-rules.ts';
import type { ServerSettings, Servers } from '../../community/servers/settings.ts';
import type { Heists } from '../../matches/heists/heists.ts';
import { heistWeekOf } from '../../matches/heists/week.ts';
import { personIn } from '../../matches/match.ts';
import type { Creation, Decision, Matches } from '../../matches/matches.ts';
import type { MatchOptions } from '../../matches/options.ts';
import { close } from '../../matches/play/end-match.ts';
import { newLobby } from '../../matches/play/lobby.ts';
import { isRefusal } from '../../matches/refusal.ts';
import { newRun, type RunChoices } from '../../matches/runs/run.ts';
import { withTimer } from '../../matches/timers/timing.ts';
import { DAY } from '../../platform/clock.ts';
import type { Presenter } from '../boards/presenter.ts';
import type { UserRequest } from '../interactions/request.ts';
import { channelList } from '../messages/refusal.ts';
import { button, lines, rows } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { OPEN_THREAD, PRACTICE_HEIST, SHOW_BOARD } from '../screens.ts';
import type { MatchRequests } from './match-requests.ts';
import { elsewhereText, threadProblem, visibleProblem } from './place-problem.ts';
import { takeSeatButton } from './seat-offer.ts';

/** A match with no clock never expires, but it must not keep a group's other people from playing for good. */
const DAYS_UNTIL_DESERTED = 7;

const closeIfDeserted: Decision = (match, context) =>
  match.timer && context.now - match.timer.since >= DAYS_UNTIL_DESERTED * DAY
    ? close(match, 'idle', context)
    : 'channel-busy';

/** Opens a match in the channel of a request. When it cannot, it tells the user why, in private. */
export class MatchOpener {
  constructor(
    private readonly matches: Pick<Matches, 'open' | 'openIn' | 'change' | 'firstBoardOf'>,
    private readonly servers: Pick<Servers, 'settings' | 'changeSettings'>,
    private readonly presenter: Pick<Presenter, 'whenIdle' | 'linkToBoard'>,
    private readonly requests: MatchRequests,
    private readonly heists: Pick<Heists, 'prepare' | 'replaceableTry'>,
  ) {}

  /** Whether the server's settings allow matches here. */
  async isAllowedHere({ place, surroundings, access, responder, words }: UserRequest): Promise<boolean> {
    const lineage = surroundings.lineageOf(place.channelId);
    let settings = await this.servers.settings(place.serverId);
    if (allowsMatchesIn(settings, lineage)) return true;
    // Deleted channels are checked here, since the bot misses Discord's event while it is down.
    const deleted = await surroundings.deletedAmong(settings.channels);
    if (deleted.length > 0) {
      settings = withoutChannels(settings, deleted);
      await this.servers.changeSettings(place.serverId, (stored) => withoutChannels(stored, deleted));
      if (allowsMatchesIn(settings, lineage)) return true;
    }
    const channels = await access.viewable(settings.channels, (id) => id);
    await responder.privately({ content: notAllowedText(words, { ...settings, channels }, lineage) });
    return false;
  }

  /** Whether matches are allowed here, and the bot could keep a board up to date. */
  async isPlayableHere(request: UserRequest): Promise<boolean> {
    if (!(await this.isAllowedHere(request))) return false;
    const problem = visibleProblem(request) ?? (await threadProblem(request));
    if (problem) await request.responder.privately({ content: problem });
    return !problem;
  }

  openLobby(request: UserRequest, options: MatchOptions): Promise<void> {
    return this.open(
      request,
      (context) => newLobby(request.place, request.user, options, context),
      OPEN_THREAD.id(options),
    );
  }

  async openRun(
    request: UserRequest,
    options: MatchOptions,
    choices: RunChoices,
    { isPractice = false } = {},
  ): Promise<void> {
    const { place, user, isOrganiser, responder, words } = request;
    const run = { place, starter: user, options, choices };
    if (options.format !== 'heist') return this.open(request, (context) => newRun(run, context), null);

    // Making a heist is costly, so the likely refusals come first.
    if (!(await this.isAllowedHere(request))) return;
    const busy = await this.matches.openIn(place.channelId);
    if (busy) return this.requests.refuse(request, 'channel-busy', busy);
    if (!isPractice && !isOrganiser && (await this.#leadToWaitingTry(request))) return;
    const create = await this.heists.prepare({ ...run, isPractice, isByOrganiser: isOrganiser });
    const noted: Creation = async (context, db) => {
      const match = await create(context, db);
      if (isOrganiser && !isRefusal(match) && heistWeekOf(match) !== null)
        await request.noteDeed(db, { kind: 'ranked-try', channelId: place.channelId });
      return match;
    };
    await this.open(request, noted, null);
    // If that was slow, the command was acknowledged in private, and the board could not be its answer.
    const opened = responder.owesReply && (await this.matches.openIn(place.channelId));
    if (opened)
      await responder.privately({
        content: words('board-is-here', { link: await this.presenter.linkToBoard(opened) }),
      });
  }

  /** Whether a member's ranked try waits for a second voter where this user can see it. If so, they have been told. */
  async #leadToWaitingTry({ place, access, responder, words }: UserRequest): Promise<boolean> {
    const waiting = await this.heists.replaceableTry(place.serverId);
    const board = waiting && (await this.matches.firstBoardOf(waiting));
    if (!board || !(await access.mayView(board.channelId))) return false;
    await responder.privately({
      content: words('ranked-try-waits', { link: await this.presenter.linkToBoard(board) }),
      components: rows([button(PRACTICE_HEIST.id(), words('button-practice-heist'))]),
    });
    return true;
  }

  /** If the channel is busy, the user is offered a thread, by the button with this id, where there can be one. */
  async open(request: UserRequest, create: Creation, threadButtonId: string | null) {
    const { responder, place, user, words } = request;
    if (request.setting !== 'server') return this.#openInChat(request, create);
    if (!(await this.isPlayableHere(request))) return;

    const { match, refusal } = await this.matches.open(place, user.userId, create, [responder]);
    if (refusal === 'channel-busy' && threadButtonId) {
      const busy = await this.requests.refusalText(request, refusal, match);
      const seat = match && takeSeatButton(words, match, user.userId);
      if (request.surroundings.newThreadType === null)
        return responder.privately({
          content: lines(busy, elsewhereText(request)),
          components: rows([seat]),
        });
      return responder.privately({
        content: lines(busy, words('thread-offer')),
        components: rows([button(threadButtonId, words('button-thread'), { style: 'blue' }), seat]),
      });
    }
    if (refusal) return this.requests.refuse(request, refusal, match);
    // The presenter answers the request with the board.
    await this.presenter.whenIdle(match.id);
  }

  /** The bot can only answer taps in a chat, so the match has no clock, and its computers play at once. */
  async #openInChat(request: UserRequest, create: Creation): Promise<void> {
    const { responder, place, user, words } = request;
    const board = { ...place, reach: 'token', language: words.language } as const;
    const { match, refusal } = await this.matches.open(board, user.userId, async (context, db) => {
      const created = await create(context, db);
      if (isRefusal(created)) return created;
      const speed = created.options.speed === 'normal' ? 'instant' : created.options.speed;
      return withTimer(
        { ...created, isUntimed: true, options: { ...created.options, pace: 'relaxed', speed } },
        context,
      );
    });
    if (refusal === null) return this.requests.showBoard(request, match.id);
    if (refusal !== 'channel-busy' || !match) return this.requests.refuse(request, refusal, match);

    const isOwn = personIn(match, user.userId)?.presence === 'here';
    const replaced = !isOwn && (await this.matches.change(match.id, null, closeIfDeserted)).refusal === null;
    if (replaced) return this.#openInChat(request, create);
    await responder.privately({
      content: words(`chat-busy.${isOwn ? 'own' : 'other'}`, { days: DAYS_UNTIL_DESERTED }),
      components: rows([button(SHOW_BOARD.id(match.id), words('button-show-board'), { style: 'blue' })]),
    });
  }
}

function notAllowedText(
  words: Words,
  { channels, closed }: ServerSettings,
  lineage: readonly string[],
): string {
  if (closed) return words('channels-closed');
  const others = channels.filter((id) => !lineage.includes(id));
  return others.length > 0
    ? words('channel-not-allowed', { channels: channelList(words, others) })
    : words('channel-disallowed');
}
