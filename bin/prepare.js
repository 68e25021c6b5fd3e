// Builds dist/, before packing and for an install from a git URL. `npm ci` skips it: a checkout runs from source.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const TSC = 'node_modules/typescript/bin/tsc';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });

if (existsSync(TSC)) {
  for (const project of ['tsconfig.build.json', 'tsconfig.types.json']) {
    const { status } = spawnSync(process.execPath, [TSC, '-p', project], { stdio: 'inherit' });
    if (status !== 0) process.exit(status ?? 1);
  }
} else if (['pack', 'publish'].includes(process.env.npm_command)) {
  // Only a package needs dist/: a checkout installed with --omit=dev runs from source.
  console.error('The package cannot be built without TypeScript. Run "npm ci --include=dev" first.');
  process.exit(1);
}
