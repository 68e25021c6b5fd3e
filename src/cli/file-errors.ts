import { fstatSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { UserError } from '../app/user-error.ts';

/** Turns a file system error into a `UserError` that starts with `failure`. */
export async function withFileErrors<T>(failure: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    throw cause ? new UserError(`${failure}: ${cause}.`) : error;
  }
}

/** Compares inodes, since a link, another form of the path or a shell's `<` may lead to the same file. */
export function isSameFile(output: string, input: string | undefined): boolean {
  const read =
    input === undefined
      ? fstatSync(0, { bigint: true })
      : statSync(input, { bigint: true, throwIfNoEntry: false });
  const written = statSync(output, { bigint: true, throwIfNoEntry: false });
  return written?.isFile() === true && written.dev === read?.dev && written.ino === read.ino;
}
