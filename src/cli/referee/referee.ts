import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { UserError } from '../../app/user-error.ts';
import { choose, LEVELS } from '../../computers/levels.ts';
import { viewOf } from '../../computers/view.ts';
import { makeAction } from '../../engine/action.ts';
import type { Position } from '../../engine/position.ts';
import type { Parsed } from '../../engine/position-text.ts';
import { seededRandom } from '../../engine/random.ts';
import { makeAnswer, playRequest } from '../../engine/request.ts';
import { phaseOf } from '../../engine/turn.ts';
import { readRequests } from './read-requests.ts';

const adviceSchema = z.object({
  advise: z.enum(LEVELS, `advise: expected one of "${LEVELS.join('", "')}"`).optional(),
  seed: z.int(`seed: expected a whole number within ±${Number.MAX_SAFE_INTEGER}`).default(0),
});

/** The `advice` field of the answer, or no field if the request has no `advise`. */
function adviceFor(request: unknown, position: Position): Parsed<{ advice?: string | null }> {
  const parsed = adviceSchema.safeParse(request);
  if (!parsed.success) return { ok: false, error: String(parsed.error.issues[0]?.message) };
  const { advise, seed } = parsed.data;
  if (!advise) return { ok: true, value: {} };
  const phase = phaseOf(position);
  if (phase === 'roll' || phase === 'over') return { ok: true, value: { advice: null } };
  // A position names no strip set, and working it out from the pile would let hidden strips affect the advice.
  const view = viewOf(position, 'all');
  return { ok: true, value: { advice: makeAction(choose(advise, view, seededRandom(seed))) } };
}

function answer(request: unknown): object {
  const played = playRequest(request);
  if (!played.ok) return { error: played.error };
  const advice = adviceFor(request, played.value.last);
  return advice.ok ? { ...makeAnswer(played.value.last), ...advice.value } : { error: advice.error };
}

/** One line of JSON for each request. */
export async function* answerRequests(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  for await (const request of readRequests(input)) {
    yield `${JSON.stringify(request.ok ? answer(request.value) : { error: request.error })}\n`;
  }
}

export async function runReferee(): Promise<void> {
  if (process.stdin.isTTY)
    console.error('Type one JSON request per line. End with Ctrl+D (Windows: Ctrl+Z).');
  try {
    await pipeline(process.stdin, answerRequests, process.stdout);
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    // It is not an error when the reader closes the pipe early, as `head` does.
    if (code === 'EPIPE' || code === 'ECONNRESET') return;
    throw syscall ? new UserError(`The referee had to stop: ${message}`) : error;
  }
}
