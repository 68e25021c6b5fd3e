import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { scratchFolder } from '../support/scratch-folder.ts';

async function listen(server) {
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

function makeCertificate() {
  const folder = scratchFolder();
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const options = '-x509 -nodes -newkey rsa:2048 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', ['req', ...options.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  return { file: cert, key: readFileSync(key), cert: readFileSync(cert) };
}

/** Serves the stand-in over https:// and wss://, and notes the port that each connection came from. */
export async function startTlsFront(standIn) {
  const { file, key, cert } = makeCertificate();
  const plain = new URL(standIn.apiUrl).host;
  const withOwnAddress = (body) => String(body).replaceAll(`ws://${plain}`, `wss://${host}`);
  const ports = { rest: [], gateway: [] };
  const events = [];

  const server = createTlsServer({ key, cert }, (incoming, outgoing) => {
    ports.rest.push(incoming.socket.remotePort);
    const { method, headers, url } = incoming;
    const forwarded = request(`http://${plain}${url}`, { method, headers }, async (answer) => {
      const { 'content-length': _, ...kept } = answer.headers;
      outgoing.writeHead(answer.statusCode, kept).end(withOwnAddress(await text(answer)));
    });
    pipeline(incoming, forwarded, () => {});
  });
  new WebSocketServer({ server }).on('connection', (bot, { socket, url }) => {
    ports.gateway.push(socket.remotePort);
    const gateway = new WebSocket(`ws://${plain}${url}`);
    gateway.on('message', (data) => bot.send(withOwnAddress(data)));
    gateway.on('message', (data) => events.push(JSON.parse(data).t));
    bot.on('message', (data) => gateway.send(String(data)));
    bot.on('close', () => gateway.terminate());
    for (const side of [bot, gateway]) side.on('error', () => {});
  });
  const host = await listen(server);
  return { host, ports, events, env: { DISCORD_API_URL: `https://${host}/api`, NODE_EXTRA_CA_CERTS: file } };
}

/** An HTTP proxy that wants a password, and opens tunnels to one loopback address only. */
export async function startProxy(target, credentials) {
  const tunnels = new Map();
  const server = createServer().on('connect', ({ url, headers }, client) => {
    client.on('error', () => {});
    if (headers['proxy-authorization'] !== `Basic ${btoa(credentials)}` || url !== target) {
      return void client.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    }
    const remote = connect(Number(target.split(':')[1]), '127.0.0.1', () => {
      tunnels.set(remote.localPort, client);
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      pipeline(client, remote, client, () => {});
    });
  });
  /** `tunnels` has the bot's socket by the port that the target sees. */
  return { host: await listen(server), tunnels };
}
