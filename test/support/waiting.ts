import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Long, because replays and reviews are made at a low priority, and other tests keep the cores busy. */
const GIVE_UP_MS = 120_000;

const events = new EventEmitter().setMaxListeners(0);
let eventCount = 0;

/** Wakes `until`. The test world calls it after each request, message, stored change and new timer. */
export function noteActivity() {
  eventCount++;
  events.emit('activity');
}

/** Waits until `read` returns something truthy, and returns that. It looks again after each event in the test world. */
export async function until(read, what = String(read)) {
  const signal = AbortSignal.timeout(GIVE_UP_MS);
  for (;;) {
    const seen = eventCount;
    const value = await read();
    if (value) return value;
    if (signal.aborted) throw new Error(`Gave up waiting for ${what}`);
    if (seen === eventCount) await once(events, 'activity', { signal }).catch(() => {});
  }
}

/** Like `until`, for the state of another process, which sends no events. */
export async function poll(read) {
  for (const giveUpAt = Date.now() + GIVE_UP_MS; Date.now() < giveUpAt; await sleep(2)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${read}`);
}
