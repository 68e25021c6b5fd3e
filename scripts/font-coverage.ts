// Rewrites assets/fonts/coverage.json from the installed font packages: node --import tsx scripts/font-coverage.ts
import { writeFileSync } from 'node:fs';
import { assetPath } from '../src/platform/assets.ts';
import { readCoverage } from './fonts/read-coverage.ts';

writeFileSync(assetPath('fonts/coverage.json'), `${JSON.stringify(readCoverage(), null, 2)}\n`);
