import { createRequire } from 'node:module';

const VERSION_13 = 'better-sqlite3-13';

function isInstalled(name: string): boolean {
  try {
    return Boolean(createRequire(import.meta.url).resolve(name));
  } catch {
    return false;
  }
}

/**
 * No one version of better-sqlite3 serves every Node. 13 crashes without Node-API 10 (before Node 22.14), and 12 is
 * reported to abort when compiled for Node 24.19 or later. 13 is optional: `npm ci` leaves it out on a machine
 * without build tools, where 12 can only be its makers' own binary.
 */
export const DRIVER_PACKAGE =
  Number(process.versions.napi) >= 10 && isInstalled(VERSION_13) ? VERSION_13 : 'better-sqlite3';
