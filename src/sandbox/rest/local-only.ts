import type { IncomingMessage } from 'node:http';

/** False for a request from a web page, whether it is cross-origin or uses DNS rebinding. */
export const isLocal = ({ headers }: IncomingMessage): boolean =>
  headers.origin === undefined && /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
