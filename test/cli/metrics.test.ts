import { expect, onTestFinished, test } from 'vitest';
import { startHealthServer } from '../../src/app/health-server.ts';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { BotProcess } from '../support/bot-process.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { buttonsOf, movesOn } from '../support/table.ts';
import { LONG_POLL } from './host.ts';
import { occupyPort } from './ports.ts';

const getter = (port) => async (path) => {
  const response = await fetch(`http://127.0.0.1:${port}${path}`);
  return { status: response.status, text: await response.text() };
};

test('a running bot serves health, readiness and metrics, on loopback', async () => {
  const standIn = await startStandIn();
  const channel = standIn.addChannel(standIn.addGuild());
  const fox = standIn.addUser({ name: 'Fox' });
  const env = { METRICS_PORT: '0', COMPUTER_DELAY_MS: '0' };
  const bot = new BotProcess({ standIn, folder: scratchFolder(), env });
  onTestFinished(() => bot.kill().then(standIn.close));
  await bot.ready;
  const { host, metricsPort } = JSON.parse(bot.lines.find((line) => line.includes('metricsPort')));
  const get = getter(metricsPort);
  expect([host, (await get('/readyz')).status, (await get('/nothing')).status]).toEqual([
    '127.0.0.1',
    200,
    404,
  ]);

  const lobby = await (await standIn.command(fox, channel, 'booty new')).reply();
  standIn.faults.add({ path: /callback$/, status: 502 });
  await standIn.click(fox, lobby, buttonsOf(lobby).find(({ label }) => label === 'Start').custom_id);
  const value = async (name) =>
    Number(
      (await get('/metrics')).text
        .split('\n')
        .find((line) => line.startsWith(`${name} `))
        ?.split(' ')[1],
    );
  async function playAndCountComputerMoves() {
    const board = standIn.messages(channel)[0];
    if (movesOn(board).length > 0) await standIn.click(fox, board, movesOn(board)[0].custom_id);
    return value('booty_think_seconds_count{level="normal"}');
  }
  await expect.poll(playAndCountComputerMoves, LONG_POLL).toBeGreaterThan(0);

  for (const name of ['acknowledge', 'picture', 'render']) {
    await expect.poll(() => value(`booty_${name}_seconds_count`)).toBeGreaterThan(0);
  }
  expect(await value('booty_open_matches')).toBe(1);
  expect(await value('booty_overdue_deadlines')).toBe(0);
  expect(await value('booty_discord_errors_total{code="502"}')).toBe(1);
  expect(await value('nodejs_eventloop_lag_p99_seconds')).toBeGreaterThanOrEqual(0);

  standIn.faults.refuseGateway(true);
  await expect.poll(async () => (await get('/readyz')).text).toContain('not connected');
  expect([(await get('/readyz')).status, (await get('/healthz')).status]).toEqual([503, 200]);
});

test('a bot whose database does not answer is not ready, and its counts are unknown', async () => {
  const server = await startHealthServer(0, '127.0.0.1');
  onTestFinished(server.close);
  server.watch({
    isOnline: () => true,
    registrationError: () => null,
    matchCounts: () => Promise.reject(new Error('gone')),
  });

  expect(await getter(server.port)('/readyz')).toEqual({
    status: 503,
    text: 'the database does not answer\n',
  });
  expect((await getter(server.port)('/metrics')).text).toMatch(/^booty_open_matches NaN$/im);
});

test('a METRICS_PORT that is in use is a clear error', async () => {
  await expect(startHealthServer(await occupyPort(), '127.0.0.1')).rejects.toThrow(
    /EADDRINUSE.*METRICS_PORT/,
  );
});
