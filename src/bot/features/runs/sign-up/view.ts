import { isOpenSignUp, latestStartOf, type SignUp } from '../../../../community/runs/sign-up.ts';
import type { User } from '../../../../matches/match.ts';
import { text } from '../../../interactions/arguments.ts';
import { defineButton } from '../../../interactions/buttons.ts';
import { voteTimeText } from '../../../messages/game/vote-time.ts';
import { userName } from '../../../messages/names.ts';
import { phoneName } from '../../../messages/phone-lines.ts';
import {
  button,
  dayAndTime,
  lines,
  relativeTime,
  rows,
  smallPrint,
  type View,
} from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { OPEN_RULES } from '../../../screens.ts';

const signUpId = text;
export const JOIN_RUN = defineButton('run-join', signUpId);
export const LEAVE_RUN = defineButton('run-leave', signUpId);
export const START_RUN = defineButton('run-start', signUpId);
export const CALL_OFF_RUN = defineButton('run-call-off', signUpId);

const NAMES_SHOWN = 5;

/** The latest to join come first. */
function namesLine(words: Words, entrants: readonly User[]): string {
  const names = entrants.slice(-NAMES_SHOWN).map(({ name }) => userName(words, phoneName(name)));
  const more = entrants.length - names.length;
  return smallPrint(`${names.reverse().join(', ')}${more > 0 ? ` +${more}` : ''}`);
}

export function signUpView(words: Words, signUp: SignUp, entrants: readonly User[]): View {
  const { id, status, startsAt, options, choices } = signUp;
  const format = options.format === 'heist' ? 'heist' : 'classic';
  const title = `### 🗳️ ${words(`sign-up-title.${format}`)}`;
  const statusLine = words(`sign-up-status.${signUp.isBanned ? 'banned' : status}`, {
    when: relativeTime(status === 'delayed' ? latestStartOf(signUp) : startsAt),
    time: dayAndTime(startsAt),
  });
  if (!isOpenSignUp(signUp)) return { content: lines(title, statusLine), components: [] };
  return {
    content: lines(
      title,
      words(`sign-up-pitch.${format}`),
      statusLine,
      words('sign-up-entrants', { count: entrants.length }),
      entrants.length > 0 && namesLine(words, entrants),
      smallPrint(words('sign-up-about', { time: voteTimeText(words, choices.voteMs) })),
    ),
    components: rows(
      [
        button(JOIN_RUN.id(id), words('button-join'), { style: 'green' }),
        button(LEAVE_RUN.id(id), words('button-leave')),
        button(START_RUN.id(id), words('button-start')),
      ],
      [
        button(OPEN_RULES.id(), words('button-rules')),
        button(CALL_OFF_RUN.id(id), words('button-sign-up.call-off')),
      ],
    ),
  };
}
