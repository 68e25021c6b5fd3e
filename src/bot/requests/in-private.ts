import type { Click } from '../interactions/request.ts';
import type { View } from '../messages/view.ts';

/** Shows a private screen: in place of the clicked message if that is private too, and else as a new one. */
export const showInPrivate = ({ isPrivate, responder }: Click, view: View): Promise<void> =>
  isPrivate ? responder.update(view) : responder.privately(view);
