import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { UserError } from '../app/user-error.ts';
import { withFileErrors } from './file-errors.ts';

export function checkChartName(file: string): void {
  if (extname(file).toLowerCase() !== '.png')
    throw new UserError(`Cannot write ${file}: give --chart a name ending in .png.`);
}

/** It says so on standard error, since standard output may be JSON. */
export async function saveChart(file: string, png: Buffer): Promise<void> {
  await withFileErrors(`Cannot write ${file}`, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, png);
  });
  console.error(`Wrote ${file}`);
}
