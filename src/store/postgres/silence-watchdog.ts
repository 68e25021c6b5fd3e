/** Leaves time to answer a click within Discord's three seconds. */
const LONGEST_SILENCE_MS = 2000;
export const LONGEST_WAIT_MS = 10_000;
const TICK_MS = 250;

export class Silence extends Error {}

/** Tells a database that is gone from one that is busy: a busy one still answers somebody. */
export class Watch {
  #answers = 0;

  heard(): void {
    this.#answers++;
  }

  /** Time is counted in ticks, so that a stall of this process is not held against the database. */
  over<T>(answer: Promise<T>): Promise<T> {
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
        reject(new Silence(`no answer in ${waited} ms`));
      }, TICK_MS);
      void answer.then(resolve, reject).finally(() => clearInterval(ticking));
    });
  }
}
