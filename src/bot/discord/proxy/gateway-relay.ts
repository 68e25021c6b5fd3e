import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { type Dispatcher, upgrade } from 'undici';

const handshakeHeaders = (headers: IncomingMessage['headers']) =>
  Object.entries(headers).filter(([name]) => name.startsWith('sec-websocket-'));

/**
 * A loopback server that passes WebSocket connections on through an undici agent. discord.js takes no agent for
 * its WebSocket, but it can be given an address.
 */
export class GatewayRelay {
  readonly #server = createServer((_request, response) => response.writeHead(404).end());
  /** By path. The paths are random, so that other programs on this machine cannot use the relay. */
  readonly #targets = new Map<string, string>();
  #origin = '';

  constructor(private readonly agent: Dispatcher) {
    this.#server.on('upgrade', (request, socket) => void this.#connect(request, socket));
  }

  /** Opens the relay unless it is open. It lasts as long as the process, and does not keep that alive. */
  async listen(): Promise<void> {
    if (this.#origin) return;
    await once(this.#server.listen(0, '127.0.0.1').unref(), 'listening');
    this.#origin = `ws://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** The address on the relay that leads to a wss:// address. Any other is returned unchanged. */
  addressFor(url: string): string {
    if (!url.startsWith('wss://')) return url;
    const [path = `/${randomUUID()}`] = [...this.#targets].find(([, target]) => target === url) ?? [];
    this.#targets.set(path, url);
    return this.#origin + path;
  }

  async #connect(request: IncomingMessage, local: Duplex): Promise<void> {
    const abandoned = new AbortController();
    local.on('error', () => abandoned.abort()).on('close', () => abandoned.abort());
    const [path = '', query = ''] = (request.url ?? '').split('?');
    const target = this.#targets.get(path);
    if (!target) return void local.end('HTTP/1.1 404 Not Found\r\n\r\n');
    try {
      const options = {
        dispatcher: this.agent,
        protocol: 'websocket',
        headers: Object.fromEntries(handshakeHeaders(request.headers)),
        signal: abandoned.signal,
      };
      const { headers, socket: remote } = await upgrade(
        `${target.replace('wss', 'https')}?${query}`,
        options,
      );
      const lines = handshakeHeaders(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      local.write(
        `HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${lines.join('')}\r\n`,
      );
      // discord.js notices a broken connection by itself, and reconnects.
      pipeline(local, remote, () => {});
      pipeline(remote, local, () => {});
    } catch {
      local.end('HTTP/1.1 502 Bad Gateway\r\n\r\n');
    }
  }
}
