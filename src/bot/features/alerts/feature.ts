import type { Accounts } from '../../../accounts/accounts.ts';
import { STREAK } from '../../../matches/alerts/alerts.ts';
import { topicOf } from '../../../matches/alerts/followers.ts';
import { isOpen, type Place } from '../../../matches/match.ts';
import type { Topic } from '../../../matches/queries/alerts.ts';
import { required } from '../../interactions/buttons.ts';
import type { Feature } from '../../interactions/feature.ts';
import { show } from '../../interactions/kit.ts';
import type { Click } from '../../interactions/request.ts';
import { button, rows, type View } from '../../messages/view.ts';
import type { MatchRequests } from '../../requests/match-requests.ts';
import { FOLLOW_HEISTS, FOLLOW_RUN, MY_ALERTS, OPEN_REMINDER } from '../../screens.ts';
import {
  ALERTS_PAGE,
  PICK_TO_STOP,
  SHOW_REMINDER,
  START_ALERT,
  STOP_ALERT,
  STOP_ALL,
  topic,
  UNFOLLOW_RUN,
} from './buttons.ts';
import { AlertSender, type SenderNeeds } from './sender.ts';
import { alertView, listView, type Switches } from './view.ts';

interface Needs extends SenderNeeds {
  readonly accounts: Accounts;
  readonly requests: MatchRequests;
}

const keyOf = ({ user }: Click, { kind, subject }: Topic) => ({ kind, subject, user_id: user.userId });

const listButton = ({ words }: Click) => button(MY_ALERTS.id(), words('button-my-alerts'));

/** Lets people follow a run and ask for their streak's reminder, and lists and stops all their alerts. */
export function alertsFeature(needs: Needs): Feature {
  const { alerts, accounts, matches, requests } = needs;
  const sender = new AlertSender(needs);

  async function viewOf(click: Click, wanted: Topic, switches?: Switches): Promise<View> {
    const preferences = await accounts.preferences(click.user.userId);
    return alertView(click.words, wanted, await alerts.find(keyOf(click, wanted)), preferences, switches);
  }

  /** A direct message from the bot is the person's own, so it changes in place like a private one. */
  async function answer(click: Click, view: View): Promise<void> {
    const withList = { ...view, components: [...(view.components ?? []), ...rows([listButton(click)])] };
    await (click.setting === 'bot-chat' ? click.responder.update(withList) : show(click, withList));
  }

  async function start(click: Click, wanted: Topic, place: Place | null): Promise<void> {
    const alert = await alerts.start(keyOf(click, wanted), place, click.words.language);
    if (alert !== 'barred') await sender.greet(alert);
  }

  async function follow(click: Click, id: string, isWanted: boolean): Promise<void> {
    const match = await requests.find(click, id);
    if (!match) return;
    if (match.kind !== 'run') return requests.refuse(click, 'not-a-run', match);
    const wanted = topicOf(match);
    if (!isWanted) await alerts.stop(keyOf(click, wanted));
    else if (isOpen(match) || wanted.kind === 'heist') await start(click, wanted, click.place);
    else return requests.refuse(click, 'match-over', match);
    const view = await viewOf(click, wanted, { start: FOLLOW_RUN.id(id), stop: UNFOLLOW_RUN.id(id) });
    await (isOpen(match) ? requests.showOverBoard(click, match, view) : show(click, view));
  }

  /** What belongs to a server is first asked for there, so this only takes up again what was stopped. */
  async function startAgain(click: Click, wanted: Topic): Promise<void> {
    const { words } = click;
    if (wanted.kind === 'streak') {
      await start(click, STREAK, null);
      return answer(click, await viewOf(click, STREAK));
    }
    const { guild_id: serverId, channel_id: channelId } = (await alerts.find(keyOf(click, wanted))) ?? {};
    if (!serverId || !channelId || (await isOver(wanted)))
      return answer(click, { content: words('alert-gone') });
    await start(click, wanted, { serverId, channelId });
    await answer(click, await viewOf(click, wanted));
  }

  async function isOver({ kind, subject }: Topic): Promise<boolean> {
    const run = kind === 'run' && (await matches.find(subject));
    return run !== false && !(run && isOpen(run));
  }

  async function stop(click: Click, wanted: Topic): Promise<void> {
    await alerts.stop(keyOf(click, wanted));
    await answer(
      click,
      (await isOver(wanted)) ? { content: click.words('alert-gone') } : await viewOf(click, wanted),
    );
  }

  async function showList(click: Click, page = 1): Promise<void> {
    const { user, place, words } = click;
    const [theirs, pings] = await Promise.all([alerts.of(user.userId), accounts.wantsPings(user.userId)]);
    await show(click, listView(words, theirs, { serverId: place.serverId, pings, page }));
  }

  const anywhere = [
    SHOW_REMINDER.onClick(async (click) => answer(click, await viewOf(click, STREAK))),
    OPEN_REMINDER.onClick(async (click) => click.responder.privately(await viewOf(click, STREAK))),
    START_ALERT.onClick(startAgain),
    STOP_ALERT.onClick(stop),
    MY_ALERTS.onClick((click) => showList(click)),
    ALERTS_PAGE.onClick(showList),
    PICK_TO_STOP.onClick(async (click, page) => {
      await alerts.stop(keyOf(click, topic.read(required(click.values[0]).split(':'))));
      await showList(click, page);
    }),
    STOP_ALL.onClick(async (click) => {
      await alerts.stopAll(click.user.userId);
      await showList(click);
    }),
  ];
  return {
    buttons: [
      FOLLOW_RUN.onClick((click, id) => follow(click, id, true)),
      UNFOLLOW_RUN.onClick((click, id) => follow(click, id, false)),
      FOLLOW_HEISTS.onClick(async (click) => {
        const heists: Topic = { kind: 'heist', subject: click.place.serverId };
        await start(click, heists, click.place);
        await answer(click, await viewOf(click, heists));
      }),
      ...anywhere.map((handler) => ({ ...handler, worksAnywhere: true })),
    ],
  };
}
