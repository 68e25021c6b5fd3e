import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/all.ts';
import { CUP_DISPLAY } from '../../src/community/cups/displays.ts';
import { HOME } from '../../src/community/home/home.ts';
import { HOUR } from '../../src/platform/clock.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { homeWorld } from '../home/home-world.ts';
import { freshDatabase } from '../support/database.ts';

/** Sets a home whose standing message is left in doubt, since the search for it fails too. */
async function inDoubt(drop) {
  const context = await homeWorld({ off: ['daily', 'heist', 'champions'] });
  const fault = context.standIn.faults.add({ path: /channels\/\d+\/messages$/, drop, times: 100 });
  await context.setHome();
  expect((await context.stored()).standing.message.messageId).toBeNull();
  fault.remove();
  return context;
}

test.each(['before', 'after'])(
  'a connection that drops %s a post leaves one message after a restart, when its nonce is forgotten',
  async (drop) => {
    const { world, clock, home, settle, stored } = await inDoubt(drop);
    await world.restart(() => clock.advance(HOUR));
    await settle();
    expect(home.messages().map(({ id }) => id)).toEqual([(await stored()).standing.message.messageId]);
  },
);

test('a lost message that is no longer wanted is found and deleted', async () => {
  const { office, setHome, settle, posts } = await inDoubt('after');
  expect(posts()).toEqual(['standing']);
  await setHome(office);
  await settle();
  expect([posts(), posts(office)]).toEqual([[], ['standing']]);
});

test('stored cups and homes keep their messages and a post that was under way, and damage is kept', async () => {
  const database = await freshDatabase();
  const old = await openStore(database, {
    migrations: Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 18)),
  });
  const display = {
    messageId: '31',
    oldMessageId: '30',
    posts: 2,
    isPosting: true,
    phase: 'call',
    rulings: 1,
  };
  const standing = { channelId: '20', messageId: '40', digest: 'text' };
  await old.write(async (db) => {
    await db
      .insertInto('guilds')
      .values(['1', '2'].map((id) => ({ id, settings: '{}' })))
      .execute();
    const cup = { guild_id: '1', status: 'sign-up', state: '{"channelId":"20"}' };
    await db
      .insertInto('cups')
      .values([
        { ...cup, id: 'a', display: JSON.stringify(display) },
        { ...cup, id: 'b', display: '{"messageId":' },
      ])
      .execute();
    const id = createHash('sha256').update('20 cup a 3').digest('base64url').slice(0, 25);
    await db
      .insertInto('announcements')
      .values({ id, guild_id: '1', sent_at: 5, text_digest: 'sent' })
      .execute();
    await db
      .insertInto('homes')
      .values([
        { guild_id: '1', state: JSON.stringify({ channelId: '20', hour: 9, standing, standingCount: 4 }) },
        { guild_id: '2', state: '{"hour":' },
      ])
      .execute();
  });
  await old.close();

  const store = await openStore(database);
  const cups = await store.read((db) => db.selectFrom('cups').select('display').orderBy('id').execute());
  const homes = await store.read((db) =>
    db.selectFrom('homes').select('state').orderBy('guild_id').execute(),
  );
  await store.close();
  expect(CUP_DISPLAY.read('a', cups[0].display)).toMatchObject({
    rulings: 1,
    message: {
      messageId: '31',
      toDelete: ['30'],
      posts: 2,
      occasion: 'call',
      sending: { at: 5, text: 'sent' },
    },
  });
  expect(HOME.read('1', homes[0].state)).toMatchObject({
    hour: 9,
    standing: { channelId: '20', message: { messageId: '40', posts: 4, sending: null } },
  });
  expect([cups[1].display, homes[1].state]).toEqual(['{"messageId":', '{"hour":']);
});
