import { expect } from 'vitest';
import { ensureServer, writeServerSettings } from '../../../src/platform/store/queries/servers.ts';

export function screens(world) {
  let count = 0;
  return {
    'the notice of damaged settings': async () => {
      const { server, moderator: user } = world;
      const table = world.table();
      await world.store.write(async (db) => {
        await ensureServer(db, server.id);
        await writeServerSettings(db, server.id, `{"look":${count++}}`);
      });
      const asked = await world.standIn.command(user, table.channel, 'booty settings');
      await world.idle();
      expect(world.errors.splice(0)).toMatchObject([{ kind: 'settings' }]);
      return { table, user, message: asked.replies().at(-1) };
    },
  };
}
