/** Leaves time to answer a click within Discord's three seconds. */
const LONGEST_SILENCE_MS = 2000;
export const LONGEST_WAIT_MS = 10_000;
const TICK_MS = 250;

export class NoAnswer extends Error {}

/** Gives up on a database that has stopped answering, but waits for a busy one, which still answers other statements. */
export class SilenceWatchdog {
  #answers = 0;

  noteAnswer(): void {
    this.#answers++;
  }

  /** Time is counted in ticks, so that a stall of this process does not look like the database's silence. */
  guard<T>(answer: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      let answers = this.#answers;
      let waited = 0;
      let silent = 0;
      const ticking = setInterval(() => {
        waited += TICK_MS;
        silent = answers === this.#answers ? silent + TICK_MS : 0;
        answers = this.#answers;
        if (silent < LONGEST_SILENCE_MS && waited < LONGEST_WAIT_MS) return;
        clearInterval(ticking);
        reject(new NoAnswer(`no answer in ${waited} ms`));
      }, TICK_MS);
      void answer.then(resolve, reject).finally(() => clearInterval(ticking));
    });
  }
}
