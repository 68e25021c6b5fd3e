import { expect, test } from 'vitest';
import { fetchApplication } from '../../src/app/discord-check.ts';
import { checkPortal } from '../../src/app/portal-check.ts';
import { inviteUrl } from '../../src/bot/discord/permissions.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startDiscord } from './discord.ts';
import { cli, TOKEN } from './host.ts';

const INVITED = BigInt(new URL(inviteUrl('1')).searchParams.get('permissions'));
const [ADMINISTRATOR, ATTACH_FILES] = [8n, 1n << 15n];
const withBot = (bits) => ({ scopes: ['applications.commands', 'bot'], permissions: String(bits) });

async function check(portal) {
  const { standIn } = await startDiscord({ portal });
  return checkPortal(await fetchApplication(TOKEN, standIn.apiUrl));
}

test('doctor fails while Add App would bring the commands alone, and says what to add', async () => {
  const defaultInstall = { scopes: ['applications.commands'], permissions: '0' };
  const { env } = await startDiscord({ portal: { defaultInstall } });
  const { code, output } = await cli(scratchFolder(), ['doctor'], env);
  expect(output).toMatch(/^FAIL portal .*Default Install Settings.*scope bot.*Send Messages in Threads/m);
  expect(code).toBe(1);
});

test.each([
  [{ defaultInstall: withBot(INVITED) }, 'Add App installs the bot'],
  [{ defaultInstall: withBot(ADMINISTRATOR) }, 'Add App installs the bot'],
  [{ publicBot: false }, 'by the link'],
])('the portal %j is in order', async (portal, answer) => {
  expect(await check(portal)).toContain(answer);
});

test.each([
  [{ defaultInstall: withBot(INVITED - ATTACH_FILES) }, /add the permissions Attach Files\.$/],
  [{ guildInstall: false }, /tick Guild Install/],
  [{ requiresCodeGrant: true, interactionsEndpointUrl: 'https://a.example' }, /Code Grant.*\n.*Endpoint URL/],
])('the portal %j is told what to change', async (portal, advice) => {
  await expect(check(portal)).rejects.toThrow(advice);
});
