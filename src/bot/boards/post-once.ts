import { createHash } from 'node:crypto';
import { type APIMessage, ComponentType } from 'discord.js';
import { MINUTE } from '../../platform/clock.ts';
import type { Channels } from '../discord/channels.ts';
import { mayBeAboutFiles, tolerate } from '../discord/errors.ts';
import type { Answer } from '../discord/responder.ts';
import type { View } from '../messages/view.ts';

// Nothing is posted twice if its sender takes three steps. It stores `sendingOf` the view, calls `postOnce`, and stores
// the message's id. If it later finds the first stored and not the last, it calls `findLost` before posting again.

/** How far this machine's clock may be ahead of Discord's. */
export const CLOCK_SLACK = MINUTE;
const LONGEST_NONCE = 25;

/** How to recognise a post. It holds digests, so that nobody's name is stored. */
export interface Sending {
  readonly at: number;
  readonly text: string;
  /** Null if the text alone tells. */
  readonly buttons: string | null;
}

const digestOf = (text: string) =>
  createHash('sha256').update(text.trim()).digest('base64url').slice(0, LONGEST_NONCE);

const buttonsOf = ({ components = [] }: View | APIMessage) =>
  digestOf(
    components
      .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
      .flatMap((part) => ('custom_id' in part ? part.custom_id : []))
      .join(' '),
  );

export const nonceOf = (channelId: string, key: string): string => digestOf(`${channelId} ${key}`);

export const sendingOf = (view: View, at: number): Sending => ({
  at,
  text: digestOf(view.content),
  buttons: buttonsOf(view),
});

/** Where the bot may not attach files the text goes alone, unless the view needs them. */
export const sendWithFilesIfAllowed = <T>(view: Answer, send: (view: View) => Promise<T>): Promise<T> =>
  send(view).catch((error) => {
    if (view.needsFiles || !view.files?.length || !mayBeAboutFiles(error)) throw error;
    return send({ ...view, files: [] });
  });

/** For a few minutes, Discord answers a repeated key with the message as it was first sent. */
export const postOnce = (channels: Channels, channelId: string, key: string, view: Answer) =>
  sendWithFilesIfAllowed(view, (sent) => channels.post(channelId, sent, nonceOf(channelId, key)));

/** Looks for a post whose id was never stored. `knownIds` are other messages, which may look the same. */
export async function findLost(
  channels: Channels,
  channelId: string,
  { at, text, buttons }: Sending,
  knownIds: readonly (string | null)[],
): Promise<string | undefined> {
  const messages = await channels.ownSince(channelId, at - CLOCK_SLACK).catch(tolerate('forbidden'));
  return messages?.find(
    (message) =>
      !knownIds.includes(message.id) &&
      digestOf(message.content) === text &&
      (buttons === null || buttonsOf(message) === buttons),
  )?.id;
}
