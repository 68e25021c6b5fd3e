import { setFlagsFromString } from 'node:v8';

const GROWTH_PERCENT = 30;

/**
 * On a machine with memory to spare, V8 lets the heap grow to four times what is in use before it collects, and dead
 * pictures wait as long. Node does not accept this flag in NODE_OPTIONS, so a host could not easily set it.
 * Call it once the modules are loaded, since a changed flag makes Node compile its own anew.
 */
export function keepHeapSmall(): void {
  setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
}
