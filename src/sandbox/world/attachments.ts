import { apiError, invalidFormBody } from '../api-error.ts';
import type { Attachment, StoredFile } from '../model.ts';
import type { MessageBody } from '../schemas/message.ts';
import type { SnowflakeGenerator } from './snowflakes.ts';

const MAX_ATTACHMENTS = 10;
const EMBEDDABLE = /\.(jpe?g|png|webp|gif)$/i;
const SCHEME = 'attachment://';

export interface Upload extends StoredFile {
  /** The `n` of its part `files[n]`. */
  index: string;
}

export interface PlannedAttachment {
  attachment: Attachment;
  /** Set if the file is new. */
  data?: Buffer;
}

/**
 * The attachments that a message will have. `listed` is the complete list, old and new;
 * without it the uploads are added to the current ones.
 */
export function planAttachments(
  current: readonly Attachment[],
  listed: MessageBody['attachments'],
  uploads: readonly Upload[],
  ids: SnowflakeGenerator,
): PlannedAttachment[] {
  const everything = [...current, ...uploads.map(({ index }) => ({ id: index }))];
  const wanted: NonNullable<typeof listed> = listed === undefined ? everything : (listed ?? []);
  if (Math.max(wanted.length, uploads.length) > MAX_ATTACHMENTS) throw apiError('tooManyAttachments');
  return wanted.map((entry, position) => {
    const description = entry.description ?? undefined;
    const kept = current.find(({ id }) => id === entry.id);
    if (kept) return { attachment: { ...kept, ...(description && { description }) } };
    const upload = uploads.find(({ index }) => index === entry.id);
    if (!upload) {
      const message = 'Attachment data not found';
      throw invalidFormBody([{ path: ['attachments', position], code: 'ATTACHMENT_NOT_FOUND', message }]);
    }
    const { contentType, data } = upload;
    const names = { filename: entry.filename ?? upload.filename, ...(description && { description }) };
    return { attachment: { id: ids.next(), ...names, contentType, size: data.length }, data };
  });
}

/** A new message keeps every upload, listed or not. */
export function listAll(listed: MessageBody['attachments'], uploads: readonly Upload[]) {
  const unlisted = uploads.filter(({ index }) => !listed?.some(({ id }) => id === index));
  return [...(listed ?? []), ...unlisted.map(({ index }) => ({ id: index }))];
}

export function checkEmbeddedFiles(embeds: MessageBody['embeds'], attachments: readonly Attachment[]): void {
  for (const [position, { image, thumbnail, author, footer }] of (embeds ?? []).entries()) {
    for (const url of [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url]) {
      if (!url?.startsWith(SCHEME)) continue;
      const name = url.slice(SCHEME.length);
      if (EMBEDDABLE.test(name) && attachments.some(({ filename }) => filename === name)) continue;
      const message = `${url} is not a jpg, png, webp or gif file of this message.`;
      throw invalidFormBody([{ path: ['embeds', position], code: 'ATTACHMENT_NOT_FOUND', message }]);
    }
  }
}
