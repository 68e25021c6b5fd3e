import type { RequestData } from 'discord.js';
import FormData from 'form-data';
import type { Upload, View } from '../messages/view.ts';

/** discord.js's own timeout does not count the time that a request waits in its queues. */
const GIVE_UP_MS = 60_000;

export const withTimeout = (): RequestData => ({ signal: AbortSignal.timeout(GIVE_UP_MS) });

/** A view as Discord takes it. It always lists its attachments, so that an edit drops the old picture. */
export const messageOf = ({ content, components = [], files = [], notify }: View) => ({
  content,
  components,
  attachments: files.map(({ name, description }, i) => ({ id: String(i), filename: name, description })),
  allowed_mentions: { parse: [], ...notify },
});

/** A JSON body with its uploads, as one buffer. With discord.js's `files`, a busy bot needs 70 to 200 MB more memory. */
export function withUploads(body: object, files: readonly Upload[] = []): RequestData {
  if (files.length === 0) return { body };
  const form = new FormData();
  // The files come last, since `getBuffer` copies all that it has so far for each part.
  form.append('payload_json', JSON.stringify(body));
  for (const [i, { name, data }] of files.entries()) form.append(`files[${i}]`, data, name);
  const headers = { 'Content-Type': form.getHeaders()['content-type'] };
  return { body: form.getBuffer(), passThroughBody: true, headers };
}
