import { getPriority } from 'node:os';
import { threadId } from 'node:worker_threads';
import { makeCell } from '../../src/engine/cell.ts';

export function work(task: number | string) {
  if (task === 'die') process.exit(1);
  if (task === 'throw') throw new Error('No such cell');
  if (task === 'thread') return threadId;
  if (task === 'priority') return getPriority();
  while (task === 'hang');
  return makeCell(Number(task));
}
