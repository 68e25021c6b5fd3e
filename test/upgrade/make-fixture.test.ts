import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startWorld } from '../support/world.ts';

const name = process.env.MAKE_FIXTURE;

// Not a check: `MAKE_FIXTURE=0003 npx vitest run make-fixture` keeps a database of this version for the upgrade test.
test.runIf(name)('makes a database fixture', async () => {
  const path = new URL(`../fixtures/databases/${name}`, import.meta.url).pathname;
  expect(existsSync(`${path}.db`), 'A fixture is never made twice').toBe(false);
  const world = await startWorld();
  const { fox, owl, newt, moth } = world;
  const tables = Array.from({ length: 6 }, () => world.table());
  const [duel, team, running, relaxed, lobby, ended] = tables;
  await (await duel.begin([fox, owl], { length: 'short' })).play();
  await (await team.begin([fox, owl, newt], { mode: 'coop', length: 'short' })).play();
  await (await running.begin([fox, newt, moth], { length: 'short' })).play(
    ({ game }) => game.position.round > 9,
  );
  await (await relaxed.begin([owl], { mode: 'coop', pace: 'relaxed', length: 'short' })).play(
    ({ version }) => version > 20,
  );
  await lobby.lobby([moth, fox], { die: 'wild', length: 'short' });
  await ended.begin([newt, moth]);
  await ended.press(world.moderator, await ended.command(world.moderator, 'end'), 'Yes, end it');
  await lobby.command(owl, 'pings');
  await lobby.command(world.moderator, 'settings', { die: 'wild' });

  const matches = [];
  for (const table of tables) {
    const { match } = await table.settled();
    const { id, channelId, status, version, game } = match;
    const buttons = table.messages().flatMap(({ components }) => components.flatMap((row) => row.components));
    const enabled = buttons.filter(({ disabled }) => !disabled).map(({ custom_id }) => custom_id);
    matches.push({ id, channelId, status, version, plies: game?.plies ?? 0, buttons: enabled });
  }
  await world.stop();
  copyFileSync(world.database, `${path}.db`);
  const facts = { now: world.clock.now(), guildId: world.guild.id, users: [fox, owl, newt, moth], matches };
  writeFileSync(`${path}.json`, `${JSON.stringify(facts, null, 2)}\n`);
});
