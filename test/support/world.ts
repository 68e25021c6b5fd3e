import { expect, onTestFinished } from 'vitest';
import { createWorld } from './create-world.ts';
import { freshDatabase, migratedDatabase } from './database.ts';
import { openApiProblems } from './openapi.ts';

/** A world for one test, which fails if the bot broke a rule of Discord's or logged an error that it left in `errors`. */
export async function startWorld({ database = undefined, started = true, ...options } = {}) {
  const badBodies = [];
  const world = await createWorld({
    ...options,
    database: database ?? (await (started ? migratedDatabase() : freshDatabase())),
    onRequest: (request) => badBodies.push(...openApiProblems(request)),
  });
  const { standIn, errors } = world;
  onTestFinished(async () => {
    await world.stop();
    await standIn.close();
    expect({ violations: standIn.violations, badBodies, errors }).toEqual({
      violations: [],
      badBodies: [],
      errors: [],
    });
  });
  if (started) await world.start();
  return world;
}
