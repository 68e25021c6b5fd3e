import { DefaultRestOptions, DefaultUserAgent, type ResponseLike, Routes } from 'discord.js';
import { type RequestInit, request } from 'undici';
import { type Clock, MINUTE, SECOND } from '../../platform/clock.ts';
import { createAgent } from './proxy/proxy.ts';

/** Discord's servers close a connection after 400 idle seconds. undici alone would do so after 4. */
const KEEP_ALIVE = 5 * MINUTE;
/** Often enough for routers and cloud firewalls too, which forget an idle connection sooner. */
const KEEP_WARM_EVERY = MINUTE;

/** The HTTP connections to Discord. One stays open, so that a click after a quiet spell needs no TLS handshake. */
export class Http {
  readonly #agent = createAgent({
    keepAliveTimeout: KEEP_ALIVE,
    // discord.js's own timeout ends when the headers arrive.
    bodyTimeout: DefaultRestOptions.timeout,
  });
  #wasUsed = false;
  #cancelKeepWarm = () => {};

  constructor(readonly apiUrl: string = DefaultRestOptions.api) {}

  send(url: string, init: RequestInit): Promise<ResponseLike> {
    this.#wasUsed = true;
    return DefaultRestOptions.makeRequest(url, { ...init, dispatcher: this.#agent });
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
    await this.send(url, { method: 'GET', headers, signal: AbortSignal.timeout(10 * SECOND) })
      .then((response) => response.text())
      .catch(() => {});
  }
}
