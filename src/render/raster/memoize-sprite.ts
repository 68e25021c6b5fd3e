import type { Sprite } from './picture.ts';

interface Branch {
  sprite?: Sprite;
  next?: Map<unknown, Branch>;
}

/**
 * Gives the same sprite for the same arguments, since making and hashing a key takes longer than copying a small
 * sprite. Nothing is evicted, so the arguments must come from a small set.
 */
export function memoizeSprite<Args extends (string | number | boolean | undefined)[]>(
  make: (...args: Args) => Sprite,
): (...args: Args) => Sprite {
  const root: Branch = {};
  return (...args) => {
    let branch = root;
    for (const arg of args) {
      branch.next ??= new Map();
      let next = branch.next.get(arg);
      if (!next) {
        next = { sprite: undefined, next: undefined };
        branch.next.set(arg, next);
      }
      branch = next;
    }
    branch.sprite ??= make(...args);
    return branch.sprite;
  };
}
