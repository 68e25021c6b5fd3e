import { type Action, makeAction } from '../../../engine/action.ts';
import { MOST_UNANSWERED } from '../../../matches/alerts/alerts.ts';
import type { Call } from '../../../matches/alerts/followers.ts';
import type { LastVote } from '../../../matches/alerts/last-vote.ts';
import { outcomeOf } from '../../../matches/outcome.ts';
import type { Alert } from '../../../matches/queries/alerts.ts';
import { MINUTE } from '../../../platform/clock.ts';
import type { Reminder } from '../../../practice/daily/reminder.ts';
import { choiceNameAt } from '../../messages/game/choices.ts';
import { howItEnded } from '../../messages/game/ending.ts';
import { IMPORTANCE, importanceOfEvent, tellEvents } from '../../messages/game/narration.ts';
import { lineupOf } from '../../messages/names.ts';
import { plainText } from '../../messages/plain-text.ts';
import {
  button,
  dayAndTime,
  lines,
  linkButton,
  relativeTime,
  rows,
  smallPrint,
  type View,
} from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import { OPEN_TODAY } from '../../screens.ts';
import { STOP_ALERT } from './buttons.ts';

const MOST_EVENTS = 3;
/** A shorter ballot is over before its message is read. */
const WORTH_A_COUNTDOWN = 5 * MINUTE;

export const stopButton = (words: Words, alert: Alert, id = STOP_ALERT.id(alert)) =>
  button(id, words(alert.kind === 'streak' ? 'button-alert-stop.streak' : 'button-alert-stop.run'));

const isLast = ({ unanswered }: Alert) => unanswered + 1 >= MOST_UNANSWERED;

function verdictOn(words: Words, { match, position, wanted, played, isProposalPlayed }: LastVote): string {
  if (isProposalPlayed) return words('alert-vote.plan');
  // A strip's letter means nothing without its picture.
  const isPlayed = makeAction(wanted) === makeAction(played);
  if (wanted.type === 'push') return words(isPlayed ? 'alert-vote.push-played' : 'alert-vote.push-outvoted');
  const nameOf = (action: Action) => choiceNameAt(words, lineupOf(match), position, action);
  return isPlayed
    ? words('alert-vote.played', { choice: nameOf(wanted) })
    : words('alert-vote.outvoted', { choice: nameOf(wanted), played: nameOf(played) });
}

/** What has mattered most since the vote or, if that was in an earlier heist, how that one ended. */
function sequelOf(words: Words, { match, events }: LastVote, currentId: string): string | null {
  if (match.id !== currentId) {
    const outcome = match.status === 'finished' && outcomeOf(match);
    return words('alert-vote.earlier-heist', {
      how: outcome ? howItEnded(match, outcome, words) : '',
    }).trim();
  }
  const notable = events.filter((event) => importanceOfEvent(event) >= IMPORTANCE.notable);
  const told = notable.toSorted((a, b) => importanceOfEvent(a) - importanceOfEvent(b)).slice(-MOST_EVENTS);
  const inOrder = notable.filter((event) => told.includes(event));
  return told.length > 0
    ? words('alert-vote.since', { news: tellEvents(words, lineupOf(match), inOrder) })
    : null;
}

export function callView(
  words: Words,
  { alert, match, lastVote }: Call,
  { serverName, link, now }: { serverName: string; link: string; now: number },
): View {
  const { timer } = match;
  const hasCountdown = timer?.kind === 'vote' && timer.at - now >= WORTH_A_COUNTDOWN;
  return {
    content: lines(
      words(alert.kind === 'heist' ? 'alert-call.heist' : 'alert-call.run', {
        server: plainText(serverName),
      }),
      hasCountdown && words('alert-call.closes', { when: relativeTime(timer.at) }),
      lastVote && verdictOn(words, lastVote),
      lastVote && sequelOf(words, lastVote, match.id),
      isLast(alert) && words('alert-call.last'),
    ),
    components: rows([linkButton(link, words('button-alert-vote')), stopButton(words, alert)]),
  };
}

export const reminderView = (words: Words, { alert, length, endsAt, serverId }: Reminder): View => ({
  content: lines(
    words('alert-reminder.ends', { count: length, when: dayAndTime(endsAt) }),
    isLast(alert) && words('alert-reminder.last'),
    smallPrint(words(serverId ? 'alert-reminder.on-server' : 'alert-reminder.here')),
  ),
  components: rows([
    button(OPEN_TODAY.id(), words('button-daily-today'), { style: 'blue' }),
    stopButton(words, alert),
  ]),
});

/** Discord tells whether somebody takes direct messages only in answer to one. This one makes no sound. */
export const greetingView = (words: Words, alert: Alert): View => ({
  content: words(alert.kind === 'streak' ? 'alert-greeting.streak' : 'alert-greeting.run'),
  components: rows([stopButton(words, alert)]),
  isSilent: true,
});
