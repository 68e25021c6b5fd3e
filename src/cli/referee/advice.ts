import { z } from 'zod';
import { choose, LEVELS } from '../../computers/levels.ts';
import { viewOf } from '../../computers/view.ts';
import { makeAction } from '../../engine/action.ts';
import type { Position } from '../../engine/position.ts';
import type { Parsed } from '../../engine/position-text.ts';
import { seededRandom } from '../../engine/random.ts';
import { phaseOf } from '../../engine/turn.ts';

const adviceSchema = z.object({
  advise: z.enum(LEVELS, `advise: expected one of "${LEVELS.join('", "')}"`).optional(),
  seed: z.int(`seed: expected a whole number within ±${Number.MAX_SAFE_INTEGER}`).default(0),
});

/** The `advice` field of the answer, or no field if the request has no `advise`. */
export function adviceFor(request: unknown, position: Position): Parsed<{ advice?: string | null }> {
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
