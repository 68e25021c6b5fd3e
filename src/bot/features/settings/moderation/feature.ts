import { type Bars, MOST_BARS } from '../../../../community/moderation/bars.ts';
import { deedsOn } from '../../../../community/moderation/deeds.ts';
import type { Clock } from '../../../../platform/clock.ts';
import { digestOf } from '../../../../platform/digest.ts';
import type { Store } from '../../../../platform/store/store.ts';
import type { Records } from '../../../../records/records.ts';
import type { Bot } from '../../../bot.ts';
import { lookUpMember, type Member } from '../../../discord/look-up-member.ts';
import { required } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { confirm, show } from '../../../interactions/kit.ts';
import type { Click, UserRequest } from '../../../interactions/request.ts';
import { userName } from '../../../messages/names.ts';
import type { View } from '../../../messages/view.ts';
import { forServerModerators } from '../../../requests/for-moderators.ts';
import type { MatchRequests } from '../../../requests/match-requests.ts';
import { BAR, OPEN_MODERATION } from '../../../screens.ts';
import { LIFT_BAR, OPEN_BARS, OPEN_DEEDS, PICK_BAR, PICK_MEMBER } from './buttons.ts';
import { deedsView } from './deeds-view.ts';
import { runButtons } from './run.ts';
import { barredName, barsView, costOfBar, moderationView, type Subject, subjectView } from './view.ts';

interface Needs {
  readonly bars: Bars;
  readonly bot: Bot;
  readonly clock: Clock;
  readonly records: Records;
  readonly requests: MatchRequests;
  readonly store: Store;
}

export const moderationScreen = async (bars: Bars, request: UserRequest, news?: string): Promise<View> =>
  moderationView(request, (await bars.list(request.place.serverId)).length, news);

function whyNotBarrable(isSelf: boolean, member: Member | null, isRival: boolean): Subject['whyNotBarrable'] {
  if (isSelf) return 'self';
  if (member?.isBot) return 'bot';
  if (member?.moderatesServer) return 'moderator';
  return isRival ? 'rival' : null;
}

/** What the moderators of a whole server do about its people, and their record of who did what. */
export function moderationFeature({ bars, bot, clock, records, requests, store }: Needs): Feature {
  const open = async (click: Click, news?: string) => show(click, await moderationScreen(bars, click, news));

  async function subjectOf({ place: { serverId }, user }: Click, picked = ''): Promise<Subject> {
    const userId = required(/^\d{1,20}$/.exec(picked))[0];
    const member = await lookUpMember(bot.client, serverId, userId);
    const bar = await bars.find(serverId, digestOf(userId));
    const recorded = await records.nameOf(serverId, userId);
    const stakes = await bars.stakesOf(serverId, userId, user.userId);
    return {
      userId,
      name: member?.name ?? recorded ?? bar?.name ?? '',
      bar,
      isHidden: recorded === null ? null : await records.isHidden(serverId, userId),
      whyNotBarrable: whyNotBarrable(userId === user.userId, member, stakes.isRival),
      stakes,
    };
  }

  async function bar(click: Click, userId: string): Promise<void> {
    const { words, place } = click;
    const subject = await subjectOf(click, userId);
    const { name } = subject;
    if (subject.bar || subject.whyNotBarrable) return show(click, subjectView(words, subject));
    if (!click.isConfirmed)
      return confirm(click, {
        cost: costOfBar(words, subject),
        yes: { id: BAR.id(userId), label: words('button-moderation.bar-yes') },
        no: { id: OPEN_MODERATION.id() },
      });
    const isBarred = await bars.add(place.serverId, { userId, name }, click.noteDeed);
    await open(
      click,
      isBarred
        ? words('bar-done', { name: userName(words, name) })
        : words('bar-too-many', { most: MOST_BARS }),
    );
  }

  async function lift(click: Click, digest: string): Promise<void> {
    const { words, place, isConfirmed } = click;
    const found = await (isConfirmed
      ? bars.lift(place.serverId, digest, click.noteDeed)
      : bars.find(place.serverId, digest));
    if (!found) return open(click, words('lift-gone'));
    const name = barredName(words, found);
    if (isConfirmed) return open(click, words('lift-done', { name }));
    await confirm(click, {
      cost: words('lift-confirm', { name }),
      yes: { id: LIFT_BAR.id(digest), label: words('button-moderation.lift-yes'), style: 'green' },
      no: { id: OPEN_MODERATION.id() },
    });
  }

  async function showBars(click: Click, page: number): Promise<void> {
    await show(click, barsView(click.words, await bars.list(click.place.serverId), page));
  }

  async function showDeeds(click: Click, page: number): Promise<void> {
    const deeds = await store.read((db) => deedsOn(db, click.place.serverId, clock.now()));
    await show(click, await deedsView(click, deeds, page));
  }

  return {
    buttons: [
      ...runButtons(requests),
      OPEN_MODERATION.onClick(forServerModerators((click) => open(click))),
      PICK_MEMBER.onClick(
        forServerModerators(async (click) =>
          show(click, subjectView(click.words, await subjectOf(click, click.values[0]))),
        ),
      ),
      BAR.onClick(forServerModerators(bar)),
      OPEN_BARS.onClick(forServerModerators(showBars)),
      PICK_BAR.onClick(forServerModerators((click) => lift(click, required(click.values[0])))),
      LIFT_BAR.onClick(forServerModerators(lift)),
      OPEN_DEEDS.onClick(forServerModerators(showDeeds)),
    ],
  };
}
