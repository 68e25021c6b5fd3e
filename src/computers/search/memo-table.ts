const SLOTS = 2 ** 15;

/**
 * Remembers a result and its cost by a key of whole numbers, in a fixed space: a new result replaces the one in its slot.
 * Keys are told apart by a hash of 64 bits. A `Map` takes too long for what a search asks of it.
 *
 * Call `begin`, `add` each part of the key, and `find`. Then read `result` and `cost`, or `keep` new ones.
 */
export class MemoTable {
  readonly #hashes = new Int32Array(2 * SLOTS);
  readonly #entries = new Float64Array(2 * SLOTS);
  #low = 0;
  #high = 0;
  #at = 0;

  begin(): void {
    this.#low = 1;
    this.#high = 2;
  }

  add(part: number): void {
    const low = Math.imul(this.#low ^ part, 0x21f0aaad);
    const high = Math.imul(this.#high + part, 0x735a2d97);
    this.#low = low ^ (low >>> 15);
    this.#high = high ^ (high >>> 13);
  }

  find(): boolean {
    this.#at = 2 * ((this.#low ^ this.#high) & (SLOTS - 1));
    return this.#hashes[this.#at] === this.#low && this.#hashes[this.#at + 1] === this.#high;
  }

  get result(): number {
    return this.#entries[this.#at] ?? 0;
  }

  get cost(): number {
    return this.#entries[this.#at + 1] ?? 0;
  }

  keep(result: number, cost: number): void {
    this.#hashes[this.#at] = this.#low;
    this.#hashes[this.#at + 1] = this.#high;
    this.#entries[this.#at] = result;
    this.#entries[this.#at + 1] = cost;
  }
}
