import type { ActiveFault, Fault, FaultRule } from './model.ts';

/** Holds the faults that a test has switched on. */
export class FaultInjector {
  limitsOldEdits = false;
  deliversTwice = false;
  refusesGateway = false;
  readonly #rules = new Map<ActiveFault, FaultRule>();

  add(rule: FaultRule): ActiveFault {
    const active: ActiveFault = { hits: 0, remove: () => void this.#rules.delete(active) };
    if ((rule.times ?? 1) > 0) this.#rules.set(active, rule);
    return active;
  }

  /** Finds the oldest rule that matches the request, and counts one hit against it. */
  takeMatching(method: string, path: string, hasFiles: boolean): Fault | undefined {
    for (const [active, rule] of this.#rules) {
      if (rule.method && rule.method.toUpperCase() !== method) continue;
      // Unlike `test`, `search` keeps no state in a pattern that has the `g` flag.
      if (rule.path && path.search(rule.path) < 0) continue;
      if ('uploadDelayMs' in rule && !hasFiles) continue;
      if (++active.hits >= (rule.times ?? 1)) active.remove();
      return rule;
    }
    return undefined;
  }
}
