import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { work as render } from '../../src/bot/features/records/replay/worker.ts';

/** A request with a `gate` takes until that file exists. */
export async function work(request) {
  if (!request.gate) return render(request);
  while (!existsSync(request.gate)) await setTimeout(10);
  return { gif: Buffer.of(0), chart: Buffer.of(0) };
}
