import { randomBytes } from 'node:crypto';
import { type APIMessage, ChannelType, DiscordAPIError, REST, Routes } from 'discord.js';
import { Channels } from '../bot/discord/channels.ts';
import { type Failure, failureOf } from '../bot/discord/errors.ts';
import { Http } from '../bot/discord/http.ts';
import { withTimeout } from '../bot/discord/request.ts';
import { restOptions } from '../bot/discord/transport.ts';
import { pictureOf } from '../bot/messages/game/board-picture.ts';
import { padRows } from '../bot/messages/game/pad.ts';
import { sceneOfRequest } from '../bot/messages/game/request-scene.ts';
import type { View } from '../bot/messages/view.ts';
import { DEFAULT_LANGUAGE, wordsFor } from '../bot/messages/words.ts';
import { makeAction } from '../engine/action.ts';
import { makePosition } from '../engine/position-text.ts';
import { seededRandom } from '../engine/random.ts';
import { newGame } from '../engine/setup.ts';
import { NO_METRICS } from '../platform/metrics.ts';

/** Runs one step and reports what it returns or throws. Resolves with whether it worked. */
export type Check = (subject: string, run: () => Promise<string>) => Promise<boolean>;

const WITHOUT_MESSAGES = [ChannelType.GuildCategory, ChannelType.GuildForum, ChannelType.GuildMedia];

const ADVICE: Partial<Record<Failure, string>> = {
  'channel-gone': 'No channel has this id. Turn on Developer Mode in Discord, and use Copy Channel ID.',
  'message-gone': 'Somebody or another bot deleted the test board.',
  forbidden:
    'The bot must be on the server, with View Channel, Send Messages and Attach Files in this channel. ' +
    'A thread needs Send Messages in Threads and no lock, a private one the bot as a member, and a voice chat Connect.',
  'uploads-limited': 'Discord has limited uploads on this server, so matches there get a text board.',
  'refused-for-now': 'Try again in a while.',
};

/** A new game's board, with a real pad that cannot be pressed. */
function sampleBoard(seed: number, step: string): View {
  const scene = sceneOfRequest({ position: makePosition(newGame({}, seededRandom(seed))), actions: [] });
  if (!scene.ok) throw new Error(scene.error);
  const words = wordsFor(DEFAULT_LANGUAGE);
  const { position, seats, mover } = scene.value;
  const lineup = { rules: position.rules, colours: seats.map(({ colour }) => colour) };
  const pad = padRows(words, { position, lineup, mover, actionId: makeAction, switchId: null });
  return {
    content: textAfter(step),
    components: pad.map((row) => ({
      ...row,
      components: row.components.map((part) => ({ ...part, disabled: true })),
    })),
    files: [pictureOf(words, scene.value)],
  };
}

const textAfter = (step: string) => `A test board from \`booty-hunter doctor\`, ${step}. It will be deleted.`;

async function timed(request: () => Promise<string>): Promise<string> {
  const began = performance.now();
  const took = () => `(${Math.round(performance.now() - began)} ms)`;
  try {
    return `${await request()} ${took()}`;
  } catch (error) {
    const { message } = error as Error;
    const cause =
      error instanceof DiscordAPIError
        ? `Discord answered ${error.code || error.status}, ${message}`
        : message;
    throw new Error(`${cause.replace(/\s+/g, ' ')} ${took()}. ${ADVICE[failureOf(error)] ?? ''}`.trim());
  }
}

async function describeChannel(channels: Channels, channelId: string): Promise<string> {
  const { name, type } = await channels.find(channelId);
  if (WITHOUT_MESSAGES.includes(type))
    throw new Error(`#${name} holds no messages itself. Give the id of a channel or post in it`);
  return `found #${name}`;
}

async function checkBoard(check: Check, rest: REST, channelId: string): Promise<void> {
  const channels = new Channels(rest, () => undefined);
  const step: Check = (subject, run) => check(subject, () => timed(run));
  if (!(await step('channel', () => describeChannel(channels, channelId)))) return;

  const [first, second] = [sampleBoard(1, 'just posted'), sampleBoard(2, 'with a new picture')];
  let messageId = '';
  const posted = await step('post', async () => {
    ({ id: messageId } = await channels.post(channelId, first, randomBytes(8).toString('hex')));
    return `posted a board as message ${messageId}`;
  });
  if (!posted) return;

  let oldPictureId: string | undefined;
  await step('edit', async () => {
    const request = { ...withTimeout(), body: { content: textAfter('edited') } };
    const edited = (await rest.patch(Routes.channelMessage(channelId, messageId), request)) as APIMessage;
    oldPictureId = edited.attachments[0]?.id;
    if (!oldPictureId) throw new Error('The board has no picture');
    return 'changed its text, and the picture stayed';
  });
  await step('picture', async () => {
    const { attachments } = await channels.edit(channelId, messageId, second);
    if (attachments.length !== 1 || attachments[0]?.id === oldPictureId)
      throw new Error('The new picture did not take the place of the old one');
    return 'replaced its picture';
  });
  await step('delete', async () => {
    await channels.delete(channelId, messageId);
    return 'deleted it';
  });
}

/** Takes a board through its life in a channel, by the bot's own connection code. It does not log in to the gateway. */
export async function checkChannel(
  check: Check,
  token: string,
  apiUrl: string | undefined,
  channelId: string,
) {
  const http = new Http(apiUrl);
  try {
    await checkBoard(check, new REST(restOptions(http, NO_METRICS)).setToken(token), channelId);
  } finally {
    await http.close();
  }
}
