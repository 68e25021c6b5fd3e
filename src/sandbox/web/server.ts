import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ACTIONS } from './actions.ts';
import { streamChanges } from './changes.ts';
import { chatView } from './chat-view.ts';
import { type File, loadPage, sendAttachment } from './files.ts';
import { refuseStrangers, SAFE_HEADERS } from './guards.ts';
import { HttpError, messageOf, sendJson } from './http.ts';
import type { Scene } from './scene.ts';

const HOST = '127.0.0.1';

export interface WebServer {
  url: string;
  close(): Promise<void>;
}

function get(scene: Scene, page: Map<string, File>, url: URL, response: ServerResponse): void {
  const file = page.get(url.pathname);
  const attachmentId = /^\/attachments\/(\d+)$/.exec(url.pathname)?.[1];
  const attachment = attachmentId && scene.standIn.attachment(attachmentId);
  if (file) response.writeHead(200, { 'content-type': file.contentType }).end(file.data);
  else if (attachment) sendAttachment(response, attachment);
  else if (url.pathname === '/api/chat') sendJson(response, 200, chatView(scene, url.searchParams));
  else if (url.pathname === '/api/events') streamChanges(scene.standIn, response);
  else throw new HttpError(404, 'There is nothing at this address.');
}

async function route(
  scene: Scene,
  page: Map<string, File>,
  request: IncomingMessage,
  response: ServerResponse,
) {
  response.setHeaders(SAFE_HEADERS);
  refuseStrangers(request);
  const url = URL.parse(`http://${HOST}${request.url}`);
  if (!url) throw new HttpError(400, 'The address is malformed.');
  const action = ACTIONS.get(url.pathname);
  const method = action ? 'POST' : 'GET';
  if (request.method !== method) {
    response.setHeader('allow', method);
    throw new HttpError(405, `This address takes only ${method}.`);
  }
  if (!action) return get(scene, page, url, response);
  await action(scene, request);
  sendJson(response, 200, {});
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE') throw cause;
    const message = `The sandbox cannot use port ${port}: another program, perhaps another sandbox, has it.`;
    throw Object.assign(new Error(message, { cause }), { code });
  }
}

/** Serves the chat page, on loopback only. */
export async function startWebServer(scene: Scene, port: number): Promise<WebServer> {
  const page = await loadPage();
  const server = createServer((request, response) => {
    route(scene, page, request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, error instanceof HttpError ? error.status : 500, { error: messageOf(error) });
    });
  });
  await listen(server, port);
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
