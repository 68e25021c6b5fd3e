import { expect, onTestFinished } from 'vitest';
import { startStandIn } from '../../src/sandbox/stand-in.ts';
import { buttonsOf } from '../support/table.ts';
import { LONG_POLL, TOKEN } from './host.ts';

/** A stand-in for Discord with one channel and one person. */
export async function startDiscord(more = {}) {
  const options = { token: TOKEN, ...more };
  const standIn = await startStandIn(options);
  onTestFinished(() => standIn.close());
  const channel = standIn.addChannel(standIn.addGuild());
  const fox = standIn.addUser({ name: 'Fox' });
  const board = () => standIn.messages(channel).findLast((message) => message.components.length > 0);
  const findButton = (matches) =>
    board() && buttonsOf(board()).find((button) => !button.disabled && matches(button));
  return {
    standIn,
    board,
    env: { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: standIn.apiUrl, COMPUTER_DELAY_MS: '0' },
    command: (name) => standIn.command(fox, channel, `booty ${name}`),
    async press(matches) {
      await expect.poll(() => findButton(matches), LONG_POLL).toBeTruthy();
      return standIn.click(fox, board(), findButton(matches).custom_id);
    },
    /** Invalidates the token, and makes a connected bot log in again. */
    resetToken() {
      options.token = 'reset';
      standIn.faults.disconnect('identify');
    },
  };
}
