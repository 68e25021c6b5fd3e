import type { ChoiceTask } from '../../src/computers/computer-worker.ts';

export const DIES = 1;
export const HANGS = 2;

/** Answers with the effort that it was given, so that a test can tell its answers from the fallback's. */
export function work({ seed, effort }: ChoiceTask) {
  if (seed === DIES) process.exit(1);
  while (seed === HANGS);
  return { effort };
}
