import { buttonsOf } from '../support/table.ts';

// Classifies a channel's public messages by their buttons and attachments.

export const idsOn = (message) => buttonsOf(message).flatMap(({ custom_id }) => custom_id ?? []);

export const isResult = (message) => idsOn(message).some((id) => id.startsWith('rematch:'));

/** A lobby or a board that still has its buttons. */
export const isLive = (message) => idsOn(message).some((id) => /^(join|help):/.test(id));

export const isBoard = (message) => isLive(message) || (message.attachments.length > 0 && !isResult(message));
