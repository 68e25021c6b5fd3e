import type { ServerSets } from '../../community/servers/sets/server-sets.ts';
import { SET_LIMITS } from '../../engine/sets/set.ts';
import type { MatchOptions } from '../../matches/options.ts';
import type { CommandOptions, OptionSpec } from '../interactions/commands.ts';
import type { OptionsInButton } from '../interactions/options-argument.ts';
import type { UserRequest } from '../interactions/request.ts';
import { plainText } from '../messages/plain-text.ts';
import { button, clipped, rows, type View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';
import { OPEN_SETS } from '../screens.ts';

/** Longer than any set's name, however its accents are written. Discord lets 6,000 characters through. */
const MOST_TYPED = 4 * SET_LIMITS.nameLength + 1;

export const setOption = (serverSets: ServerSets): OptionSpec => ({
  name: 'set',
  type: 'string',
  suggest: (serverId, typed) => serverSets.namesWith(serverId, typed.slice(0, MOST_TYPED)),
});

/** What the option `set` adds to a match's options. Null if it cannot be used, and then the user has been told why. */
export async function chosenSet(
  serverSets: ServerSets,
  { place, responder, words }: UserRequest,
  given: CommandOptions,
): Promise<Pick<MatchOptions, 'set'> | null> {
  const name = given.getString('set')?.trim().slice(0, MOST_TYPED);
  if (name === undefined) return {};
  const { set } = (await serverSets.findByName(place.serverId, name)) ?? {};
  if (set && !given.get('die') && !given.get('strips')) return { set };
  const why = set ? words('set-conflict') : words('set-unknown', { name: plainText(clipped(name, 40)) });
  await responder.privately(noticeView(words, why));
  return null;
}

/** For a button that opens a match. It holds only the id of a set, which may have been deleted since. */
export async function withButtonsSet(
  serverSets: ServerSets,
  { place, responder, words }: UserRequest,
  { setId, ...options }: OptionsInButton,
  open: (options: MatchOptions) => Promise<void>,
): Promise<void> {
  if (setId === undefined) return open(options);
  const { set } = (await serverSets.find(place.serverId, setId)) ?? {};
  return set ? open({ ...options, set }) : responder.privately(noticeView(words, words('set-refusal.gone')));
}

export const allSetsButton = (words: Words) => button(OPEN_SETS.id(), words('button-set.all'));
/** A text with the way back to the list. */
export const noticeView = (words: Words, content: string): View => ({
  content,
  components: rows([allSetsButton(words)]),
});
