import { Socket } from 'node:net';
import pg from 'pg';

/**
 * A client outside the pool, not yet connected, whose socket is destroyed at any error. Close it by that socket too:
 * pg has no public way to close a connection to a server that has stopped answering.
 */
export function ownConnection(url: string, config: pg.ClientConfig = {}) {
  const socket = new Socket();
  const client = new pg.Client({
    ...config,
    connectionString: url,
    fallback_application_name: 'booty-hunter',
    stream: () => socket,
  });
  client.on('error', () => socket.destroy());
  return { client, socket };
}
