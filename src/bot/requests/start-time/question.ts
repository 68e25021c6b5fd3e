import type { Accounts } from '../../../accounts/accounts.ts';
import type { Home } from '../../../community/home/home.ts';
import type { Homes } from '../../../community/home/homes.ts';
import type { Drafts } from '../../../community/servers/drafts.ts';
import { FURTHEST_START_DAYS } from '../../../community/start-times.ts';
import { type Clock, DAY, MINUTE } from '../../../platform/clock.ts';
import type { StoredJson } from '../../../platform/store/stored-json.ts';
import { LONGEST_WRITTEN_TIME, type Reading, readTime } from '../../../platform/written-time/read-time.ts';
import type { ButtonHandler } from '../../interactions/buttons.ts';
import { show } from '../../interactions/kit.ts';
import { pickedRegion, pickedZone } from '../../interactions/picked-zone.ts';
import type { Click, UserRequest } from '../../interactions/request.ts';
import { writerOf } from '../../messages/time-words.ts';
import { clipped, type View } from '../../messages/view.ts';
import { type StartButtons, startButtonsOf, type Timed } from './buttons.ts';
import { MOST_READINGS, type Start, startForm, startProblemView, whichStartView } from './view.ts';

export interface StartNeeds {
  readonly clock: Clock;
  readonly accounts: Accounts;
  readonly homes: Homes;
  readonly drafts: Drafts;
}

interface StartSubject<Draft> {
  readonly name: Timed;
  readonly json: StoredJson<Draft>;
  /** Whether it can still be held in this channel. If not, the organiser has been told why. */
  canBeHeld(request: UserRequest): Promise<boolean>;
  /** Gives the answer, or null if the organiser has had a refusal. */
  open(request: UserRequest, draft: Draft, start: Start): Promise<View | null>;
}

/** How far an organiser has come, if they are answering a question. */
interface Answered {
  readonly draftId?: string;
  readonly picked?: Reading;
}

/** A server that has never had a home is in UTC only by default. */
const zoneOfHome = ({ channelId, zone }: Home) => (channelId || zone !== 'UTC' ? zone : null);

/** Reads the start that an organiser typed, and asks them until it means just one time. */
export class StartQuestion<Draft extends { readonly start: string | null }> {
  readonly #buttons: StartButtons;

  constructor(
    private readonly needs: StartNeeds,
    private readonly subject: StartSubject<Draft>,
  ) {
    this.#buttons = startButtonsOf(subject.name);
  }

  /** Opens what was drafted, or else asks. Gives the answer, or null if the organiser has had a refusal. */
  async openOrAsk(
    request: UserRequest,
    draft: Draft,
    { draftId, picked }: Answered = {},
  ): Promise<View | null> {
    const { clock, accounts, homes, drafts } = this.needs;
    const { place, user, words } = request;
    const home = await homes.find(place.serverId);
    const { timeZone } = await accounts.preferences(user.userId);
    const now = clock.now();
    const writer = writerOf(words, timeZone ?? zoneOfHome(home));
    const read = picked ? (picked.at > now ? [picked] : 'past') : readTime(draft.start ?? '', writer, now);
    const readings =
      typeof read === 'string' ? [] : read.filter(({ at }) => at <= now + FURTHEST_START_DAYS * DAY);
    if (readings[0] && read.length === 1) {
      const { at, zone } = readings[0];
      const isInHomeZone = timeZone === null && zone === home.zone;
      const opened = await this.subject.open(request, draft, {
        at,
        zone: zone ?? timeZone ?? home.zone,
        isInHomeZone,
      });
      if (opened && draftId) await drafts.drop(place.serverId, draftId);
      return opened;
    }

    const typed = clipped(draft.start ?? '', LONGEST_WRITTEN_TIME);
    const start = {
      typed,
      now,
      buttons: this.#buttons,
      draftId: await drafts.keep(this.subject.json, place.serverId, { ...draft, start: typed }, draftId),
    };
    if (typeof read === 'string') return startProblemView(words, start, read);
    if (readings.length === 0) return startProblemView(words, start, 'too-far');
    if (readings.length > MOST_READINGS) return startProblemView(words, start, 'unreadable');
    return whichStartView(words, start, readings, readings.length < read.length);
  }

  handlers(): ButtonHandler[] {
    const { clock, accounts } = this.needs;
    const buttons = this.#buttons;
    return [
      buttons.pick.onClick((click, draftId, minutes, zone) => {
        const picked = { at: (zone ? 0 : clock.now()) + minutes * MINUTE, zone };
        return this.#answer(click, draftId, (draft) => this.openOrAsk(click, draft, { draftId, picked }));
      }),
      buttons.pickRegion.onClick((click, draftId) =>
        this.#answer(click, draftId, async ({ start }) =>
          startProblemView(
            click.words,
            { draftId, buttons, typed: start ?? '', now: clock.now() },
            'no-zone',
            pickedRegion(click.values),
          ),
        ),
      ),
      buttons.pickZone.onClick((click, draftId) =>
        this.#answer(click, draftId, async (draft) => {
          await accounts.setTimeZone(click.user.userId, pickedZone(click.values));
          return this.openOrAsk(click, draft, { draftId });
        }),
      ),
      buttons.retype.onClick((click, draftId) =>
        this.#answer(click, draftId, async ({ start }) => {
          const { responder, words } = click;
          if (!(await responder.showModal(startForm(words, buttons.send.id(draftId), start ?? ''))))
            await responder.privately({ content: words('set-form.too-late') });
          return null;
        }),
      ),
      buttons.send.onClick((click, draftId) =>
        this.#answer(click, draftId, (draft) =>
          this.openOrAsk(click, { ...draft, start: click.fields.start ?? '' }, { draftId }),
        ),
      ),
    ];
  }

  /** Checks everything again, since the question may have been open for long. */
  async #answer(click: Click, draftId: string, viewOf: (draft: Draft) => Promise<View | null>) {
    const { responder, place, words } = click;
    const { name, json } = this.subject;
    if (!click.isOrganiser) return responder.privately({ content: words('refusal.not-organiser') });
    const draft = await this.needs.drafts.find(json, place.serverId, draftId);
    if (!draft) return show(click, { content: words(`start-question-gone.${name}`), components: [] });
    const view = (await this.subject.canBeHeld(click)) && (await viewOf(draft));
    if (view) await show(click, view);
  }
}
