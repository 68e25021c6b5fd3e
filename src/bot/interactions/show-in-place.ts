import type { View } from '../messages/view.ts';
import type { Click } from './request.ts';

/** Replaces the private message that was clicked. A click on a public message gets a new private one. */
export const showInPlace = ({ responder, isPrivate }: Click, view: View) =>
  isPrivate ? responder.update(view) : responder.privately(view);
