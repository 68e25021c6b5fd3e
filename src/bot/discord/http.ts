import { STATUS_CODES } from 'node:http';
import { DefaultRestOptions, DefaultUserAgent, type ResponseLike, Routes } from 'discord.js';
import { type Dispatcher, Headers, type RequestInit, request } from 'undici';
import { type Clock, MINUTE, SECOND } from '../../platform/clock.ts';
import { createAgent } from './proxy/proxy.ts';

/** Discord's servers close a connection after 400 idle seconds. undici alone would do so after 4. */
const KEEP_ALIVE = 5 * MINUTE;
/** Often enough for routers and cloud firewalls too, which forget an idle connection sooner. */
const KEEP_WARM_EVERY = MINUTE;

/** A response that has been read to its end, so that we can inspect it before discord.js gets it. */
export class BufferedResponse implements ResponseLike {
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

/** The HTTP connections to Discord. One stays open, so that a click after a quiet spell needs no TLS handshake. */
export class Http {
  readonly #agent = createAgent({ keepAliveTimeout: KEEP_ALIVE });
  #wasUsed = false;
  #cancelKeepWarm = () => {};

  constructor(readonly apiUrl: string = DefaultRestOptions.api) {}

  /** discord.js's own response object keeps each upload in memory until a full garbage collection. This does not. */
  async send(url: string, init: RequestInit): Promise<BufferedResponse> {
    this.#wasUsed = true;
    const options = { ...(init as Dispatcher.RequestOptions), dispatcher: this.#agent };
    const { statusCode, headers, body } = await request(url, options);
    const responseHeaders = new Headers(headers as Record<string, string | string[]>);
    return new BufferedResponse(statusCode, responseHeaders, await body.text());
  }

  /** A file that somebody attached. Null if it cannot be had, or has more than `maxBytes`. */
  async download(url: string, maxBytes: number): Promise<Buffer | null> {
    const agent = createAgent({ maxResponseSize: maxBytes });
    const options = {
      dispatcher: agent,
      headers: { 'User-Agent': DefaultUserAgent },
      signal: AbortSignal.timeout(10 * SECOND),
    };
    try {
      const { statusCode, body } = await request(url, options);
      const bytes = Buffer.from(await body.arrayBuffer());
      return statusCode === 200 ? bytes : null;
    } catch {
      return null;
    } finally {
      await agent.destroy();
    }
  }

  /** From now on, sends a small request after each minute in which there was no other. */
  keepWarm(clock: Clock): void {
    this.#wasUsed = false;
    this.#cancelKeepWarm = clock.after(KEEP_WARM_EVERY, () => {
      if (!this.#wasUsed) void this.#ping();
      this.keepWarm(clock);
    });
  }

  close(): Promise<void> {
    this.#cancelKeepWarm();
    return this.#agent.destroy();
  }

  /** This route needs no token. If it fails, the next real request opens a new connection. */
  async #ping(): Promise<void> {
    const url = `${this.apiUrl}/v${DefaultRestOptions.version}${Routes.gateway()}`;
    const headers = { 'User-Agent': DefaultUserAgent };
    await this.send(url, { method: 'GET', headers, signal: AbortSignal.timeout(10 * SECOND) }).catch(
      () => {},
    );
  }
}
