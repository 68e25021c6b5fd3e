import { expect } from 'vitest';
import { pick, seededRandom } from '../../src/engine/random.ts';
import { buttonsOf, movesOn } from '../support/table.ts';
import { poll } from '../support/waiting.ts';

/** One person's channel, through the HTTP API that the sandbox page uses. */
export async function sandboxChat(url) {
  async function call(path, body = undefined) {
    const post = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    const response = await fetch(url + path, body && post);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response;
  }
  const view = async () => (await call('/api/chat')).json();
  const { user, channel } = await view();
  const place = { userId: user.id, channelId: channel.id };
  return {
    messages: async () => (await view()).messages,
    command: (command, options) => call('/api/command', { ...place, command, options }),
    click: ({ id }, customId) => call('/api/click', { ...place, messageId: id, customId }),
    file: async ({ id }) => Buffer.from(await (await call(`/attachments/${id}`)).arrayBuffer()),
  };
}

/** The same interface as `sandboxChat`, on a stand-in for Discord. */
export function standInChat(standIn) {
  const channel = standIn.addChannel(standIn.addGuild());
  const owl = standIn.addUser({ name: 'Owl' });
  return {
    messages: async () => standIn.messages(channel, owl),
    command: (command, options) => standIn.command(owl, channel, command, options),
    click: (message, customId) => standIn.click(owl, message, customId),
    file: async ({ id }) => Buffer.from(standIn.attachment(id).data),
  };
}

const newest = (chat, matches) =>
  poll(async () => (await chat.messages()).findLast(matches), String(matches));
const replayButton = (message) =>
  buttonsOf(message).find(({ custom_id }) => custom_id?.startsWith('replay:'));

/** Plays a short match against one computer, with random moves, and returns the message with its result. */
export async function playMatch(chat, computers) {
  await chat.command('booty new', { seats: 2, length: 'short', die: 'wild', recycle: false, computers });
  const startButton = (message) => buttonsOf(message).find(({ label }) => label === 'Start');
  const lobby = await newest(chat, startButton);
  await chat.click(lobby, startButton(lobby).custom_id);

  const random = seededRandom(1);
  const used = new Set();
  const freshMoves = (message) => movesOn(message).filter(({ custom_id }) => !used.has(custom_id));
  for (;;) {
    const message = await newest(chat, (it) => replayButton(it) || freshMoves(it).length > 0);
    if (replayButton(message)) {
      expect(used.size).toBeGreaterThan(0);
      return message;
    }
    for (const { custom_id } of movesOn(message)) used.add(custom_id);
    await chat.click(message, pick(movesOn(message), random).custom_id);
  }
}

/** Asks for the replay of a finished match, and returns its bytes. */
export async function watchReplay(chat, result) {
  await chat.click(result, replayButton(result).custom_id);
  const gifOn = (message) => message.attachments.find(({ contentType }) => contentType === 'image/gif');
  const findGif = async () => (await chat.messages()).map(gifOn).find(Boolean);
  await expect.poll(findGif, { timeout: 120_000 }).toBeTruthy();
  return chat.file(await findGif());
}
