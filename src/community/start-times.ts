import { DAY, HOUR } from '../platform/clock.ts';

export const FURTHEST_START_DAYS = 60;
/** A cup or run that the bot could not start within this time is called off, since its entrants will have gone. */
export const LATEST_START = { live: HOUR, relaxed: 2 * DAY };
