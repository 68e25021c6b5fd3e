import { count, nullable, text } from '../../interactions/arguments.ts';
import { type Argument, defineButton, defineForm } from '../../interactions/buttons.ts';
import { cupId } from '../../screens.ts';

/** From 1. With 0, the page that has the user on it. */
const page = count;

export const JOIN_CUP = defineButton('cup-join', cupId);
export const LEAVE_CUP = defineButton('cup-leave', cupId);
export const START_CUP = defineButton('cup-start', cupId);
export const CUP_STANDINGS = defineButton('cup-standings', cupId, page);
export const CUP_TABLES = defineButton('cup-tables', cupId, page);
export const CUP_RULES = defineButton('cup-rules', cupId);

const draftId = text;
/** A fixed offset has a colon, which would end the argument. No zone has a dot. */
const zone: Argument<string> = {
  write: (value) => text.write(value.replace(':', '.')),
  read: (parts) => text.read(parts).replace('.', ':'),
};

/** With a zone the minutes are since 1970, and without one from the tap. */
export const PICK_START = defineButton('cup-when', draftId, count, nullable(zone));
export const PICK_START_REGION = defineButton('cup-when-region', draftId);
export const PICK_START_ZONE = defineButton('cup-when-zone', draftId);
export const RETYPE_START = defineButton('cup-when-form', draftId);
export const SEND_START = defineForm('cup-when-send', RETYPE_START);
