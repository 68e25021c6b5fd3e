import { expect, test } from 'vitest';
import { settingFields } from '../../src/app/settings/schema.ts';
import { LANGUAGES } from '../languages/catalogue.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { startWorld } from '../support/world.ts';

test('/booty privacy gives the policy in every language, even where the bot is not a member', async () => {
  const world = await startWorld();
  const { standIn } = world;
  const table = world.table(standIn.addChannel(standIn.addGuild({ commandsOnly: true })));
  for (const locale of LANGUAGES) {
    const user = standIn.addUser({ name: 'Hare', locale });
    const reply = await table.command(user, 'privacy');
    expect(reply.privateTo).toBe(user.id);
    const visitor = new Visitor(world, user, table);
    const deleting = await visitor.tap(reply, 'privacy-topic', ['5']);
    expect(deleting.content).toContain('`/booty ');
    expect(buttonsOf(await visitor.tap(deleting, 'forget-ask'))[0].custom_id).toBe('yes-forget');
  }
});

test("it links to the host's own pages", async () => {
  const links = { privacyUrl: 'https://example.com/privacy', supportUrl: 'https://example.com/help' };
  const world = await startWorld({ links });
  const reply = await world.table().command(world.fox, 'privacy');
  expect(buttonsOf(reply).flatMap(({ label, url }) => (url ? [[label, url]] : []))).toEqual([
    ['Privacy policy', links.privacyUrl],
    ['Report a problem', links.supportUrl],
  ]);
});

test('a link that no button could carry is refused as a setting', () => {
  const isValid = (url) => settingFields.safeParse({ PRIVACY_URL: url }).success;
  const bad = [
    'example.com',
    'mailto:me@example.com',
    'https://example.com/a b',
    `https://a.io/${'a'.repeat(500)}`,
  ];
  expect([...bad, 'https://example.com/privacy'].filter(isValid)).toEqual(['https://example.com/privacy']);
});
