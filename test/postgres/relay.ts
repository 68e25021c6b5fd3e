import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP relay on loopback in front of the test server, with the ways in which a database goes away. */
export async function startRelay(target) {
  const { hostname, port } = new URL(target);
  const links = new Set();
  let isSilent = false;
  let swallowsCommit = false;

  const server = createServer((near) => {
    const far = connect(Number(port || 5432), hostname);
    const link = { isDeaf: isSilent, hasMoved: false, cut: () => [near.destroy(), far.destroy()] };
    let isDoomed = false;
    links.add(link);
    near.setNoDelay().on('data', (bytes) => {
      if (link.isDeaf) return;
      if (bytes.includes('begin ')) link.hasMoved = false;
      link.hasMoved ||= bytes.includes('insert into "actions"');
      if (swallowsCommit && link.hasMoved && bytes.includes('commit\0')) {
        swallowsCommit = false;
        isDoomed = true;
      }
      far.write(bytes);
    });
    far.setNoDelay().on('data', (bytes) => (isDoomed ? link.cut() : link.isDeaf || near.write(bytes)));
    for (const socket of [near, far]) {
      socket.on('error', () => {}).on('close', () => [link.cut(), links.delete(link)]);
    }
  });
  const listen = (at) => once(server.listen(at, '127.0.0.1'), 'listening');
  await listen(0);
  const url = new URL(target);
  url.host = `127.0.0.1:${server.address().port}`;

  const cut = () => {
    for (const link of links) link.cut();
  };
  const stop = () => {
    server.close();
    cut();
  };
  onTestFinished(stop);
  return {
    url: url.href,
    cut,
    stop,
    /** Connections that fall silent stay so, as after a failover. */
    silence() {
      isSilent = true;
      for (const link of links) link.isDeaf = true;
    },
    /** The next move is committed, and its connection cut in place of the answer. */
    swallowCommit() {
      swallowsCommit = true;
    },
    async repair() {
      isSilent = false;
      if (!server.listening) await listen(Number(url.port));
    },
  };
}
