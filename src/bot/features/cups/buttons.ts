import type { TableRef } from '../../../community/cups/cup.ts';
import { count, oneOf, text } from '../../interactions/arguments.ts';
import { type Argument, defineButton } from '../../interactions/buttons.ts';
import { cupId } from '../../screens.ts';

/** From 1. With 0, the page that has the user on it. */
const page = count;

export const JOIN_CUP = defineButton('cup-join', cupId);
export const LEAVE_CUP = defineButton('cup-leave', cupId);
export const START_CUP = defineButton('cup-start', cupId);
export const CUP_STANDINGS = defineButton('cup-standings', cupId, page);
export const CUP_TABLES = defineButton('cup-tables', cupId, page);
export const CUP_RULES = defineButton('cup-rules', cupId);
export const CUP_DETAILS = defineButton('cup-details', cupId);
export const CUP_TIE_BREAKS = defineButton('cup-ties', cupId, count);

const STEPS = ['start', 'next-round', 'pause', 'resume', 'call-off'] as const;
export type Step = (typeof STEPS)[number];

const tableRef: Argument<TableRef> = {
  write: ({ round, table, attempt }) => [round, table, attempt].flatMap(count.write),
  read: (parts) => ({ round: count.read(parts), table: count.read(parts), attempt: count.read(parts) }),
};
/** The seats of those who have been placed so far, best first, as digits. */
const seats = text;

export const MANAGE_CUP = defineButton('cup-manage', cupId);
export const TAKE_STEP = defineButton('cup-do', cupId, oneOf(STEPS));
export const GIVE_UP_PLACE = defineButton('cup-out', cupId);
export const PICK_ENTRANT = defineButton('cup-entrant', cupId);
export const REMOVE_ENTRANT = defineButton('cup-remove', cupId, text);
/** The number is that of the round, from 0. */
export const PICK_TABLE = defineButton('cup-table', cupId, count);
export const PLACE_SEATS = defineButton('cup-order', cupId, tableRef, seats);
export const SETTLE_TABLE = defineButton('cup-settle', cupId, tableRef, seats);
export const REPLAY_TABLE = defineButton('cup-again', cupId, tableRef);

export const STOP_WEEKLY_CUP = defineButton('cup-weekly-stop');
export const DROP_CHAMPION_ROLE = defineButton('cup-role-drop');

export const OPEN_HALL_OF_FAME = defineButton('hall-of-fame');
