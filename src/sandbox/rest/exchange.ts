import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape as decodePath } from 'node:querystring';
import { SECOND } from '../../clock.ts';
import { note } from '../journal.ts';
import type { Fault, RequestReport } from '../model.ts';
import { type Answer, injected, Refusal, rateLimited, refusal } from '../refusal.ts';
import type { Service } from '../service.ts';
import { isLocal } from './local-only.ts';
import { type RequestBody, readBody } from './request-body.ts';
import { findRoute } from './router.ts';

const PREFIX = '/api/v10';

/** One HTTP request, from its first byte to its answer. */
export class Exchange {
  readonly #service: Service;
  readonly #request: IncomingMessage;
  readonly #response: ServerResponse;
  readonly #closing: Set<() => void>;
  readonly #query: URLSearchParams;
  readonly #isVersioned: boolean;
  readonly #report: RequestReport;
  #drops = false;

  /** `closing` collects what must be called off when the stand-in closes. */
  constructor(
    service: Service,
    request: IncomingMessage,
    response: ServerResponse,
    closing: Set<() => void>,
  ) {
    this.#service = service;
    this.#request = request;
    this.#response = response;
    this.#closing = closing;
    const [target = '', query] = (request.url ?? '').split('?');
    this.#query = new URLSearchParams(query);
    this.#isVersioned = target.startsWith(`${PREFIX}/`);
    const path = decodePath(this.#isVersioned ? target.slice(PREFIX.length) : target);
    this.#report = { method: request.method ?? 'GET', path, body: undefined, files: [], status: 0 };
  }

  async run(): Promise<void> {
    if (!isLocal(this.#request)) return this.#send(refusal('foreignOrigin').answer);
    const fileId = !this.#isVersioned && /^\/attachments\/(\d+)\//.exec(this.#report.path)?.[1];
    if (fileId) return this.#sendFile(fileId);
    const answer = await this.#answer().catch((error: unknown) => this.#explain(error));
    if (answer && !this.#drops) this.#send(answer);
    else if (!this.#request.socket.destroyed) this.#request.socket.resetAndDestroy();
    this.#service.options.onRequest?.({ ...this.#report, status: answer?.status ?? 0 });
  }

  /** Undefined if the request was lost before it took effect. */
  async #answer(): Promise<Answer | undefined> {
    const content = await readBody(this.#request);
    if (!content) return undefined;
    const report = this.#report;
    report.body = content.body;
    report.files = content.uploads.map(({ filename, data }) => ({ name: filename, size: data.length }));
    const fault = this.#service.faults.strike(report.method, report.path, report.files.length > 0);
    if (fault && !(await this.#suffer(fault))) return undefined;
    return this.#handle(content);
  }

  /** Says whether the request goes on to take effect. */
  async #suffer(fault: Fault): Promise<boolean> {
    const token = /^\/interactions\/\d+\/([^/]+)/.exec(this.#report.path)?.[1];
    if (token) this.#service.interactions.excuse(token);
    if ('uploadDelayMs' in fault) return this.#wait(fault.uploadDelayMs);
    if ('drop' in fault) {
      this.#drops = true;
      return fault.drop === 'after';
    }
    if (fault.status === 429) throw rateLimited(fault.retryAfterMs ?? SECOND, 'user', fault.code);
    throw injected(fault.status, fault.code);
  }

  #wait(ms: number): Promise<true> {
    return new Promise((resolve) => {
      const cancel = this.#service.world.clock.after(ms, () => {
        this.#closing.delete(cancel);
        resolve(true);
      });
      this.#closing.add(cancel);
    });
  }

  #handle(content: RequestBody): Answer {
    if (!this.#isVersioned) throw refusal('unknownRoute');
    const { handler, params } = findRoute(this.#report.method, this.#report.path);
    if (params.token === undefined) this.#admitBot();
    return handler(this.#service, { query: this.#query, param: (name) => params[name] ?? '', ...content });
  }

  #admitBot(): void {
    const { gateway, requests } = this.#service;
    const token = /^Bot (.+)$/.exec(this.#request.headers.authorization ?? '')?.[1];
    if (!token || !gateway.logins.accepts(token)) throw refusal('unauthorized');
    if (!requests.take()) throw rateLimited(requests.resetsInMs, 'global');
  }

  #explain(error: unknown): Answer {
    const { method, path } = this.#report;
    if (!(error instanceof Refusal)) {
      const cause = error instanceof Error ? error.stack : error;
      note(this.#service.violations, `${method} ${path}: the stand-in itself failed: ${cause}`);
      return { status: 500, body: { message: '500: Internal Server Error', code: 0 } };
    }
    if (error.code !== undefined) this.#report.code = error.code;
    if (error.brokeRule) note(this.#service.violations, `${method} ${path}: ${error.code} ${error.message}`);
    return error.answer;
  }

  #send({ status, headers, body }: Answer): void {
    this.#response.writeHead(status, { ...headers, ...(body && { 'Content-Type': 'application/json' }) });
    this.#response.end(body && JSON.stringify(body));
  }

  #sendFile(id: string): void {
    const file = this.#service.store.file(id);
    if (!file) this.#send(refusal('unknownRoute').answer);
    else {
      const headers = { 'Content-Type': file.contentType, 'Content-Disposition': 'attachment' };
      this.#response.writeHead(200, headers).end(file.data);
    }
  }
}
