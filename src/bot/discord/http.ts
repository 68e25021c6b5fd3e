import { STATUS_CODES } from 'node:http';
import type { ResponseLike } from 'discord.js';
import { type Dispatcher, Headers, type RequestInit, request } from 'undici';

/** A response that has been read whole, so that it can be looked into before discord.js gets it. */
export class Answer implements ResponseLike {
  readonly body = null;
  readonly bodyUsed = false;

  constructor(
    readonly status: number,
    readonly headers: Headers,
    readonly content: string,
  ) {}

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  get statusText(): string {
    return STATUS_CODES[this.status] ?? '';
  }

  async text(): Promise<string> {
    return this.content;
  }

  async json(): Promise<unknown> {
    return JSON.parse(this.content);
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return new TextEncoder().encode(this.content).buffer;
  }
}

/**
 * Sends a string or a buffer with the HTTP client that discord.js uses. Its own response object keeps the upload
 * alive until a full garbage collection, which under load then comes every second.
 */
export async function ask(url: string, init: RequestInit): Promise<Answer> {
  const { statusCode, headers, body } = await request(url, init as Dispatcher.RequestOptions);
  return new Answer(statusCode, new Headers(headers as Record<string, string | string[]>), await body.text());
}
