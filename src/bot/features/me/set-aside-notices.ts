import type { SetAside } from '../../../platform/store/set-aside.ts';
import type { UserRequest } from '../../interactions/request.ts';
import { button, rows } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';
import {
  OPEN_CUP_SETTINGS,
  OPEN_HOME_SETTINGS,
  OPEN_ME,
  OPEN_SETS,
  OPEN_SETTINGS,
  OPEN_SOLO,
} from '../../screens.ts';

/** By the kind of what was set aside: what its owner reads, and the button that leads on. */
const noticesIn = (words: Words): Partial<Record<string, [text: string, id: string, label: string]>> => ({
  match: [words('set-aside.match'), OPEN_ME.id(), words('button-me-open')],
  cup: [words('set-aside.cup'), OPEN_ME.id(), words('button-me-open')],
  'private game': [words('set-aside.private-game'), OPEN_SOLO.id(), words('button-solo.open')],
  settings: [words('set-aside.settings'), OPEN_SETTINGS.id(), words('button-open-settings')],
  home: [words('set-aside.home'), OPEN_HOME_SETTINGS.id(), words('button-home')],
  set: [words('set-aside.set'), OPEN_SETS.id(), words('button-sets')],
  'weekly cup': [words('set-aside.weekly-cup'), OPEN_CUP_SETTINGS.id(), words('button-cup.cups')],
});

/** Once a request has its answer, privately tells the person of anything of theirs that was set aside. */
export async function tellOfDamage(setAside: SetAside, request: UserRequest): Promise<void> {
  const { responder, user, place, isManager, words } = request;
  await responder.finished;
  for (const kind of await setAside.takeNotices(isManager ? [user.userId, place.serverId] : [user.userId])) {
    const notice = noticesIn(words)[kind];
    if (!notice) continue;
    const [text, id, label] = notice;
    await responder.privately({
      content: `⚠️ ${text}`,
      components: rows([button(id, label, { style: 'blue' })]),
    });
  }
}
