/** Runs the tasks of one key one after the other, so that the second of two taps finds what the first has opened. */
export class InOrder {
  readonly #last = new Map<string, Promise<void>>();

  async run(key: string, task: () => Promise<void>): Promise<void> {
    const done = (this.#last.get(key) ?? Promise.resolve()).then(task, task);
    this.#last.set(key, done);
    await done.finally(() => this.#last.get(key) === done && this.#last.delete(key));
  }
}
