import { existsSync, readFileSync } from 'node:fs';

/** The whole process's processor time, so that other work on the machine does not count. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function timed<T>(work: () => T): { result: T; ms: number } {
  const began = processorMs();
  const result = work();
  return { result, ms: processorMs() - began };
}

const STAT = '/proc/stat';
const STEAL_FIELD = 8;
const TICK_MS = 10;

/** How long, over all cores, a virtual machine has waited for its host. Only Linux says. */
export function stolenMs(): number {
  return existsSync(STAT) ? Number(readFileSync(STAT, 'latin1').split(/\s+/)[STEAL_FIELD]) * TICK_MS : 0;
}
