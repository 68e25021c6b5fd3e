#!/usr/bin/env node
// An old Node must be able to read this file, to be told that it is too old. So it has no top-level await.
import { existsSync } from 'node:fs';

// As in "engines" of package.json. Node 21 and the first two releases of 22 lack parts of 20.19.
const [major, minor] = process.versions.node.split('.').map(Number);
const isSupported = major === 20 ? minor >= 19 : major > 22 || (major === 22 && minor >= 2);
if (!isSupported) {
  console.error(
    `Booty Hunter needs Node 20.19 or a later 20, or Node 22.2 or later, and this is Node ${process.versions.node}. ` +
      'Install Node 24, and then install the bot again: see docs/hosting.md.',
  );
  // The code for an error that a restart cannot fix.
  process.exit(78);
}

// A checkout runs from source, since its dist/ may be stale. The package has only compiled code.
const source = new URL('../src/cli/main.ts', import.meta.url);
if (existsSync(source)) {
  import('tsx/esm/api').then(({ register }) => {
    register();
    return import(source.href);
  });
} else {
  import('../dist/src/cli/main.js');
}
