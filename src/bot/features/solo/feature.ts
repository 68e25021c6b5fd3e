import type { Servers } from '../../../community/servers/settings.ts';
import { isStarted, type Match, practiceOf } from '../../../matches/match.ts';
import type { Matches } from '../../../matches/matches.ts';
import { DEFAULT_OPTIONS, withFormat } from '../../../matches/options.ts';
import { nextStage, openStages, totalStars } from '../../../practice/ladder/ladder.ts';
import type { Practice } from '../../../practice/ladder/practice.ts';
import { STAGE_NAMES, type StageName, stageOf } from '../../../practice/ladder/stages.ts';
import type { Presenter } from '../../boards/presenter.ts';
import { parseChoice, required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { button, rows, type View } from '../../messages/view.ts';
import { InOrder } from '../../requests/in-order.ts';
import type { MatchOpener } from '../../requests/match-opener.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { rankedButton } from '../../requests/ranked-lead.ts';
import { postShare } from '../../requests/share.ts';
import { OPEN_SOLO, PLAY_NOW, SHOW_BOARD } from '../../screens.ts';
import { PICK_STAGE, PLAY_FRIEND, PLAY_STAGE, SHARE_STAGE, SHOW_STAGE } from './buttons.ts';
import { sharedStageView } from './result-view.ts';
import { stageView } from './stage-view.ts';

/** The user's ladder as it is now. A stage that is not open yet gives way to the usual one. */
async function ladderScreen(
  practice: Practice,
  { user, words }: UserRequest,
  wanted: StageName | null = null,
): Promise<View> {
  const ladder = await practice.ladderOf(user.userId);
  const open = await practice.openMatchesOf(user.userId);
  const underWay = open.flatMap((match) => stageOf(match) ?? []);
  const stage = openStages(ladder).find((name) => name === wanted) ?? underWay[0] ?? nextStage(ladder);
  const retryId = open.find((match) => practiceOf(match)?.retryOf)?.id;
  return stageView(words, ladder, stage, { isUnderWay: underWay.includes(stage), retryId });
}

const withShared = (match: Match, isShared: boolean): Match =>
  match.kind === 'table' ? { ...match, practice: { ...match.practice, isShared } } : match;

interface Needs {
  readonly practice: Practice;
  readonly requests: MatchRequests;
  readonly presenter: Presenter;
  readonly opener: Pick<MatchOpener, 'openLobby'>;
  readonly servers: Pick<Servers, 'settings'>;
  readonly matches: Pick<Matches, 'change'>;
}

export function soloFeature({ practice, requests, presenter, opener, servers, matches }: Needs): Feature {
  const taps = new InOrder();
  const showLadder = async (request: UserRequest, wanted: StageName | null = null) =>
    show(request, await ladderScreen(practice, request, wanted));

  async function play(click: Click, stage: StageName): Promise<void> {
    const { user, words } = click;
    if (!openStages(await practice.ladderOf(user.userId)).includes(stage)) return showLadder(click);
    await requests.showBoard(click, (await practice.stage(user, stage, words.language)).id);
  }

  /** A later stage has an aim of its own, which only its card tells, so that comes before its board. */
  async function playNow(click: Click): Promise<void> {
    const { userId } = click.user;
    const unfinished = (await practice.openMatchesOf(userId)).find(stageOf);
    if (unfinished) return requests.showBoard(click, unfinished.id);
    return totalStars(await practice.ladderOf(userId)) === 0
      ? play(click, STAGE_NAMES[0])
      : showLadder(click);
  }

  async function playFriend(click: Click): Promise<void> {
    const { setting, place, responder, words } = click;
    if (setting !== 'server' && setting !== 'chat')
      return responder.privately({
        content: words('solo-friend-elsewhere'),
        components: rows([
          button(OPEN_SOLO.id(), words('button-solo.open'), { style: 'green' }),
          rankedButton(words),
        ]),
      });
    const { defaults } = await servers.settings(place.serverId);
    await opener.openLobby(click, withFormat({ ...DEFAULT_OPTIONS, ...defaults }, 'sprint'));
  }

  async function share(click: Click, id: string): Promise<void> {
    const match = await requests.find(click, id);
    if (!match || !isStarted(match)) return;
    const stars = await practice.starsOf(match);
    const stage = required(stars > 0 ? stageOf(match) : null);
    const { refusal } = await matches.change(id, null, (current) =>
      practiceOf(current)?.isShared ? 'old-board' : withShared(current, true),
    );
    if (refusal) return click.responder.privately({ content: click.words('solo-already-shared') });
    await postShare(
      click,
      async () => sharedStageView(await click.publicWords(), match, stage, stars, click.user),
      () => matches.change(id, null, (current) => withShared(current, false)),
    );
  }

  return {
    worksAnywhere: true,
    commands: [{ name: 'solo', run: (request) => showLadder(request) }],
    buttons: [
      OPEN_SOLO.onClick(async (click) => {
        if (click.isPrivate) await presenter.putAway(click);
        await showLadder(click);
      }),
      SHOW_STAGE.onClick(showLadder),
      PICK_STAGE.onClick((click) => showLadder(click, parseChoice(STAGE_NAMES, click.values[0]))),
      PLAY_STAGE.onClick((click, stage) => taps.run(click.user.userId, () => play(click, stage))),
      PLAY_NOW.onClick((click) => taps.run(click.user.userId, () => playNow(click))),
      PLAY_FRIEND.onClick(playFriend),
      SHARE_STAGE.onClick(share),
      SHOW_BOARD.onClick(async (click, id) => {
        if (await requests.find(click, id)) await requests.showBoard(click, id);
      }),
    ],
  };
}
