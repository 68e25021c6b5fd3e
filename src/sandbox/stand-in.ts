import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { MINUTE } from '../platform/clock.ts';
import { createControls } from './controls.ts';
import type { StandIn, StandInOptions } from './model.ts';
import { RequestHandler } from './rest/request-handler.ts';
import { createServices } from './services.ts';

const LOOPBACK = '127.0.0.1';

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
    gateway.upgrade(request, stream, head);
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
