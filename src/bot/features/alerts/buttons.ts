import { ALERT_KINDS, type Topic } from '../../../matches/queries/alerts.ts';
import { count, matchId, oneOf, text } from '../../interactions/arguments.ts';
import { type Argument, defineButton } from '../../interactions/buttons.ts';

export const topic: Argument<Topic> = {
  write: ({ kind, subject }) => [kind, subject],
  read: (parts) => ({ kind: oneOf(ALERT_KINDS).read(parts), subject: text.read(parts) }),
};

export const START_ALERT = defineButton('alert-start', topic);
export const STOP_ALERT = defineButton('alert-stop', topic);
/** On a screen that covers a voter's own board. */
export const UNFOLLOW_RUN = defineButton('unfollow', matchId);
export const ALERTS_PAGE = defineButton('alerts-page', count);
/** A menu of topics, on this page. */
export const PICK_TO_STOP = defineButton('alerts-pick', count);
export const STOP_ALL = defineButton('alerts-stop-all');
export const SHOW_REMINDER = defineButton('alerts-reminder');
