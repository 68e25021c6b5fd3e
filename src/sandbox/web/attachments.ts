import type { Context } from 'hono';
import type { StoredFile } from '../model.ts';

export const isPicture = (contentType: string): boolean => /^image\/(png|jpeg|gif|webp)$/.test(contentType);

/** Only pictures are shown inline. Anything else is a download, so that it can never run as part of the page. */
export function sendAttachment(context: Context, { filename, contentType, data }: StoredFile): Response {
  const inline = isPicture(contentType);
  const name = encodeURIComponent(filename).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return context.body(new Uint8Array(data), 200, {
    'content-type': inline ? contentType : 'application/octet-stream',
    'content-disposition': `${inline ? 'inline' : 'attachment'}; filename*=UTF-8''${name}`,
    'cache-control': 'private, max-age=3600',
  });
}
