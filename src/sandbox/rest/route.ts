import { HOUR, SECOND } from '../../platform/clock.ts';
import { type ApiResponse, rateLimited } from '../api-error.ts';
import type { Services } from '../services.ts';
import type { MessageRecord } from '../world/records.ts';
import type { RequestBody } from './request-body.ts';

export interface ApiRequest extends RequestBody {
  query: URLSearchParams;
  /** The value of a `:name` in the route's path. */
  param(name: string): string;
}

export type RouteHandler = (services: Services, request: ApiRequest) => ApiResponse;

/** Handlers by path and then by method. */
export type Routes = Record<string, Record<string, RouteHandler>>;

export const ok = (body: object): ApiResponse => ({ status: 200, body });
export const NO_CONTENT: ApiResponse = { status: 204 };

export const isFlagSet = (query: URLSearchParams, name: string): boolean =>
  /^(true|1)$/i.test(query.get(name) ?? '');

export function checkEditAge({ faults, world }: Services, { snapshot }: MessageRecord): void {
  if (faults.limitsOldEdits && world.clock.now() - snapshot.createdAt > HOUR) {
    throw rateLimited(5 * SECOND, 'user', 30046);
  }
}
