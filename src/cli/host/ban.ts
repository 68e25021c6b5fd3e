import { UserError } from '../../app/user-error.ts';
import { addBan, liftBan } from '../../community/host/banning.ts';
import { type Found, findByName, type Named, searchable, whoIs } from '../../community/host/look-up.ts';
import { allBans, type BanRow, findBan } from '../../matches/queries/bans.ts';
import { openMatchIds } from '../../matches/queries/matches.ts';
import { systemClock } from '../../platform/clock.ts';
import { digestOf } from '../../platform/digest.ts';
import type { Store } from '../../platform/store/store.ts';
import { openMatchesOf } from '../../records/queries/forgetting.ts';
import { besideBot } from './beside-bot.ts';
import { quoted, utcTime } from './printed.ts';

const LARGEST_ID = 2n ** 63n - 1n;
const LONGEST_NAME = 200;
const MOST_FOUND = 30;
const HOW_TO_FIND = 'To find the id behind a name, run "booty-hunter ban --find NAME".';
const WHEN = 'A running bot does that now, and a stopped one when it starts.';

interface BanOptions {
  readonly find?: string;
  readonly list?: boolean;
  readonly as?: 'person' | 'server';
}

function checkId(id: string): void {
  if (/^[1-9]\d{14,18}$/.test(id) && BigInt(id) <= LARGEST_ID) return;
  throw new UserError(
    `${quoted(id.slice(0, 40))} is not a Discord id, which is a number of up to 19 digits such as 1180591620717411303. ${HOW_TO_FIND}`,
  );
}

const described = (kind: Named['kind'], id: string, name: string) =>
  `${kind === 'server' ? 'server' : 'person'} ${id}${name && ` ${quoted(name)}`}`;

const subjectOf = ({ server_id, user_id, name }: BanRow, id = server_id ?? user_id) =>
  id ? described(server_id ? 'server' : 'person', id, name) : 'person who has been forgotten';

async function ban(store: Store, id: string, as: BanOptions['as']): Promise<void> {
  const digest = digestOf(id);
  const held = await store.read((db) => findBan(db, digest));
  if (held)
    return console.log(
      `The ${subjectOf(held, id)} has been banned since ${utcTime(held.banned_at)}. Nothing changed.`,
    );
  const known = await store.read((db) => whoIs(db, id));
  const { kind = as, name = '' } = known ?? {};
  if (!kind)
    throw new UserError(
      `Nobody was banned: the bot knows no person or server with the id ${id}. ${HOW_TO_FIND} To ban this id all the same, add "--as person" or "--as server".`,
    );
  const isServer = kind === 'server';
  if (as && isServer !== (as === 'server'))
    throw new UserError(`Nobody was banned: that is the ${described(kind, id, name)}, and no ${as}.`);

  const open = await store.read<unknown[]>((db) => (isServer ? openMatchIds(db, id) : openMatchesOf(db, id)));
  await addBan(store, {
    digest,
    user_id: kind === 'person' ? id : null,
    server_id: isServer ? id : null,
    name,
    banned_at: systemClock.now(),
  });
  console.log(`Banned the ${described(kind, id, name)}.`);
  console.log(
    isServer
      ? `It is off the shared leaderboards. Its matches (${open.length} open), cups and sign-ups end, and its home stops. ${WHEN}`
      : `They are off all leaderboards. They leave their matches (${open.length} open), cups, sign-ups and the queue. ${WHEN}`,
  );
  console.log(`To lift it: booty-hunter unban ${id}`);
}

async function list(store: Store): Promise<void> {
  const bans = await store.read(allBans);
  if (bans.length === 0) console.log('Nobody is banned.');
  for (const one of bans) console.log(`${utcTime(one.banned_at)}  ${subjectOf(one)}`);
}

function whereShown({ kind, shownOn }: Found): string {
  if (kind === 'server') return 'shares its leaderboards';
  if (shownOn.length === 0) return 'strangers do not see this name';
  return `shown in ${shownOn.map((on) => (on === 'ranked' ? 'ranked play' : `the results of ${quoted(on.server)}`)).join(', ')}`;
}

async function find(store: Store, text: string): Promise<void> {
  const found = await store.read((db) => findByName(db, text));
  const banned = new Set((await store.read(allBans)).map(({ digest }) => digest));
  if (found.length === 0)
    console.log(`No name on a leaderboard contains ${quoted(text)}. Try a shorter part of it.`);
  for (const one of found.slice(0, MOST_FOUND))
    console.log(
      `${described(one.kind, one.id, one.name)}: ${banned.has(digestOf(one.id)) ? 'banned' : whereShown(one)}`,
    );
  if (found.length > MOST_FOUND) console.log(`And ${found.length - MOST_FOUND} more. Give more of the name.`);
}

export function runBan(id: string | undefined, { find: text, list: isList, as }: BanOptions): Promise<void> {
  if ([id, text, isList].filter((given) => given !== undefined).length !== 1)
    throw new UserError(
      'Give one of these: an id to ban, --find NAME to look for an id, or --list to see who is banned.',
    );
  if (id !== undefined) {
    checkId(id);
    return besideBot('Nobody was banned.', (store) => ban(store, id, as));
  }
  if (text === undefined) return besideBot('The bans could not be read.', list);
  if (text.length > LONGEST_NAME || searchable(text) === '')
    throw new UserError(`--find takes a part of a name, of 1 to ${LONGEST_NAME} characters.`);
  return besideBot('The names could not be read.', (store) => find(store, text));
}

export function runUnban(id: string): Promise<void> {
  checkId(id);
  return besideBot('No ban was lifted.', async (store) => {
    const lifted = await liftBan(store, digestOf(id));
    if (!lifted)
      return console.log(`${id} is not banned. Nothing changed. "booty-hunter ban --list" says who is.`);
    console.log(`Lifted the ban on the ${subjectOf(lifted, id)}.`);
    console.log('Any places on the leaderboards are back. What the ban ended stays ended.');
  });
}
