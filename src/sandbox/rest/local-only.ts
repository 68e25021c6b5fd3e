import type { IncomingMessage } from 'node:http';

/** False for what a web page sends, whether across origins or through a name that it points at loopback. */
export const isLocal = ({ headers }: IncomingMessage): boolean =>
  headers.origin === undefined && /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
