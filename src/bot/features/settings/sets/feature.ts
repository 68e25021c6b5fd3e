import type { ServerSet } from '../../../../community/servers/sets/server-sets.ts';
import type { Servers } from '../../../../community/servers/settings.ts';
import { DEFAULT_OPTIONS } from '../../../../matches/options.ts';
import { required } from '../../../interactions/buttons.ts';
import type { Feature } from '../../../interactions/feature.ts';
import { confirm, show } from '../../../interactions/kit.ts';
import type { Click, UserRequest } from '../../../interactions/request.ts';
import { plainText } from '../../../messages/plain-text.ts';
import { noticeView } from '../../../requests/chosen-set.ts';
import type { MatchOpener } from '../../../requests/match-opener.ts';
import { OPEN_SETS } from '../../../screens.ts';
import { type AddingNeeds, addFile, openForm, sendForm } from './adding.ts';
import {
  BUILT_IN_ID,
  DELETE_SET,
  OPEN_SET_FORM,
  PICK_SET,
  PLAY_SET,
  REVERT_SET,
  SEND_SET_FORM,
  SET_FILE,
  SHOW_SET,
} from './buttons.ts';
import { builtInSet, fileView, listView, refusalText, setView } from './view.ts';

const askToDelete = (click: Click, { set, version }: ServerSet) =>
  confirm(click, {
    cost: click.words('set-delete.ask', { name: plainText(set.name) }),
    yes: { id: DELETE_SET.id(set.id, version), label: click.words('button-set.confirm-delete') },
    no: { id: SHOW_SET.id(set.id), label: click.words('button-set.keep') },
  });

/** A person can lose the permission while the buttons are still on their screen. */
const forManagers =
  <Request extends UserRequest, Args extends unknown[]>(
    handle: (request: Request, ...args: Args) => Promise<void>,
  ) =>
  (request: Request, ...args: Args) =>
    request.isManager
      ? handle(request, ...args)
      : request.responder.privately(noticeView(request.words, refusalText(request.words, 'not-manager')));

export function setsFeature(needs: AddingNeeds, servers: Servers, opener: MatchOpener): Feature {
  const { serverSets } = needs;

  const list = async ({ words, place, isManager }: UserRequest, news?: string) =>
    listView(words, await serverSets.list(place.serverId), isManager, news);

  async function withSet(click: Click, id: string, use: (found: ServerSet) => Promise<void>): Promise<void> {
    const { place, words } = click;
    const found = id === BUILT_IN_ID ? builtInSet(words) : await serverSets.find(place.serverId, id);
    return found ? use(found) : show(click, await list(click, refusalText(words, 'gone')));
  }

  const showSet = (click: Click, id: string, news?: string) =>
    withSet(click, id, async (found) =>
      show(click, await click.drawInTurn(() => setView(click.words, found, click.isManager, news))),
    );

  return {
    commands: [
      {
        name: 'sets',
        options: [{ name: 'file', type: 'attachment' }],
        async run(request, options) {
          const file = options.getAttachment('file');
          if (!file) return request.responder.privately(await list(request));
          await forManagers((manager) => addFile(needs, manager, file))(request);
        },
      },
    ],
    buttons: [
      OPEN_SETS.onClick(async (click) => show(click, await list(click))),
      PICK_SET.onClick((click) => showSet(click, required(click.values[0]))),
      SHOW_SET.onClick(showSet),
      SET_FILE.onClick((click, id) =>
        withSet(click, id, ({ set }) => click.responder.privately(fileView(click.words, set))),
      ),
      PLAY_SET.onClick((click, id, mode) =>
        withSet(click, id, async ({ set }) => {
          const { defaults } = await servers.settings(click.place.serverId);
          const { die, strips } = DEFAULT_OPTIONS;
          const options = { ...DEFAULT_OPTIONS, ...defaults, mode, die, strips };
          await opener.openLobby(click, id === BUILT_IN_ID ? options : { ...options, set });
        }),
      ),
      OPEN_SET_FORM.onClick(forManagers((click, source, id) => openForm(needs, click, source, id))),
      SEND_SET_FORM.onClick(forManagers((click, source, id) => sendForm(needs, click, source, id))),
      REVERT_SET.onClick(
        forManagers(async (click, id, version) => {
          const { place, words } = click;
          const reverted = await serverSets.revert(place.serverId, id, version, click.noteDeed);
          await showSet(
            click,
            id,
            typeof reverted === 'string' ? refusalText(words, reverted) : words('set-news.reverted'),
          );
        }),
      ),
      DELETE_SET.onClick(
        forManagers(async (click, id, version) => {
          if (!click.isConfirmed) return withSet(click, id, (found) => askToDelete(click, found));
          const { place, words } = click;
          const deleted = await serverSets.delete(place.serverId, id, version, click.noteDeed);
          if (typeof deleted === 'string') return showSet(click, id, refusalText(words, deleted));
          await show(
            click,
            await list(click, words('set-delete.done', { name: plainText(deleted.set.name) })),
          );
        }),
      ),
    ],
  };
}
