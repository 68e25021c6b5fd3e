import { defineConfig } from 'vitest/config';

// Separate from `npm test`, because installing needs the npm registry.
export default defineConfig({
  test: { include: ['test/package/*.check.ts'], testTimeout: 300_000, hookTimeout: 900_000 },
});
