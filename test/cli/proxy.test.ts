import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startDiscord } from './discord.ts';
import { cli, LONG_POLL, launch } from './host.ts';
import { startProxy, startTlsFront } from './proxy-servers.ts';

const hasOpenssl = spawnSync('openssl', ['version']).status === 0;
const SECRETS = new RegExp(`hunter2|${btoa('fox:hunter2@home')}`);

async function setUp() {
  const discord = await startDiscord();
  const front = await startTlsFront(discord.standIn);
  const proxy = await startProxy(front.host, 'fox:hunter2@home');
  return { discord, front, proxy, env: { ...discord.env, ...front.env, LOG_LEVEL: 'debug' } };
}

describe.skipIf(!hasOpenssl)('HTTPS_PROXY (needs openssl)', () => {
  test('carries every request and the gateway, also when the gateway resumes', async () => {
    const { discord, front, proxy, env } = await setUp();
    const folder = scratchFolder();
    writeFileSync(join(folder, '.env'), `HTTPS_PROXY=http://fox:hunter2%40home@${proxy.host}`);
    const run = launch(folder, ['start'], env);
    await run.waitForOutput(/^Invite /m);
    await discord.command('new');

    proxy.tunnels.get(front.ports.gateway[0]).destroy();
    await expect.poll(() => front.events).toContain('RESUMED');
    await discord.press(({ label }) => label === 'Start');
    await expect.poll(() => discord.board().attachments, LONG_POLL).toHaveLength(1);
    const { code, output } = await run.stop();

    const { rest, gateway } = front.ports;
    const direct = [...rest, ...gateway].filter((port) => !proxy.tunnels.has(port));
    expect([code, gateway.length, direct, discord.standIn.violations]).toEqual([0, 2, [], []]);
    expect(output).not.toMatch(SECRETS);
  });

  test('is not used for a host in NO_PROXY', async () => {
    const { proxy, env } = await setUp();
    const https_proxy = `http://fox:hunter2%40home@${proxy.host}`;
    const run = launch(scratchFolder(), ['start'], { ...env, https_proxy, NO_PROXY: 'localhost, 127.0.0.1' });
    await run.waitForOutput(/^Invite /m);
    expect(proxy.tunnels.size).toBe(0);
  });

  test('is named by doctor when it refuses the password, which is not shown', async () => {
    const { front, proxy, env } = await setUp();
    const HTTPS_PROXY = `http://owl:hunter2@${proxy.host}`;
    const { output } = await cli(scratchFolder(), ['doctor'], { ...env, HTTPS_PROXY });
    expect(output).toMatch(/FAIL token .*407.*HTTPS_PROXY/);
    expect(output).not.toMatch(SECRETS);
    expect(front.ports.rest).toEqual([]);
  });
});
