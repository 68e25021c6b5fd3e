import type { Servers } from '../../community/servers/settings.ts';
import type { UserRequest } from '../interactions/request.ts';
import { type ButtonLook, button, lines, rows, smallPrint, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { OPEN_RANKED, OPEN_SOLO } from '../screens.ts';

/** False on a server whose managers have switched ranked play off. */
export const allowsRanked = async (
  servers: Pick<Servers, 'settings'>,
  { setting, place }: UserRequest,
): Promise<boolean> => setting !== 'server' || (await servers.settings(place.serverId)).allowsRanked;

export const rankedButton = (words: Words, look?: ButtonLook) =>
  button(OPEN_RANKED.id(), words('button-ranked.open'), look);

export const switchedOffView = (words: Words): View => ({
  content: lines(words('ranked-off'), smallPrint(words('ranked-off.elsewhere'))),
  components: rows([button(OPEN_SOLO.id(), words('button-solo.open'), { style: 'blue' })]),
});

export const withoutRankedButton = <V extends View>(view: V): V => ({
  ...view,
  components: rows(
    ...(view.components ?? []).map(({ components }) =>
      components.filter((part) => !('custom_id' in part && part.custom_id === OPEN_RANKED.id())),
    ),
  ),
});
