import { parse } from 'node:path';
import type { Attachment } from 'discord.js';
import type { Drafts } from '../../../../community/servers/drafts.ts';
import type { ServerSets } from '../../../../community/servers/sets/server-sets.ts';
import { SET_DRAFT, type SetDraft } from '../../../../community/servers/sets/set-draft.ts';
import { decodeSet, parseSet, parseSetName, tooLarge } from '../../../../engine/sets/parse-set.ts';
import { SetProblem } from '../../../../engine/sets/problem.ts';
import { BUILT_IN_SET, type GameSet, makeSetBody, SET_LIMITS } from '../../../../engine/sets/set.ts';
import { gameSetOf } from '../../../../matches/own-set.ts';
import { Busy } from '../../../../platform/fair-queue.ts';
import type { Bot } from '../../../bot.ts';
import { MOST_FIELD_LENGTH, modal } from '../../../interactions/modal.ts';
import type { Click, UserRequest } from '../../../interactions/request.ts';
import { setProblemText } from '../../../messages/set-texts.ts';
import { button, lines, rows } from '../../../messages/view.ts';
import type { Words } from '../../../messages/words.ts';
import { allSetsButton, noticeView } from '../../../requests/chosen-set.ts';
import { OPEN_SET_FORM, SEND_SET_FORM } from './buttons.ts';
import { refusalText, setView } from './view.ts';

export interface AddingNeeds {
  readonly serverSets: ServerSets;
  readonly drafts: Drafts;
  readonly bot: Bot;
}

type FormSource = Parameters<typeof OPEN_SET_FORM.id>[0];

/** Anybody may pick any length for a match, so a server's set must fill the longest dungeon. */
const LENGTH = 'long';
const NO_DRAFT: SetDraft = { name: '', text: '', setId: null };

function explain(words: Words, error: unknown): string {
  if (error instanceof SetProblem) return setProblemText(words, error);
  if (error instanceof Busy) return words(`busy.${error.whose}`);
  throw error;
}

/** Forecasts, stores and shows a set. Gives the reason if it is refused. */
async function save({ serverSets }: AddingNeeds, request: UserRequest, set: GameSet, id: string | null) {
  const { place, responder, words } = request;
  await responder.showProgress(words('set-progress'));
  const saved = await serverSets.save(place.serverId, request.user.userId, set, id, request.noteDeed);
  if (typeof saved === 'string') return refusalText(words, saved);
  await responder.privately(
    setView(words, saved, true, words(`set-news.${saved.previous ? 'changed' : 'added'}`)),
  );
  return null;
}

/** Keeps what was typed, if it fits in a form, so that a button can bring it back for correcting. */
async function refuse({ drafts }: AddingNeeds, request: UserRequest, why: string, draft: SetDraft) {
  const { place, responder, words } = request;
  const fits =
    draft.text.trim() !== '' && draft.text.length <= MOST_FIELD_LENGTH && !/[\0\ufffd]/.test(draft.text);
  const draftId = fits && (await drafts.keep(SET_DRAFT, place.serverId, draft));
  await responder.privately({
    content: lines(`**${words('set-not-saved')}**`, why),
    components: rows([
      draftId !== false &&
        button(OPEN_SET_FORM.id('draft', draftId), words('button-set.fix'), { style: 'blue' }),
      allSetsButton(words),
    ]),
  });
}

export async function addFile(needs: AddingNeeds, request: UserRequest, file: Attachment): Promise<void> {
  const { responder, words } = request;
  let text = '';
  const add = async () => {
    if (file.size > SET_LIMITS.bytes) throw tooLarge();
    await responder.showProgress(words('set-progress'));
    const bytes = await needs.bot.download(file.url, SET_LIMITS.bytes);
    if (!bytes) return words('set-download-failed');
    text = decodeSet(bytes);
    return save(needs, request, parseSet(text, parse(file.title ?? file.name).name, LENGTH), null);
  };
  const why = await add().catch((error) => explain(words, error));
  if (why) await refuse(needs, request, why, { ...NO_DRAFT, text });
}

async function draftFrom(
  { serverSets, drafts }: AddingNeeds,
  { place }: Click,
  source: FormSource,
  id: string,
) {
  if (source === 'new') return NO_DRAFT;
  if (source === 'built-in') return { ...NO_DRAFT, text: makeSetBody(BUILT_IN_SET) };
  if (source === 'draft') return drafts.find(SET_DRAFT, place.serverId, id);
  const { set } = (await serverSets.find(place.serverId, id)) ?? {};
  return set && { name: set.name, text: makeSetBody(gameSetOf(set)), setId: id };
}

export async function openForm(
  needs: AddingNeeds,
  click: Click,
  source: FormSource,
  id: string,
): Promise<void> {
  const { responder, words } = click;
  const draft = await draftFrom(needs, click, source, id);
  if (!draft)
    return responder.privately(
      noticeView(words, source === 'draft' ? words('set-draft-gone') : refusalText(words, 'gone')),
    );
  const form = modal(SEND_SET_FORM.id(source, id), words(`set-form.${draft.setId ? 'edit' : 'add'}`), [
    {
      name: 'name',
      label: words('set-form.name'),
      description: words('set-form.name-hint'),
      value: draft.name,
      maxLength: SET_LIMITS.nameLength,
    },
    {
      name: 'text',
      label: words('set-form.text'),
      description: words('set-form.text-hint'),
      placeholder: makeSetBody({ ...BUILT_IN_SET, strips: BUILT_IN_SET.strips.slice(0, 3) }),
      value: draft.text,
      maxLength: MOST_FIELD_LENGTH,
      isLong: true,
      isRequired: true,
    },
  ]);
  if (!(await responder.showModal(form))) await responder.privately({ content: words('set-form.too-late') });
}

export async function sendForm(
  needs: AddingNeeds,
  click: Click,
  source: FormSource,
  id: string,
): Promise<void> {
  const { place, words, fields } = click;
  const { name = '', text = '' } = fields;
  const setId = (await draftFrom(needs, click, source, id))?.setId ?? null;
  const add = async () => {
    const set = parseSet(text, name, LENGTH);
    return save(needs, click, name.trim() ? { ...set, name: parseSetName(name) } : set, setId);
  };
  const why = await add().catch((error) => explain(words, error));
  if (why) await refuse(needs, click, why, { name, text, setId });
  else if (source === 'draft') await needs.drafts.drop(place.serverId, id);
}
