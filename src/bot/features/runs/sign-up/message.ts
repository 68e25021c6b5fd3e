import type { LivingRecord } from '../../../../community/living-record.ts';
import { isOpenSignUp, type SignUp } from '../../../../community/runs/sign-up.ts';
import { SHOW_SIGN_UP } from '../../../../community/runs/sign-ups.ts';
import { isOpen } from '../../../../matches/match.ts';
import { isRecent } from '../../../../platform/clock.ts';
import type { NextStep } from '../../../../platform/jobs/job.ts';
import { callEntrants } from '../../../boards/call-entrants.ts';
import { keepBoardBelow } from '../../../boards/keep-board-below.ts';
import { EDIT_EVERY, LivingMessage } from '../../../boards/living-message.ts';
import { tolerate } from '../../../discord/errors.ts';
import { discordJob } from '../../../discord/retries.ts';
import { watchChannels } from '../../../events/watch-channels.ts';
import type { SignUpNeeds } from './needs.ts';
import { signUpView } from './view.ts';

/** Keeps each sign-up's message up to date, and calls its entrants when the run starts. */
export function keepSignUpMessages(needs: SignUpNeeds): void {
  const { jobs, signUps } = needs;
  jobs.handle(
    SHOW_SIGN_UP,
    discordJob(needs, {
      async run(id) {
        const signUp = await signUps.find(id);
        if (!signUp) return null;
        return show(needs, signUp).catch(async (error) => {
          tolerate('channel-gone')(error);
          await signUps.callOff(id);
          return null;
        });
      },
      isStillNeeded: async (id) => (await signUps.find(id)) !== null,
    }),
  );
  watchChannels(needs, {
    openIn: (channelId) => signUps.openIn(channelId),
    messageIdOf: async ({ message }: SignUp) => message.messageId,
    showAgain: (signUp) => signUps.showAgain(signUp),
    callOff: ({ id }) => signUps.callOff(id),
  });
}

/** It is safe to repeat. */
async function show(needs: SignUpNeeds, signUp: SignUp): Promise<NextStep> {
  const { bot, clock, channels, matches, presenter, signUps } = needs;
  const { id, channelId, matchId, status } = signUp;
  let { shownAt } = signUp;
  const isNews = signUp.message.occasion !== status;
  if (!isNews && isRecent(clock, shownAt, EDIT_EVERY)) return { dueAt: shownAt + EDIT_EVERY, data: null };

  const words = await bot.publicWords(signUp.serverId);
  const entrants = await signUps.entrantsOf(signUp);
  const run = isNews && matchId ? await matches.find(matchId) : null;
  if (run && isOpen(run)) {
    await presenter.whenIdle(run.id);
    const callId = await callEntrants(needs, signUp, `run ${id} call`, words('sign-up-call'), entrants);
    if (callId) await keepBoardBelow(needs, channelId, callId);
  }

  const view = signUpView(words, signUp, entrants);
  const save = (message: LivingRecord) => signUps.saveDisplay(id, { message, shownAt });
  const message = new LivingMessage(
    { channels, clock, channelId, key: `sign-up ${id}`, save },
    signUp.message,
  );
  try {
    await message.recover();
    // News moves it to the bottom of the chat, unless the run's board is to stay there.
    if (message.record.occasion !== status && status !== 'started')
      await message.replace(view, { occasion: status });
    else if (isOpenSignUp(signUp)) await message.update(view);
    else await message.edit(view);
    message.note({ occasion: status });
    await message.deleteOld();
    shownAt = clock.now();
  } finally {
    await save(message.record);
  }
  return null;
}
