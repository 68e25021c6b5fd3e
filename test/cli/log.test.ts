import { REST, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { createLog } from '../../src/app/log.ts';
import { startDiscord } from './discord.ts';
import { TOKEN } from './host.ts';

function capture(token = TOKEN) {
  const lines = [];
  return { lines, log: createLog('info', token, { write: (line) => lines.push(line) }) };
}

test.each([
  [{ status: 404, code: 10015 }, 'DiscordAPIError'],
  [{ status: 502 }, 'HTTPError'],
])('a failed upload (%o) is logged without its token or its file', async (fault, type) => {
  const { standIn } = await startDiscord();
  standIn.faults.add({ ...fault, times: 2 });
  const rest = new REST({ api: standIn.apiUrl, retries: 0 }).setToken(TOKEN);
  const files = [{ name: 'board.png', data: Buffer.alloc(100_000) }];
  const { log, lines } = capture();
  for (const route of [Routes.webhook('1', 'sesame'), Routes.interactionCallback('1', 'sesame')]) {
    const error = await rest.post(route, { files, auth: false }).catch((failure) => failure);
    expect(error.url).toContain('sesame');
    log.error({ err: error });
    log.error({ err: new AggregateError([new Error(`At ${error.url}`, { cause: error })]) }, 'Wrapped');
    log.child({ route }).warn({ other: error }, 'At %s', error.url);
  }
  expect(JSON.parse(lines[0]).err).toMatchObject({ type, status: fault.status, method: 'POST' });
  expect(JSON.parse(lines[1]).err.errors[0].cause.url).toContain('/webhooks/1/[hidden]');
  expect(lines.join()).not.toMatch(/sesame|requestBody/);
});

test('tokens and passwords are hidden anywhere in a line, and the rest is kept', () => {
  const { log, lines } = capture('an-odd-token');
  const err = new Error(`Bot ${TOKEN} an-odd-token postgres://me:hun@ter2@db/x?password=hunter2`);
  err.cause = err;
  log.error({ err, errorId: 'ab12', interaction: { token: 'sesame' } });
  expect(lines[0]).not.toMatch(/MMMM|an-odd|ter2|sesame/);
  expect(JSON.parse(lines[0])).toMatchObject({
    errorId: 'ab12',
    msg: 'Bot [hidden] [hidden] postgres://me:[hidden]@db/x?password=[hidden]',
  });
});
