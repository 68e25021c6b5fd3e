import { z } from 'zod';

const MAX_ACTIONS = 10_000;
const MAX_STRIPS = 1000;
const MAX_COINS = 1000;

const listSizeSchema = z
  .custom<unknown[]>(Array.isArray)
  .transform(({ length }) => length)
  .catch(0);

/** A malformed request counts as small. Playing it then gives the better error. */
const sizesSchema = z.object({
  actions: listSizeSchema,
  position: z.object({ pile: listSizeSchema, coins: listSizeSchema }),
});

/**
 * Why a request is too large for a replay, or null. A replay keeps every position, and each may have its own copy of
 * the pile and the coins, so its memory grows with their product.
 */
export function tooLargeToReplay(request: unknown): string | null {
  const sizes = sizesSchema.safeParse(request).data;
  if (!sizes) return null;
  const limits = [
    ['actions', sizes.actions, MAX_ACTIONS],
    ['strips in the pile', sizes.position.pile, MAX_STRIPS],
    ['coins', sizes.position.coins, MAX_COINS],
  ] as const;
  const exceeded = limits.find(([, size, limit]) => size > limit);
  if (!exceeded) return null;
  const [what, size, limit] = exceeded;
  return (
    `it has ${size.toLocaleString('en')} ${what}, and the limit for a replay is ${limit.toLocaleString('en')}. ` +
    'Give -o a name ending in .png to draw the last position.'
  );
}
