import { z } from 'zod';

/** Something stored is damaged. The message never quotes it, since it may name people. */
export class Unreadable extends Error {
  constructor(
    readonly kind: string,
    readonly id: string,
    cause: unknown,
    problem = 'cannot be read',
  ) {
    super(`The ${kind} ${id} ${problem}: ${reasonOf(cause)}`);
  }
}

function reasonOf(cause: unknown): string {
  if (cause instanceof SyntaxError) return 'It is not JSON';
  if (cause instanceof z.ZodError) return z.prettifyError(cause).replace(/\s+/g, ' ').slice(0, 300);
  return cause instanceof Error ? cause.message : String(cause);
}

/** Gives whatever `read` throws as an `Unreadable`. */
export function tryReading<T>(kind: string, id: string, read: () => T): T | Unreadable {
  try {
    return read();
  } catch (error) {
    return new Unreadable(kind, id, error);
  }
}

/** A kind of value that is stored in a column as JSON. */
export class StoredJson<T> {
  constructor(
    /** Its name in logs and in `doctor`. */
    readonly kind: string,
    private readonly schema: { parse(json: unknown): T },
  ) {}

  tryRead(id: string, text: string): T | Unreadable {
    return tryReading(this.kind, id, () => this.schema.parse(JSON.parse(text)));
  }

  /** Throws `Unreadable`. */
  read(id: string, text: string): T {
    const value = this.tryRead(id, text);
    if (value instanceof Unreadable) throw value;
    return value;
  }

  /** For an object whose every field has a default: the fields that can be read, and defaults for the rest. */
  salvage(text: string): T {
    try {
      const isSound = ([name, value]: [string, unknown]) =>
        !(this.tryRead('', JSON.stringify({ [name]: value })) instanceof Unreadable);
      return this.schema.parse(Object.fromEntries(Object.entries(JSON.parse(text)).filter(isSound)));
    } catch {
      return this.schema.parse({});
    }
  }
}

/** The name that follows an id, with what that person wrote, even if the JSON breaks off in the middle of either. */
const NAME_AFTER_ID = /^","name":"(?:[^"\\]|\\.)*(","text":"(?:[^"\\]|\\.)*)?/;

/** Takes a person out of JSON that cannot be parsed. It is kept for repair, so nothing else in it changes. */
export function anonymisedText(text: string, userId: string, alias: string): string {
  const parts = text.split(userId);
  return parts
    .map((part, i) =>
      i === 0 ? part : part.replace(NAME_AFTER_ID, (_, wrote) => `","name":"${wrote ? '","text":"' : ''}`),
    )
    .join(alias);
}

type Writable<T> = T extends object ? { -readonly [K in keyof T]: Writable<T[K]> } : T;
type Complete<T> = T extends object ? { [K in keyof T]-?: Complete<T[K]> } : T;
type Shapes<T> = [Writable<T>, Complete<Writable<T>>];
type IsSame<A, B> = [Shapes<A>, Shapes<B>] extends [Shapes<B>, Shapes<A>] ? true : false;

/**
 * `schemaOf<T>()(schema)` compiles only if the schema gives exactly `T`. With `z.ZodType<T>` it could lack an optional
 * field, which would be dropped on reading, or a member of a union, which would make a sound row look damaged.
 */
export const schemaOf =
  <T>() =>
  <Schema extends z.ZodType<T>>(
    schema: Schema &
      (IsSame<T, z.output<Schema>> extends true ? unknown : 'The schema differs from its type'),
  ): Schema =>
    schema;
