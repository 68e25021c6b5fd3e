import { isOpenSignUp, MOST_ENTRANTS, RUN_DRAFT, type RunDraft } from '../../../../community/runs/sign-up.ts';
import type { SignUpRefusal } from '../../../../community/runs/sign-ups.ts';
import type { Button, ButtonHandler } from '../../../interactions/buttons.ts';
import { confirm, show } from '../../../interactions/kit.ts';
import type { Click, UserRequest } from '../../../interactions/request.ts';
import { button, lines, rows, type View } from '../../../messages/view.ts';
import { StartQuestion } from '../../../requests/start-time/question.ts';
import { openedView, type Start } from '../../../requests/start-time/view.ts';
import { ME_PREFERENCES, OPEN_ME, OPEN_TUTORIAL } from '../../../screens.ts';
import { keepSignUpMessages } from './message.ts';
import type { SignUpNeeds } from './needs.ts';
import { CALL_OFF_RUN, JOIN_RUN, LEAVE_RUN, START_RUN, signUpView } from './view.ts';

const refuse = (click: Click, refusal: 'over' | 'full') =>
  show(click, {
    content: click.words(`sign-up-refusal.${refusal}`, { most: MOST_ENTRANTS }),
    components: rows([button(OPEN_ME.id(), click.words('button-me-open'))]),
  });

/** What `/booty run start:` does, and the sign-up's buttons. Each tap is answered in private, and the message follows by itself. */
export function signUpFeature(needs: SignUpNeeds) {
  const { accounts, matches, opener, signUps } = needs;
  keepSignUpMessages(needs);

  async function canBeHeld(request: UserRequest): Promise<boolean> {
    const { place, responder, words } = request;
    const other = await signUps.openIn(place.channelId);
    if (!other) return opener.isPlayableHere(request);
    const view = signUpView(words, other, await signUps.entrantsOf(other));
    await responder.privately({ ...view, content: lines(words('sign-up-exists'), view.content) });
    return false;
  }

  async function open(request: UserRequest, { options, choices }: RunDraft, start: Start): Promise<View> {
    const { place, words } = request;
    if (!(await signUps.open(place, { options, choices, startsAt: start.at }, request.noteDeed)))
      return { content: words('sign-up-exists'), components: [] };
    const isBusy = (await matches.openIn(place.channelId)) !== null;
    return openedView(words, words('sign-up-opened'), start, isBusy && words('sign-up-channel-busy'));
  }

  const question = new StartQuestion(needs, { name: 'run', json: RUN_DRAFT, canBeHeld, open });

  /** Neither of an organiser's steps can be taken back. */
  const forOrganisers = (
    which: Button<[string]>,
    step: 'start' | 'call-off',
    take: (click: Click, id: string) => Promise<SignUpRefusal | null>,
  ): ButtonHandler =>
    which.onClick(async (click, id) => {
      const { words } = click;
      const signUp = await signUps.find(id);
      if (!signUp || !isOpenSignUp(signUp)) return refuse(click, 'over');
      if (!(await click.access.organises(signUp.channelId)))
        return click.responder.privately({ content: words('refusal.not-organiser') });
      if (!click.isConfirmed)
        return confirm(click, {
          cost: words(`sign-up-confirm.${step}`),
          yes: {
            id: which.id(id),
            label: words(`button-sign-up.yes-${step}`),
            ...(step === 'start' && { style: 'green' }),
          },
        });
      const refusal = await take(click, id);
      return refusal
        ? refuse(click, 'over')
        : show(click, { content: words(`sign-up-done.${step}`), components: [] });
    });

  return {
    async openOrAsk(request: UserRequest, draft: RunDraft): Promise<void> {
      const view = (await canBeHeld(request)) && (await question.openOrAsk(request, draft));
      if (view) await request.responder.privately(view);
    },
    buttons: [
      ...question.handlers(),
      JOIN_RUN.onClick(async (click, id) => {
        const { user, words } = click;
        const refusal = await signUps.join(id, user);
        if (refusal === 'over' || refusal === 'full') return refuse(click, refusal);
        const isPinged = await accounts.wantsPings(user.userId);
        await show(click, {
          content: words(`sign-up-joined.${isPinged ? 'pinged' : 'quiet'}`),
          components: rows([
            button(OPEN_TUTORIAL.id(), words('button-learn')),
            !isPinged && button(ME_PREFERENCES.id(), words('button-me-preferences')),
          ]),
        });
      }),
      LEAVE_RUN.onClick(async (click, id) => {
        const refusal = await signUps.leave(id, click.user.userId);
        if (refusal === 'over') return refuse(click, refusal);
        await show(click, {
          content: click.words(refusal ? 'sign-up-not-joined' : 'sign-up-done.leave'),
          components: rows([button(JOIN_RUN.id(id), click.words('button-join'))]),
        });
      }),
      forOrganisers(START_RUN, 'start', (click, id) => signUps.startNow(id, click.noteDeed)),
      forOrganisers(CALL_OFF_RUN, 'call-off', (click, id) => signUps.callOff(id, click.noteDeed)),
    ],
  };
}
