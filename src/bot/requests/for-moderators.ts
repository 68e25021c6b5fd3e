import type { Click } from '../interactions/request.ts';

/** Checked at each click, since somebody can lose the permission while the screen is open. */
export const forServerModerators =
  <Args extends unknown[]>(handle: (click: Click, ...args: Args) => Promise<void>) =>
  (click: Click, ...args: Args) =>
    click.access.moderatesServer
      ? handle(click, ...args)
      : click.responder.privately({ content: click.words('not-server-moderator') });
