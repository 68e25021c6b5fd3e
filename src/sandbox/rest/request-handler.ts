import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape as decodePath } from 'node:querystring';
import { SECOND } from '../../platform/clock.ts';
import { ApiError, type ApiResponse, apiError, injectedError, rateLimited } from '../api-error.ts';
import { appendBounded } from '../bounded-list.ts';
import type { Fault, RequestReport } from '../model.ts';
import type { Services } from '../services.ts';
import { type RequestBody, readBody } from './request-body.ts';
import { findRoute } from './router.ts';

const PREFIX = '/api/v10';

/** False for a request from a web page, whether it is cross-origin or uses DNS rebinding. */
export const isLocal = ({ headers }: IncomingMessage): boolean =>
  headers.origin === undefined && /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');

/** Handles one HTTP request: reads it, applies any injected fault, routes it and responds. */
export class RequestHandler {
  readonly #services: Services;
  readonly #request: IncomingMessage;
  readonly #response: ServerResponse;
  readonly #pendingDelays: Set<() => void>;
  readonly #query: URLSearchParams;
  readonly #isVersioned: boolean;
  readonly #report: RequestReport;
  #dropsConnection = false;
  #limitHeaders: Record<string, string> | undefined;

  /** `pendingDelays` holds a cancel function for each upload delay, which the stand-in calls when it closes. */
  constructor(
    services: Services,
    request: IncomingMessage,
    response: ServerResponse,
    pendingDelays: Set<() => void>,
  ) {
    this.#services = services;
    this.#request = request;
    this.#response = response;
    this.#pendingDelays = pendingDelays;
    const [target = '', query] = (request.url ?? '').split('?');
    this.#query = new URLSearchParams(query);
    this.#isVersioned = target.startsWith(`${PREFIX}/`);
    const path = decodePath(this.#isVersioned ? target.slice(PREFIX.length) : target);
    this.#report = { method: request.method ?? 'GET', path, body: undefined, files: [], status: 0 };
  }

  async run(): Promise<void> {
    if (!isLocal(this.#request)) return this.#send(apiError('foreignOrigin').response);
    const fileId = !this.#isVersioned && /^\/attachments\/(\d+)\//.exec(this.#report.path)?.[1];
    if (fileId) return this.#sendFile(fileId);
    const response = await this.#process().catch((error: unknown) => this.#errorResponse(error));
    if (response && !this.#dropsConnection) this.#send(response);
    else if (!this.#request.socket.destroyed) this.#request.socket.resetAndDestroy();
    this.#services.options.onRequest?.({ ...this.#report, status: response?.status ?? 0 });
  }

  /** Undefined if the request was lost before it took effect. */
  async #process(): Promise<ApiResponse | undefined> {
    const content = await readBody(this.#request);
    if (!content) return undefined;
    const report = this.#report;
    report.body = content.body;
    report.files = content.uploads.map(({ filename, data }) => ({ name: filename, size: data.length }));
    const fault = this.#services.faults.takeMatching(report.method, report.path, report.files.length > 0);
    if (fault && !(await this.#applyFault(fault))) return undefined;
    return this.#route(content);
  }

  /** Returns whether the request should still be handled. */
  async #applyFault(fault: Fault): Promise<boolean> {
    const token = /^\/interactions\/\d+\/([^/]+)/.exec(this.#report.path)?.[1];
    if (token) this.#services.interactions.excuse(token);
    if ('uploadDelayMs' in fault) return this.#delay(fault.uploadDelayMs);
    if ('drop' in fault) {
      this.#dropsConnection = true;
      return fault.drop === 'after';
    }
    const scope = fault.global ? 'global' : fault.shared ? 'shared' : 'user';
    if (fault.status === 429) throw rateLimited(fault.retryAfterMs ?? SECOND, scope, fault.code);
    throw injectedError(fault.status, fault.code);
  }

  #delay(ms: number): Promise<true> {
    return new Promise((resolve) => {
      const cancel = this.#services.world.clock.after(ms, () => {
        this.#pendingDelays.delete(cancel);
        resolve(true);
      });
      this.#pendingDelays.add(cancel);
    });
  }

  #route(content: RequestBody): ApiResponse {
    if (!this.#isVersioned) throw apiError('unknownRoute');
    const { handler, params, needsBotToken } = findRoute(this.#report.method, this.#report.path);
    if (needsBotToken) this.#authorise();
    const { waitMs, headers } = this.#services.routeLimits.take(this.#report.method, this.#report.path);
    this.#limitHeaders = headers;
    if (waitMs > 0) throw rateLimited(waitMs, 'user');
    return handler(this.#services, { ...content, query: this.#query, param: (name) => params[name] ?? '' });
  }

  #authorise(): void {
    const { gateway, requests } = this.#services;
    const token = /^Bot (.+)$/.exec(this.#request.headers.authorization ?? '')?.[1];
    if (!token || !gateway.logins.accepts(token)) throw apiError('unauthorized');
    if (!requests.take()) throw rateLimited(requests.resetsInMs, 'global');
  }

  #errorResponse(error: unknown): ApiResponse {
    const { method, path } = this.#report;
    if (!(error instanceof ApiError)) {
      const cause = error instanceof Error ? error.stack : error;
      appendBounded(this.#services.violations, `${method} ${path}: the stand-in itself failed: ${cause}`);
      return { status: 500, body: { message: '500: Internal Server Error', code: 0 } };
    }
    if (error.code !== undefined) this.#report.code = error.code;
    if (error.isViolation)
      appendBounded(this.#services.violations, `${method} ${path}: ${error.code} ${error.message}`);
    return error.response;
  }

  #send({ status, headers, body }: ApiResponse): void {
    this.#response.writeHead(status, {
      ...this.#limitHeaders,
      ...headers,
      ...(body && { 'Content-Type': 'application/json' }),
    });
    this.#response.end(body && JSON.stringify(body));
  }

  #sendFile(id: string): void {
    const file = this.#services.store.file(id);
    if (!file) this.#send(apiError('unknownRoute').response);
    else {
      const headers = { 'Content-Type': file.contentType, 'Content-Disposition': 'attachment' };
      this.#response.writeHead(200, headers).end(file.data);
    }
  }
}
