import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { describe, test } from 'vitest';

const PROGRAM_NAMES = [
  // The same engine without the rest of a browser, and so quicker to start and to open a page.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  // Otherwise the headless shell rounds each letter's width to a pixel, which a phone does not.
  '--font-render-hinting=none',
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const { CHROMIUM_PATH, PATH = '', CI } = process.env;

const candidates = CHROMIUM_PATH
  ? [resolve(CHROMIUM_PATH)]
  : PROGRAM_NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));

const chromiumPath = candidates.find(isProgram);

export const hasBrowser = chromiumPath !== undefined;
const whyMissing = CHROMIUM_PATH
  ? `CHROMIUM_PATH names ${CHROMIUM_PATH}, which is not a program`
  : 'Chromium is not on PATH: install it, or set CHROMIUM_PATH';

export function launchBrowser(): Promise<Browser> {
  if (!chromiumPath) throw new Error(`No browser: ${whyMissing}.`);
  return chromium.launch({ executablePath: chromiumPath, args: FLAGS });
}

/** A suite that needs a browser. Without one it is skipped with a notice, but in CI it fails. */
export function describeInBrowser(title: string, suite: () => void): void {
  if (chromiumPath) {
    describe(title, suite);
  } else if (CI) {
    test(title, () => {
      throw new Error(`CI must run the browser tests, but ${whyMissing}.`);
    });
  } else {
    // Not console.warn, which reporters may hold back for a file in which nothing ran.
    process.stderr.write(`\nSKIPPED the browser tests "${title}": ${whyMissing}.\n`);
    describe.skip(`${title} (skipped: ${whyMissing})`, suite);
  }
}
