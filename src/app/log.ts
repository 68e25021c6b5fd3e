import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { withoutSecrets } from './secrets.ts';

const ERROR_LEVEL = 50;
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

/** A line of the log, without secrets. */
export type LogEntry = Readonly<Record<string, unknown>>;

/** `onError` gets each line of level `error` and above, even if the log is silent. */
export function createLog(
  level: string,
  token?: string,
  output: DestinationStream = standardOutput(),
  onError?: (entry: LogEntry) => void,
): Logger {
  const redact = (key: string, value: unknown) => {
    if (DROPPED_KEYS.test(key)) return undefined;
    return typeof value === 'string' ? withoutSecrets(value, token) : value;
  };
  const streamWrite = (line: string) => {
    const entry = JSON.parse(line, redact);
    if (entry.level >= ERROR_LEVEL) onError?.(entry);
    return `${JSON.stringify(entry)}\n`;
  };
  const isSilent = level === 'silent';
  return pino(
    {
      level: isSilent ? 'error' : level,
      timestamp: stdTimeFunctions.isoTime,
      serializers: { err: describeError },
      // Redacts the finished line, so that it covers every way of logging.
      hooks: { streamWrite },
    },
    isSilent ? { write() {} } : output,
  );
}
