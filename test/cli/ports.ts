import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';

/** Listens on a loopback port until the test ends, and drops every connection. Returns the port. */
export async function occupyPort(port = 0, onConnection = () => {}) {
  const server = createServer((socket) => {
    onConnection();
    socket.resetAndDestroy();
  });
  onTestFinished(() => void server.close());
  // It does not matter if another program already has the port.
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(() => {});
  return server.address()?.port;
}

/** A PostgreSQL URL that fails the test if anything connects to it. */
export async function unusedPostgresUrl() {
  let connections = 0;
  const port = await occupyPort(0, () => connections++);
  onTestFinished(() => expect(connections).toBe(0));
  return `postgres://fox:hunter2@127.0.0.1:${port}/booty`;
}
