import { readdir, readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { assetPath } from '../../assets.ts';

export interface File {
  filename: string;
  contentType: string;
  data: Uint8Array;
}

const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

export const isPicture = (contentType: string): boolean => /^image\/(png|jpeg|gif|webp)$/.test(contentType);

/** The page's files by URL path. They are read up front, so no request ever names a path on disk. */
export async function loadPage(): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  for (const filename of await readdir(assetPath('sandbox'))) {
    const contentType = PAGE_TYPES[extname(filename)];
    if (!contentType) continue;
    const data = await readFile(assetPath(`sandbox/${filename}`));
    files.set(filename === 'index.html' ? '/' : `/${filename}`, { filename, contentType, data });
  }
  return files;
}

/** Only pictures are shown in place. Anything else is a download, so that it can never run as part of the page. */
export function sendAttachment(response: ServerResponse, { filename, contentType, data }: File): void {
  const inline = isPicture(contentType);
  const name = encodeURIComponent(filename).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  response.writeHead(200, {
    'content-type': inline ? contentType : 'application/octet-stream',
    'content-disposition': `${inline ? 'inline' : 'attachment'}; filename*=UTF-8''${name}`,
    'cache-control': 'private, max-age=3600',
  });
  response.end(data);
}
