import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findDamaged } from '../../src/app/find-damaged.ts';
import { openStore } from '../../src/platform/store/open.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const FIXTURES = new URL('../fixtures/databases/', import.meta.url);

test.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.db')))(
  'nothing in %s passes for damaged',
  async (name) => {
    const file = join(scratchFolder(), name);
    copyFileSync(new URL(name, FIXTURES), file);
    const store = await openStore(file);
    onTestFinished(() => store.close());
    expect(await store.read(findDamaged)).toEqual([]);
  },
);
