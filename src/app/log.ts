import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { withoutSecrets } from './secrets.ts';

const MAX_CAUSE_DEPTH = 4;
const MAX_BUFFERED_BYTES = 1024 * 1024;
const ERROR_FIELDS = ['message', 'stack', 'code', 'status', 'method', 'url'];
const DROPPED_KEYS = /^(token|authorization|password|requestBody)$/i;

/** Keeps only selected fields, because discord.js attaches the whole request, with its uploads, to an error. */
function describeError(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return error;
  const describe = (inner: unknown) =>
    depth < MAX_CAUSE_DEPTH ? describeError(inner, depth + 1) : undefined;
  return {
    type: error.constructor.name,
    ...Object.fromEntries(ERROR_FIELDS.map((field) => [field, Reflect.get(error, field)])),
    cause: describe(error.cause),
    errors: error instanceof AggregateError ? error.errors.map(describe) : undefined,
  };
}

/** Unbuffered, so that the last line before a crash is written. On a full disk, lines are lost but the bot runs on. */
const standardOutput = () => destination({ sync: true, maxLength: MAX_BUFFERED_BYTES }).on('error', () => {});

export function createLog(
  level: string,
  token?: string,
  output: DestinationStream = standardOutput(),
): Logger {
  const redact = (key: string, value: unknown) => {
    if (DROPPED_KEYS.test(key)) return undefined;
    return typeof value === 'string' ? withoutSecrets(value, token) : value;
  };
  return pino(
    {
      level,
      timestamp: stdTimeFunctions.isoTime,
      serializers: { err: describeError },
      // Redacts the finished line, so that it covers every way of logging.
      hooks: { streamWrite: (line) => `${JSON.stringify(JSON.parse(line, redact))}\n` },
    },
    output,
  );
}
