#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout runs from source, since its dist/ may be stale. The package has only compiled code.
const source = new URL('../src/cli/main.ts', import.meta.url);
if (existsSync(source)) {
  (await import('tsx/esm/api')).register();
  await import(source.href);
} else {
  await import('../dist/src/cli/main.js');
}
