import type { IncomingMessage } from 'node:http';
import { HttpError } from './http.ts';

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '[::1]'];

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

export const SAFE_HEADERS = new Map([
  ['content-security-policy', CONTENT_SECURITY_POLICY],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-store'],
]);

/** Any site open in the browser can reach loopback, directly or by pointing a name of its own at it. */
export function refuseStrangers({ headers, socket }: IncomingMessage): void {
  const host = headers.host?.toLowerCase();
  // Going through URL leaves out port 80, as browsers do.
  const ours = LOOPBACK_NAMES.map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!host || !ours.includes(host))
    throw new HttpError(403, `The sandbox answers only at http://${ours[0]}.`);
  if (headers.origin !== undefined && headers.origin !== `http://${host}`) {
    throw new HttpError(403, 'The sandbox answers only its own page.');
  }
}
