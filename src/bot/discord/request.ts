import { randomUUID } from 'node:crypto';
import type { RequestData } from 'discord.js';
import type { Upload, View } from '../messages/view.ts';

/** A request can wait long behind others in discord.js's queues, so each has a last moment. */
const GIVE_UP_MS = 60_000;

export const bounded = (): RequestData => ({ signal: AbortSignal.timeout(GIVE_UP_MS) });

const CONTENT_TYPES: Record<string, string> = {
  png: 'image/png',
  gif: 'image/gif',
  json: 'application/json',
};

/** A view as Discord takes it. It always lists its attachments, so that an edit drops the old picture. */
export const messageOf = ({ content, components = [], files = [], notify }: View) => ({
  content,
  components,
  attachments: files.map(({ name, description }, i) => ({ id: String(i), filename: name, description })),
  allowed_mentions: { parse: [], ...notify },
});

/** A JSON body with its uploads, as one buffer: streaming it through FormData costs more than drawing the board. */
export function withUploads(body: object, files: readonly Upload[] = []): RequestData {
  if (files.length === 0) return { body };
  const boundary = randomUUID();
  const part = (disposition: string, type: string | undefined, data: Buffer) => [
    Buffer.from(
      `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\n${type ? `Content-Type: ${type}\r\n` : ''}\r\n`,
    ),
    data,
    Buffer.from('\r\n'),
  ];
  const parts = [
    ...files.flatMap(({ name, data }, i) =>
      part(
        `name="files[${i}]"; filename="${name}"`,
        CONTENT_TYPES[name.slice(name.lastIndexOf('.') + 1)],
        data,
      ),
    ),
    ...part('name="payload_json"', undefined, Buffer.from(JSON.stringify(body))),
    Buffer.from(`--${boundary}--\r\n`),
  ];
  return {
    body: Buffer.concat(parts),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}
