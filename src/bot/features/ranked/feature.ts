import { opponentIn } from '../../../community/ranked/opponent.ts';
import type { Seeker } from '../../../community/ranked/places.ts';
import type { Status } from '../../../community/ranked/ranked.ts';
import type { Servers } from '../../../community/servers/settings.ts';
import { isStarted } from '../../../matches/match.ts';
import type { Feature } from '../../interactions/feature.ts';
import { isPrivateClick, show } from '../../interactions/kit.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { nameInResult } from '../../messages/game/result-names.ts';
import type { View } from '../../messages/view.ts';
import { InOrder } from '../../requests/in-order.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { allowsRanked, switchedOffView } from '../../requests/ranked-lead.ts';
import { OPEN_RANKED } from '../../screens.ts';
import {
  CHOOSE_NAME,
  FIND_GAME,
  LAST_GAME,
  NEXT_GAME,
  OWN_SETTINGS,
  PLAY_COMPUTER,
  RANKED_REMATCH,
  START_SCREEN,
  STOP_WAITING,
  type Way,
} from './buttons.ts';
import { type CallNeeds, Calls } from './calls.ts';
import { complaintButtons } from './complaints.ts';
import { type CutShortNeeds, CutShortTaps } from './cut-short.ts';
import { headcountOf } from './headcount.ts';
import { type NameNeeds, nameQuestion, ownSettingsScreen } from './own-settings.ts';
import { Results, type ResultsNeeds } from './results.ts';
import { seasonButtons, showsNewClosing } from './season.ts';
import { startScreen } from './start-screen.ts';
import { barredText, offerView, waitingView } from './views.ts';
import { WaitingMessages } from './waiting-messages.ts';

type Needs = CutShortNeeds &
  CallNeeds &
  ResultsNeeds &
  NameNeeds & { readonly requests: MatchRequests; readonly servers: Servers };

type Request = UserRequest | Click;

interface RankedFeature extends Feature {
  /** Ends the waits on a server that has switched ranked play off. */
  closeOn(serverId: string): Promise<void>;
}

/** Whatever answers it comes as a new message. */
function apart(click: Click): Click {
  click.responder.expectNewMessage();
  return { ...click, isPrivate: false };
}

const seekerOf = ({ user, place, words, responder }: Request): Seeker => ({
  user,
  place,
  language: words.language,
  token: responder.editToken,
  messageId: responder.writtenMessageId,
});

export function rankedFeature(needs: Needs): RankedFeature {
  const { ranked, records, requests, servers, matches, tokens } = needs;
  const results = new Results(needs);
  const waiting = new WaitingMessages(needs, new Calls(needs), results);
  const taps = new InOrder();
  const cutShort = new CutShortTaps(needs, waiting, results, taps);

  const showStart = async (request: Request, news?: string) =>
    show(request, await startScreen(needs, request.words, request.user.userId, news));

  /** Shows whatever comes instead of a new game or place, and says whether anything does. */
  async function showsInstead(request: Request, status: Status, way: Way | null): Promise<boolean> {
    const { words } = request;
    if (status.type === 'playing') await requests.showBoard(request, status.matchId);
    else if (!(await allowsRanked(servers, request))) await show(request, switchedOffView(words));
    else if (status.type === 'barred') await showStart(request, barredText(words, status.until));
    else if (status.type === 'unnamed' && way) await show(request, await nameQuestion(needs, request, way));
    else return false;
    return true;
  }

  /** The place is taken after the answer, since from then on its message can become a board. */
  async function wait(
    request: Request,
    view: View,
    others: Parameters<WaitingMessages['add']>[1],
    takePlace: (seeker: Seeker) => Promise<Status | { readonly type: 'impossible' }>,
  ): Promise<void> {
    const { user, responder, words } = request;
    await waiting.remove(user.userId);
    const answer = { ...view, needsId: true };
    await show(request, answer);
    const seeker = seekerOf(request);
    await waiting.add(seeker, others);
    const status = await takePlace(seeker);
    if (status.type === 'waiting' || status.type === 'offering') return;

    await waiting.remove(user.userId);
    if (status.type === 'playing' && (await hasBecomeBoard(status.matchId, seeker))) return;
    if (!isPrivateClick(request))
      await tokens.withMessage(user.userId, responder.editToken, (message) => message.delete());
    if (status.type === 'impossible') await showStart(request, words('ranked-news.no-rematch'));
    else await showsInstead(request, status, 'find');
  }

  async function hasBecomeBoard(matchId: string, { user, token }: Seeker): Promise<boolean> {
    const board = (await matches.boardsOf(matchId)).find(({ viewerId }) => viewerId === user.userId);
    return board !== undefined && (await tokens.editorOf(board))?.route === token.route;
  }

  async function find(request: Request): Promise<void> {
    const { user, words, responder } = request;
    const before = await ranked.statusOf(user.userId);
    if (await showsInstead(request, before, 'find')) return;
    const others = headcountOf(await ranked.countWaiting(user.userId));
    const computer = await ranked.computerFor(user.userId);
    const lapsesAt = ranked.lapseOf(responder.editToken, null);
    const view = await waitingView(words, { others, computer, lapsesAt });
    await cutShort.guard(seekerOf(request), { rematchOf: null }, () =>
      wait(request, view, others, (seeker) => ranked.join(seeker)),
    );
    if (before.type === 'offering') results.refresh(before.matchId);
  }

  async function playComputer(request: Request): Promise<void> {
    const { userId } = request.user;
    const before = await ranked.statusOf(userId);
    if (await showsInstead(request, before, 'computer')) return;
    await waiting.remove(userId);
    const seeker = seekerOf(request);
    await cutShort.guard(seeker, null, async () =>
      showsInstead(request, await ranked.playComputer(seeker), 'computer'),
    );
    if (before.type === 'offering') results.refresh(before.matchId);
  }

  async function open(request: Request): Promise<void> {
    const status = await ranked.statusOf(request.user.userId);
    if (status.type === 'waiting') await find(request);
    else if (!(await showsInstead(request, status, null)) && !(await showsNewClosing(records, request)))
      await showStart(request);
  }

  async function stopWaiting(click: Click): Promise<void> {
    const { user, words, messageId } = click;
    const before = await ranked.statusOf(user.userId);
    const status = await ranked.leave(user.userId, messageId);
    await waiting.remove(user.userId);
    if (before.type === 'offering') results.refresh(before.matchId);
    if (await showsInstead(click, status, null)) return;
    await showStart(click, words(before.type === 'offering' ? 'ranked-news.withdrawn' : 'ranked-news.left'));
  }

  async function rematch(click: Click, matchId: string): Promise<void> {
    const { user, words, responder } = click;
    if (await showsInstead(click, await ranked.statusOf(user.userId), null)) return;
    const [match, state] = [await matches.find(matchId), await ranked.rematchOf(matchId, user.userId)];
    const opponent = opponentIn(match, user.userId);
    if (!match || !isStarted(match) || !opponent || state === 'impossible') {
      await showStart(click, words('ranked-news.no-rematch'));
    } else {
      const lapsesAt = ranked.lapseOf(responder.editToken, matchId);
      const view = offerView(words, nameInResult(words, match, opponent), lapsesAt);
      await cutShort.guard(seekerOf(click), { rematchOf: matchId }, () =>
        wait(click, view, 'offer', (seeker) => ranked.rematch(seeker, matchId)),
      );
    }
    results.refresh(matchId);
  }

  const leave = (click: Click) => cutShort.guard(seekerOf(click), null, () => stopWaiting(click));

  const begin = (request: Request, way: Way) => (way === 'find' ? find(request) : playComputer(request));

  const inOrder =
    <R extends Request, Values extends unknown[]>(handle: (request: R, ...values: Values) => Promise<void>) =>
    (request: R, ...values: Values) =>
      taps.run(request.user.userId, () => handle(request, ...values));

  return {
    worksAnywhere: true,
    closeOn: (serverId) => waiting.closeOn(serverId),
    commands: [{ name: 'play', run: inOrder((request: UserRequest) => open(request)) }],
    buttons: [
      OPEN_RANKED.onClick(inOrder((click: Click) => open(apart(click)))),
      START_SCREEN.onClick(inOrder(open)),
      // The message may have become a board under the thumb.
      { takesLateTaps: true, ...FIND_GAME.onClick(inOrder(find)) },
      { takesLateTaps: true, ...PLAY_COMPUTER.onClick(inOrder(playComputer)) },
      { takesLateTaps: true, isOpenToAll: true, ...STOP_WAITING.onClick(inOrder(leave)) },
      NEXT_GAME.onClick(inOrder((click: Click, way: Way) => begin(apart(click), way))),
      RANKED_REMATCH.onClick(inOrder((click: Click, id: string) => rematch(apart(click), id))),
      LAST_GAME.onClick((click, id) => requests.showBoard(apart(click), id)),
      OWN_SETTINGS.onClick(async (click) => show(click, await ownSettingsScreen(needs, click))),
      CHOOSE_NAME.onClick(
        inOrder(async (click: Click, isShared: boolean, way: Way | null) => {
          await records.sharedNames.setShared(click.user.userId, isShared);
          await (way ? begin(click, way) : show(click, await ownSettingsScreen(needs, click)));
        }),
      ),
      ...complaintButtons(needs, results),
      ...seasonButtons(records),
    ],
  };
}
