import { EventEmitter, once } from 'node:events';

/** What the players and the killer share: whether the bot is online, and which taps it has yet to answer. */
export class Stage {
  over = false;
  #online = false;
  #unanswered = new Set();
  #changes = new EventEmitter().setMaxListeners(0);

  get movesInFlight() {
    return [...this.#unanswered].filter(({ kind }) => kind === 'move').length;
  }

  open() {
    this.#online = true;
    this.#changes.emit('change');
  }

  /** The bot is dead, so nobody waits out Discord's three seconds. */
  close() {
    this.#online = false;
    for (const { giveUp } of this.#unanswered) giveUp();
    this.#unanswered.clear();
  }

  end() {
    this.over = true;
    this.close();
    this.#changes.emit('change');
  }

  /** False when play is over. */
  async whenOpen() {
    while (!this.#online && !this.over) await once(this.#changes, 'change');
    return !this.over;
  }

  /** Waits for an interaction's answer or the bot's death. The stand-in itself notes a miss that had no excuse. */
  await(kind, interaction) {
    return new Promise((giveUp) => {
      const entry = { kind, giveUp };
      const done = () => giveUp(this.#unanswered.delete(entry));
      interaction.then(done, done);
      if (this.#online) this.#unanswered.add(entry);
      else giveUp();
    });
  }
}
