import { z } from 'zod';
import type { Clock } from '../../platform/clock.ts';
import type { JobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';

export interface RoleHolderRow {
  guild_id: string;
  role_id: string;
  user_id: string;
}

declare module '../../platform/store/schema.ts' {
  interface Tables {
    role_holders: RoleHolderRow;
  }
}

/** Deletes the rows of a server or of a user, and returns them. */
const takeRoleHolders = (db: Db, column: 'guild_id' | 'user_id', id: string) =>
  db.deleteFrom('role_holders').where(column, '=', id).returningAll().execute();

async function insertRoleHolder(db: Db, row: RoleHolderRow): Promise<void> {
  await db
    .insertInto('role_holders')
    .values(row)
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(row))
    .execute();
}

const holderSchema = z.object({ serverId: z.string(), roleId: z.string(), userId: z.string() });
export type RoleHolder = z.infer<typeof holderSchema>;

/** Takes the role from a former champion. */
export const TAKE_ROLE: JobType<RoleHolder> = {
  name: 'take-champion-role',
  parseData: (json) => holderSchema.parse(json),
};

export interface ChampionRolesSetup {
  readonly store: Store;
  readonly clock: Clock;
  readonly jobs: Pick<Jobs, 'schedule' | 'cancel'>;
}

const subjectOf = ({ role_id, user_id }: RoleHolderRow) => `${role_id} ${user_id}`;

/** Remembers to whom the bot gave each server's role. Asking Discord who has it would take a privileged intent. */
export class ChampionRoles {
  constructor(private readonly setup: ChampionRolesSetup) {}

  /** The last holder loses the role. */
  noteHolder({ serverId, roleId, userId }: RoleHolder): Promise<void> {
    return this.setup.store.write(async (db) => {
      const row = { guild_id: serverId, role_id: roleId, user_id: userId };
      await this.#takeRoles(db, 'guild_id', serverId);
      await this.setup.jobs.cancel(db, TAKE_ROLE, subjectOf(row));
      await insertRoleHolder(db, row);
    });
  }

  /** The role is taken away, since it could never be passed on from somebody whom the bot has forgotten. */
  forget(db: Db, userId: string): Promise<void> {
    return this.#takeRoles(db, 'user_id', userId);
  }

  async #takeRoles(db: Db, column: 'guild_id' | 'user_id', id: string): Promise<void> {
    const { jobs, clock } = this.setup;
    for (const row of await takeRoleHolders(db, column, id)) {
      const data = { serverId: row.guild_id, roleId: row.role_id, userId: row.user_id };
      const owner = { serverId: row.guild_id };
      await jobs.schedule(db, TAKE_ROLE, { subject: subjectOf(row), owner, dueAt: clock.now(), data });
    }
  }
}
