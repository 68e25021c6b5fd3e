import type { IncomingMessage } from 'node:http';
import { z } from 'zod';
import { HttpError, messageOf, readJson } from './http.ts';
import { channelsOf, type Scene } from './scene.ts';

const id = z.string().regex(/^\d{1,20}$/);
const short = z.string().min(1).max(100);

const inChannel = z.strictObject({ userId: id, channelId: id });
const onMessage = inChannel.extend({ messageId: id });
const clickBody = onMessage.extend({ customId: short, values: z.array(short).max(25).optional() });
const commandBody = inChannel.extend({
  command: short,
  options: z.record(short, z.union([z.string(), z.number(), z.boolean()])),
});

function find<T extends { id: string }>(things: readonly T[], wanted: string, kind: string): T {
  const thing = things.find((candidate) => candidate.id === wanted);
  if (!thing) throw new HttpError(404, `There is no such ${kind}.`);
  return thing;
}

const findPlace = (scene: Scene, body: z.infer<typeof inChannel>) => ({
  user: find(scene.people, body.userId, 'user'),
  channel: find(channelsOf(scene), body.channelId, 'channel'),
});

function findMessage(scene: Scene, body: z.infer<typeof onMessage>) {
  const { user, channel } = findPlace(scene, body);
  return { user, message: find(scene.standIn.messages(channel, user), body.messageId, 'message') };
}

function failed(error: unknown): never {
  throw new HttpError(422, messageOf(error));
}

async function command(scene: Scene, request: IncomingMessage): Promise<void> {
  const body = await readJson(request, commandBody);
  const { user, channel } = findPlace(scene, body);
  await scene.standIn.command(user, channel, body.command, body.options).catch(failed);
}

async function click(scene: Scene, request: IncomingMessage): Promise<void> {
  const body = await readJson(request, clickBody);
  const { user, message } = findMessage(scene, body);
  await scene.standIn.click(user, message, body.customId, body.values).catch(failed);
}

async function dismiss(scene: Scene, request: IncomingMessage): Promise<void> {
  const { message } = findMessage(scene, await readJson(request, onMessage));
  if (!message.privateTo) throw new HttpError(403, 'Only a private message can be dismissed.');
  scene.standIn.deleteMessage(message);
}

/** What a user can do, by the path that the page posts to. */
export const ACTIONS = new Map([
  ['/api/command', command],
  ['/api/click', click],
  ['/api/dismiss', dismiss],
]);
