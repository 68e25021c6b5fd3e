import { createHash } from 'node:crypto';
import { unescape as decoded } from 'node:querystring';
import type { Memo } from '../../platform/store/queries/memos.ts';
import type { LogEntry } from '../log.ts';
import { withoutSecrets } from '../secrets.ts';
import type { Settings } from '../settings/schema.ts';

export const MOST_KINDS = 100;
export const OTHER_KINDS = { kind: 'other', text: 'Errors of further kinds: see the log' };

const LONGEST_TEXT = 300;
const DISCORD_ID = /(?<!\d)\d{17,20}(?!\d)/g;

/** Secrets that no pattern would find if an error quoted them alone. */
export function secretsOf({ DATABASE_URL, ALERT_WEBHOOK_URL, HTTPS_PROXY }: Settings): string[] {
  const passwords = [DATABASE_URL, HTTPS_PROXY].flatMap((url = '') => {
    const encoded = URL.canParse(url) ? new URL(url).password : '';
    return [encoded, decoded(encoded)];
  });
  const webhookToken = ALERT_WEBHOOK_URL && new URL(ALERT_WEBHOOK_URL).pathname.split('/').at(-1);
  return [...passwords, process.env.PGPASSWORD ?? '', webhookToken ?? ''];
}

/** Counts the log's errors by kind until they can be stored. It is ready before the database, and never throws. */
export class ErrorTally {
  readonly #memos = new Map<string, Memo>();

  constructor(private readonly secrets: readonly string[] = []) {}

  /** A kind is the log's message and where the error was thrown. The error's own words vary too much to count. */
  readonly note = ({ msg, err, cause, kind, errorId, matchId }: LogEntry): void => {
    const { type, code, message = typeof err === 'string' ? err : cause, stack } = Object(err);
    const thrownAt = /^\s+at .*/m.exec(String(stack))?.[0];
    const text = [
      msg,
      typeof message === 'string' && `: ${message}`,
      errorId && ` (errorId ${errorId})`,
      matchId && ` (match ${matchId})`,
    ];
    this.add({
      kind: createHash('sha256')
        .update(JSON.stringify([msg, kind, type, code, thrownAt]))
        .digest('hex'),
      text: this.#safe(text.filter(Boolean).join('')),
      untold: 1,
    });
  };

  add(memo: Memo): void {
    const hasRoom = this.#memos.has(memo.kind) || this.#memos.size < MOST_KINDS;
    const { kind, text } = hasRoom ? memo : OTHER_KINDS;
    this.#memos.set(kind, { kind, text, untold: memo.untold + (this.#memos.get(kind)?.untold ?? 0) });
  }

  take(): Memo[] {
    const memos = [...this.#memos.values()];
    this.#memos.clear();
    return memos;
  }

  /** Ids go too, so that forget-me has nothing to find. It is cut last, since half a secret would not be recognised. */
  #safe(text: string): string {
    const safe = this.secrets
      .reduce((left, secret) => withoutSecrets(left, secret), withoutSecrets(text))
      .replace(DISCORD_ID, '[id]')
      .replace(/\s+/g, ' ');
    return safe.length > LONGEST_TEXT ? `${safe.slice(0, LONGEST_TEXT)}…` : safe;
  }
}
