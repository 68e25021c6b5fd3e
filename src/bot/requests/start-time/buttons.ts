import { count, nullable, text } from '../../interactions/arguments.ts';
import { type Argument, defineButton, defineForm } from '../../interactions/buttons.ts';

const draftId = text;
/** A fixed offset has a colon, which would end the argument. No zone has a dot. */
const zone: Argument<string> = {
  write: (value) => text.write(value.replace(':', '.')),
  read: (parts) => text.read(parts).replace('.', ':'),
};

/** What can be given a start, by the name of its subcommand. */
export type Timed = 'cup' | 'run';

/** The answers to a question about a start. */
export function startButtonsOf(name: Timed) {
  const retype = defineButton(`${name}-when-form`, draftId);
  return {
    /** With a zone the minutes are since 1970, and without one from the tap. */
    pick: defineButton(`${name}-when`, draftId, count, nullable(zone)),
    pickRegion: defineButton(`${name}-when-region`, draftId),
    pickZone: defineButton(`${name}-when-zone`, draftId),
    retype,
    send: defineForm(`${name}-when-send`, retype),
  };
}

export type StartButtons = ReturnType<typeof startButtonsOf>;
