import type { IncomingMessage } from 'node:http';
import { extname } from 'node:path';
import { Busboy } from '@fastify/busboy';
import { apiError, invalidFormBody } from '../api-error.ts';
import type { Upload } from '../world/attachments.ts';

export const MAX_FILE_BYTES = 10 * 2 ** 20;
const MAX_REQUEST_BYTES = 25 * 2 ** 20;

/** Discord takes a file's type from its name, and ignores the type in the upload. */
const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.json': 'application/json',
  '.txt': 'text/plain',
};

const contentTypeOf = (filename: string) =>
  CONTENT_TYPES[extname(filename).toLowerCase()] ?? 'application/octet-stream';

export interface RequestBody {
  body: unknown;
  uploads: Upload[];
}

interface Part {
  field: string;
  filename: string | undefined;
  chunks: Buffer[];
}

const malformed = (field: string, message: string) =>
  invalidFormBody([{ path: [field], code: 'CONTENT_TYPE_INVALID', message }]);

/** Undefined if the client disconnected before it had sent everything. */
export async function readBody(request: IncomingMessage): Promise<RequestBody | undefined> {
  const bytes = await readBytes(request);
  if (!bytes) return undefined;
  const type = request.headers['content-type'] ?? '';
  if (bytes.length === 0) return { body: undefined, uploads: [] };
  if (type.startsWith('application/json')) return { body: parseJson(bytes), uploads: [] };
  if (type.startsWith('multipart/form-data')) return fromParts(await splitParts(type, bytes));
  throw malformed('content-type', 'Expected application/json or multipart/form-data.');
}

async function readBytes(request: IncomingMessage): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  request.on('data', (chunk: Buffer) => {
    size += chunk.length;
    // The excess is still read, because a client that is cut off while sending never sees the response.
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  });
  const isComplete = await new Promise<boolean>((resolve) => {
    request.on('end', () => resolve(true)).on('error', () => resolve(false));
  });
  if (isComplete && size > MAX_REQUEST_BYTES) throw apiError('requestTooLarge');
  return isComplete ? Buffer.concat(chunks) : undefined;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw apiError('invalidJson');
  }
}

function splitParts(type: string, bytes: Buffer): Promise<Part[]> {
  return new Promise<Part[]>((resolve, reject) => {
    const parts: Part[] = [];
    new Busboy({ headers: { 'content-type': type }, isPartAFile: () => true })
      .on('file', (field, stream, filename) => {
        const chunks: Buffer[] = [];
        parts.push({ field, filename, chunks });
        stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
      })
      .on('error', reject)
      .on('finish', () => resolve(parts))
      .end(bytes);
  }).catch(() => {
    throw malformed('body', 'This is not valid multipart data.');
  });
}

function fromParts(parts: Part[]): RequestBody {
  const result: RequestBody = { body: {}, uploads: [] };
  for (const { field, filename, chunks } of parts) {
    const data = Buffer.concat(chunks);
    const index = /^files\[(\d+)\]$/.exec(field)?.[1];
    if (field === 'payload_json') result.body = parseJson(data);
    else if (!index || !filename) throw malformed(field, 'Expected payload_json, or files[n] with a name.');
    else if (data.length > MAX_FILE_BYTES) throw apiError('fileTooLarge');
    else result.uploads.push({ index, filename, contentType: contentTypeOf(filename), data });
  }
  return result;
}
