import { idsOn } from './channel.ts';

// Classifies a ranked player's private messages by their buttons.

export const idWith = (message, verb) => idsOn(message).find((id) => id.split(':')[0] === verb);

/** It says that its reader has a place in the queue, or has offered a rematch. */
export const isWaiting = (message) => Boolean(idWith(message, 'ranked-leave'));

export const isRankedResult = (message) => Boolean(idWith(message, 'ranked-next'));

/** The id of the game whose live board this is. */
export const gameOn = (message) => idWith(message, 'give-up')?.split(':')[1];

/** The id of the game that it asks whether to resign. */
export const questionOn = (message) => idWith(message, 'yes-give-up')?.split(':')[1];
