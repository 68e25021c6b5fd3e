import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP relay on loopback in front of the test server, which simulates database outages. */
export async function startRelay(target) {
  const { hostname, port } = new URL(target);
  const links = new Set();
  let isSilent = false;
  let hidesClosing = false;
  let dropsCommitAnswer = false;

  const server = createServer((client) => {
    const upstream = connect(Number(port || 5432), hostname);
    const link = {
      dropsTraffic: isSilent,
      hasInsertedAction: false,
      cut: () => [client.destroy(), upstream.destroy()],
    };
    let cutsOnAnswer = false;
    links.add(link);
    client.setNoDelay().on('data', (bytes) => {
      if (link.dropsTraffic) return;
      if (bytes.includes('begin ')) link.hasInsertedAction = false;
      link.hasInsertedAction ||= bytes.includes('insert into "actions"');
      if (dropsCommitAnswer && link.hasInsertedAction && bytes.includes('commit\0')) {
        dropsCommitAnswer = false;
        cutsOnAnswer = true;
      }
      upstream.write(bytes);
    });
    upstream
      .setNoDelay()
      .on('data', (bytes) => (cutsOnAnswer ? link.cut() : link.dropsTraffic || client.write(bytes)));
    for (const socket of [client, upstream]) {
      socket
        .on('error', () => {})
        .on('close', () => {
          if (hidesClosing && link.dropsTraffic && socket === client) return;
          link.cut();
          links.delete(link);
        });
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
    /** Drops all traffic. The affected connections stay dead after `repair`, as after a failover. */
    silence() {
      isSilent = true;
      for (const link of links) link.dropsTraffic = true;
    },
    /** A silenced connection stays open at the server when its client closes it. */
    hideClosing() {
      hidesClosing = true;
    },
    /** The next move is committed, and its connection cut in place of the answer. */
    dropCommitAnswer() {
      dropsCommitAnswer = true;
    },
    async repair() {
      isSilent = false;
      if (!server.listening) await listen(Number(url.port));
    },
  };
}
