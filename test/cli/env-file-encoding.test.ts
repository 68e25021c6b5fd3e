import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readEnvFile } from '../../src/app/settings/env-file.ts';

test('a .env saved as Windows-1252 is still read, although such an export is refused', () => {
  const folder = mkdtempSync(join(tmpdir(), 'booty-env-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, '.env');
  writeFileSync(path, '# Zoë Müller, café\r\nLOG_LEVEL=warn # réglé\r\nOWNER=René\r\nLAST=1', 'latin1');
  expect(readEnvFile(path)).toMatchObject({
    entries: [{ name: 'LOG_LEVEL', value: 'warn' }, { name: 'OWNER' }, { name: 'LAST', value: '1' }],
    malformedLines: [],
  });
});
