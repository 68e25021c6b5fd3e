import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { MINUTE } from '../platform/clock.ts';
import { createControls } from './controls.ts';
import { Connection } from './gateway/connection.ts';
import type { StandIn, StandInOptions } from './model.ts';
import { isLocal, RequestHandler } from './rest/request-handler.ts';
import { createServices, type Services } from './services.ts';

const LOOPBACK = '127.0.0.1';

function connectToGateway(
  { gateway, faults, rateClock }: Services,
  request: IncomingMessage,
  stream: Duplex,
  head: Buffer,
): void {
  if (!isLocal(request) || faults.refusesGateway) {
    const status = isLocal(request) ? '503 Service Unavailable' : '403 Forbidden';
    stream.on('error', () => stream.destroy());
    stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    return;
  }
  const query = new URLSearchParams(request.url?.split('?')[1]);
  gateway.server.handleUpgrade(request, stream, head, (socket) => {
    new Connection(gateway, socket, rateClock).start(query);
  });
}

/** Starts a strict local stand-in for Discord's gateway and REST API on a free loopback port. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  // Discord keeps an idle connection open for minutes, where Node's default is 5 s.
  const server = createServer({ keepAliveTimeout: 5 * MINUTE });
  await once(server.listen(0, LOOPBACK), 'listening');
  const host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const services = createServices(host, options);
  const { gateway, interactions, world } = services;
  const pendingDelays = new Set<() => void>();
  server.on(
    'request',
    (request, response) => void new RequestHandler(services, request, response, pendingDelays).run(),
  );
  let restConnections = 0;
  server.on('connection', () => restConnections++);
  server.on('upgrade', (request, stream, head) => {
    restConnections--;
    connectToGateway(services, request, stream, head);
  });

  return {
    ...createControls(services),
    apiUrl: `http://${host}/api`,
    connectionCount: () => restConnections,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const cancel of pendingDelays) cancel();
      gateway.dropAll();
      gateway.progress.close();
      interactions.close();
      world.changed.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
