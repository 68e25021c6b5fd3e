import type { Random } from '../../engine/random.ts';
import { randomId } from '../../matches/ids.ts';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import type { StoredJson } from '../../platform/store/stored-json.ts';
import { deleteDraft, readDraft, writeDraft } from './queries/drafts.ts';

/** For each server and kind. */
const DRAFTS_KEPT = 5;

/** What somebody typed that cannot be used yet, kept so that a button can bring it back. Nothing records who it was. */
export class Drafts {
  constructor(
    private readonly store: Store,
    private readonly random: Random,
    private readonly setAside: SetAside,
  ) {}

  /** Gives the draft's id. With an `id`, it takes the place of that draft. */
  async keep<T>(
    { kind }: StoredJson<T>,
    serverId: string,
    draft: T,
    id = randomId(this.random),
  ): Promise<string> {
    await this.store.write(async (db) => {
      await ensureServer(db, serverId);
      await writeDraft(db, { guild_id: serverId, id, kind, state: JSON.stringify(draft) }, DRAFTS_KEPT);
    });
    return id;
  }

  /** A damaged draft counts as gone. */
  async find<T>(json: StoredJson<T>, serverId: string, id: string): Promise<T | undefined> {
    const state = await this.store.read((db) => readDraft(db, serverId, json.kind, id));
    if (state === undefined) return undefined;
    return (await this.setAside.read(json, id, state, { serverId, copy: state })) ?? undefined;
  }

  drop(serverId: string, id: string): Promise<void> {
    return this.store.write((db) => deleteDraft(db, serverId, id));
  }
}
