import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The folder that holds package.json, whether this runs from source or compiled. */
export const packageRoot = dirname(createRequire(import.meta.url).resolve('#package'));

export const assetPath = (name: string): string => join(packageRoot, 'assets', name);
