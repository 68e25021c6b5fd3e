import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { withoutSecrets } from './secrets.ts';

const DEEPEST_CAUSE = 4;
const UNWRITTEN_BYTES = 1024 * 1024;
const ERROR_FIELDS = ['message', 'stack', 'code', 'status', 'method', 'url'];
const DROPPED_KEYS = /^(token|authorization|password|requestBody)$/i;

/** Chosen fields only: discord.js hangs whole requests, uploads and all, on its errors. */
function describeError(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return error;
  const describe = (inner: unknown) => (depth < DEEPEST_CAUSE ? describeError(inner, depth + 1) : undefined);
  return {
    type: error.constructor.name,
    ...Object.fromEntries(ERROR_FIELDS.map((field) => [field, Reflect.get(error, field)])),
    cause: describe(error.cause),
    errors: error instanceof AggregateError ? error.errors.map(describe) : undefined,
  };
}

/** Unbuffered, so that the last line before a crash is written. A full disk loses lines and stops nothing. */
const standardOutput = () => destination({ sync: true, maxLength: UNWRITTEN_BYTES }).on('error', () => {});

export function createLog(
  level: string,
  token?: string,
  output: DestinationStream = standardOutput(),
): Logger {
  const clean = (key: string, value: unknown) => {
    if (DROPPED_KEYS.test(key)) return undefined;
    return typeof value === 'string' ? withoutSecrets(value, token) : value;
  };
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      serializers: { err: describeError },
      // On the finished line, so that no way of logging gets round it.
      hooks: { streamWrite: (line) => `${JSON.stringify(JSON.parse(line, clean))}\n` },
    },
    output,
  );
}
