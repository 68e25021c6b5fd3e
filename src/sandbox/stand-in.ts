import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { MINUTE } from '../clock.ts';
import { makeControls } from './controls.ts';
import type { StandIn, StandInOptions } from './model.ts';
import { Exchange } from './rest/exchange.ts';
import { makeService } from './service.ts';

const LOOPBACK = '127.0.0.1';

/** Starts a strict local stand-in for Discord's gateway and REST API on a free loopback port. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  // Node's default of 5 s would now and then close a connection just as a busy client reuses it.
  const server = createServer({ keepAliveTimeout: 5 * MINUTE });
  await once(server.listen(0, LOOPBACK), 'listening');
  const host = `${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const service = makeService(host, options);
  const { gateway, interactions, world } = service;
  const closing = new Set<() => void>();
  server.on('request', (request, response) => void new Exchange(service, request, response, closing).run());
  server.on('upgrade', (request, stream, head) => gateway.upgrade(request, stream, head));

  return {
    ...makeControls(service),
    apiUrl: `http://${host}/api`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const cancel of closing) cancel();
      gateway.dropAll();
      gateway.progress.close();
      interactions.close();
      world.changed.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
