import type { RequestData } from 'discord.js';
import type { View } from '../views/view.ts';

/** A request can wait long behind others in discord.js's queues, so each has a last moment. */
const GIVE_UP_MS = 60_000;

export const bounded = (): RequestData => ({ signal: AbortSignal.timeout(GIVE_UP_MS) });

const CONTENT_TYPES: Record<string, string> = {
  png: 'image/png',
  gif: 'image/gif',
  json: 'application/json',
};

/** A view as Discord takes it. It always lists its attachments, so that an edit drops the old picture. */
export function messageOf({ content, components = [], files = [], notify }: View) {
  return {
    body: {
      content,
      components,
      attachments: files.map(({ name, description }, i) => ({ id: String(i), filename: name, description })),
      allowed_mentions: { parse: [], ...notify },
    },
    files: files.map(({ name, data }) => ({
      name,
      data,
      contentType: CONTENT_TYPES[name.slice(name.lastIndexOf('.') + 1)],
    })),
  };
}
