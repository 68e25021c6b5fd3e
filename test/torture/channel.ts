import { buttonsOf } from '../support/table.ts';

// Classifies a channel's public messages by their buttons and attachments.

export const idsOn = (message) => buttonsOf(message).flatMap(({ custom_id }) => custom_id ?? []);

export const isResult = (message) => idsOn(message).some((id) => id.startsWith('replay:'));

/** A lobby or a board that still has its buttons. */
export const isLive = (message) => idsOn(message).some((id) => /^(join|help):/.test(id));

/** The id of the cup whose living message this is. */
export const cupIdOn = (message) =>
  idsOn(message)
    .find((id) => /^cup-(manage|standings):/.test(id))
    ?.split(':')[1];

export const isBoard = (message) =>
  isLive(message) || (message.attachments.length > 0 && !isResult(message) && !cupIdOn(message));

/** The message with a run's leading plans. */
export const isPlans = (message) => idsOn(message).some((id) => id.startsWith('run-back:'));

/** The board of a run that is open. */
export const isRunBoard = (message) =>
  idsOn(message).some((id) => id.startsWith('propose:')) && !isPlans(message);

export const visibleParts = (message) => [
  message.content,
  buttonsOf(message).map(({ custom_id, label, disabled }) => [custom_id, label, Boolean(disabled)]),
];
