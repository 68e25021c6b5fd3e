import { expect, test } from 'vitest';
import { MINUTE } from '../../src/platform/clock.ts';
import { startDiscord } from '../cli/discord.ts';
import { launch } from '../cli/host.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { until } from '../support/waiting.ts';
import { startWorld } from '../support/world.ts';

test('an Entry Point command is kept as it is, and causes no second registration', async () => {
  const world = await startWorld({ started: false });
  world.standIn.addEntryPointCommand();
  const [entryPoint] = world.standIn.commands();
  await world.start();
  await world.restart();
  expect(world.standIn.commands()).toEqual([expect.objectContaining({ name: 'booty' }), entryPoint]);
  expect(world.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
});

test('a refused registration is reported until a later try works', async () => {
  const world = await startWorld({ started: false });
  world.standIn.faults.add({ method: 'PUT', status: 403, code: 50001 });
  await world.start();
  expect(world.app.registrationError()).toBe('Missing Access');
  expect(world.errors.splice(0)).toMatchObject([{ msg: 'The commands could not be registered' }]);

  world.clock.advance(MINUTE);
  await until(() => world.standIn.commands().length);
  await expect.poll(() => world.app.registrationError()).toBeNull();
});

test('a bot that could not register its commands does not call itself ready', async () => {
  const { standIn, env } = await startDiscord();
  standIn.faults.add({ method: 'PUT', status: 403, code: 50001 });
  const bot = launch(scratchFolder(), ['start'], { ...env, METRICS_PORT: '0' });
  await bot.waitForOutput(/Invite /);
  await bot.waitForOutput(/booty is missing or outdated/);
  expect(bot.output).not.toContain('Ready');
  const [, port] = /metricsPort\D+(\d+)/.exec(bot.output);
  const answer = await fetch(`http://127.0.0.1:${port}/readyz`);
  expect([answer.status, await answer.text()]).toEqual([503, 'the commands could not be registered\n']);
});
