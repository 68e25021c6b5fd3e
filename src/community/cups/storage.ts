import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import { SET_ASIDE } from '../../platform/store/schema.ts';
import { anonymisedText, StoredJson, Unreadable } from '../../platform/store/stored-json.ts';
import { type Cup, entrantOf, isOpenCup } from './cup.ts';
import { cupSchema } from './cup-schema.ts';
import {
  type CupRow,
  deleteEntrants,
  insertCup,
  insertEntrants,
  lockCup,
  type StoredCup,
  takeEntrant,
  updateCup,
  writeCupState,
} from './queries.ts';

const CUP = new StoredJson('cup', cupSchema);

export const tryReadCup = ({ id, status, state }: StoredCup): Cup | Unreadable => {
  const cup = CUP.tryRead(id, state);
  const wasSetAside = status === SET_ASIDE && !(cup instanceof Unreadable);
  return wasSetAside ? new Unreadable(CUP.kind, id, 'It was set aside') : cup;
};

/** Takes a user out of a cup that cannot be read. The alias keeps their place. */
export async function anonymiseDamagedCup(db: Db, id: string, userId: string, alias: string): Promise<void> {
  const row = await lockCup(db, id);
  const entrant = await takeEntrant(db, id, userId);
  if (!row || !entrant) return;
  await insertEntrants(db, [{ ...entrant, user_id: alias, name: '' }]);
  // The damage may lie between the id and the name.
  const named = `"name":${JSON.stringify(entrant.name)}`;
  const state = row.state.includes(`${userId}",${named}`)
    ? row.state
    : row.state.replaceAll(named, '"name":""');
  await writeCupState(db, id, anonymisedText(state, userId, alias));
}

const rowOf = (cup: Cup): CupRow => ({
  id: cup.id,
  guild_id: cup.serverId,
  open_channel_id: isOpenCup(cup) ? cup.channelId : null,
  status: cup.status,
  ended_at: cup.endedAt,
  state: JSON.stringify(cup),
});

/** By user, their place, or null while they have none. */
function placesByUser(cup: Cup): Map<string, number | null> {
  return new Map<string, number | null>([
    ...cup.entrants.map(({ userId }) => [userId, null] as const),
    ...(cup.podium?.places ?? []).map(({ userId, place }) => [userId, place] as const),
  ]);
}

/** False when the channel already has an open cup. */
export async function saveNewCup(db: Db, cup: Cup): Promise<boolean> {
  await ensureServer(db, cup.serverId);
  return insertCup(db, rowOf(cup));
}

/** Also keeps up the rows by which a person's cups and places are found. */
export async function saveCup(db: Db, before: Cup, after: Cup): Promise<void> {
  await updateCup(db, rowOf(after));
  const [old, now] = [placesByUser(before), placesByUser(after)];
  await deleteEntrants(
    db,
    after.id,
    [...old].flatMap(([userId, place]) => (now.get(userId) === place ? [] : userId)),
  );
  await insertEntrants(
    db,
    [...now].flatMap(([user_id, place]) =>
      old.get(user_id) === place
        ? []
        : { cup_id: after.id, user_id, name: entrantOf(after, user_id)?.name ?? '', place },
    ),
  );
}
