import {
  accessSync,
  chownSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DatabaseProblem, explaining } from '../errors.ts';

/** The suffixes of the working files that SQLite keeps beside a database. */
export const WORKING_FILE_SUFFIXES = ['-wal', '-shm', '-journal'] as const;

/** The path with every symbolic link followed, even if the file does not exist yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) throw error;
  }
  const folder = realPath(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPath(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

export function checkIsFile(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isFile()) return;
  const what = stats.isDirectory() ? 'a folder' : 'not a plain file';
  throw new DatabaseProblem(`${path} is ${what}. Name a file, such as data/booty-hunter.db.`);
}

const nearestExistingFolder = (path: string): string =>
  existsSync(path) ? path : nearestExistingFolder(dirname(path));

const MOUNT_TABLE = '/proc/self/mountinfo';

/** Linux lists each mount point in a line's fifth field, with spaces and backslashes as octal escapes. */
function mountPoints(): string[] {
  if (!existsSync(MOUNT_TABLE)) return [];
  return readFileSync(MOUNT_TABLE, 'utf8')
    .split('\n')
    .map((line) => line.split(' ')[4] ?? '')
    .map((path) => path.replace(/\\([0-7]{3})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 8))));
}

function checkNotMountedAlone(real: string): void {
  if (!mountPoints().includes(real)) return;
  throw new DatabaseProblem(
    `${real} is mounted as a single file. The latest moves are kept beside it in ${basename(real)}-wal, and would ` +
      `be lost with the container. Mount the whole folder at ${dirname(real)} instead: see docs/docker.md.`,
  );
}

/** Checks, without writing, that a database could be kept at this path. */
export function checkWritable(path: string): void {
  explaining(path, () => {
    const real = realPath(path);
    checkIsFile(real);
    checkNotMountedAlone(real);
    const files = ['', ...WORKING_FILE_SUFFIXES]
      .map((suffix) => real + suffix)
      .filter((file) => existsSync(file));
    for (const file of [nearestExistingFolder(dirname(real)), ...files]) accessSync(file, constants.W_OK);
  });
}

/** Each hard link would get its own write-ahead log and lock, which can corrupt the database. */
export function checkNoHardLinks(path: string): void {
  if ((statSync(path, { throwIfNoEntry: false })?.nlink ?? 1) === 1) return;
  throw new DatabaseProblem(
    `${path} has a hard link, under which another copy of the bot could be running. Remove the extra name.`,
  );
}

/** So that what a command creates under root can be used by the bot's own user. */
export function giveToOwnerOfFolder(path: string): void {
  const { uid, gid } = statSync(dirname(path));
  if (process.getuid?.() === 0) chownSync(path, uid, gid);
}

export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path, { recursive: true });
  giveToOwnerOfFolder(path);
}

/** Waits until a file, or a folder's list of names, is on the disk. */
export function syncToDisk(path: string): void {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && process.platform === 'win32') return;
  const descriptor = openSync(path, isFolder ? 'r' : 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
