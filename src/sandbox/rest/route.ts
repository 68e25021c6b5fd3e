import { HOUR, SECOND } from '../../clock.ts';
import { type Answer, rateLimited } from '../refusal.ts';
import type { Service } from '../service.ts';
import type { MessageRecord } from '../world/records.ts';
import type { RequestBody } from './request-body.ts';

export interface Call extends RequestBody {
  query: URLSearchParams;
  /** The value of a `:name` in the route's path. */
  param(name: string): string;
}

export type Handler = (service: Service, call: Call) => Answer;

/** Handlers by path and then by method. */
export type Routes = Record<string, Record<string, Handler>>;

export const ok = (body: object): Answer => ({ status: 200, body });
export const NO_CONTENT: Answer = { status: 204 };

export const isOn = (query: URLSearchParams, name: string): boolean =>
  /^(true|1)$/i.test(query.get(name) ?? '');

export function checkEditAge({ faults, world }: Service, { shown }: MessageRecord): void {
  if (faults.limitsOldEdits && world.clock.now() - shown.createdAt > HOUR) {
    throw rateLimited(5 * SECOND, 'user', 30046);
  }
}
