import { EventEmitter, once } from 'node:events';

/** Whether one process of the bot is online, and which interactions it has yet to answer. The players wait on this. */
export class BotStatus {
  over = false;
  /** How often it has been killed. */
  life = 0;
  #online = false;
  #unanswered = new Set();
  #changes = new EventEmitter().setMaxListeners(0);

  get movesInFlight() {
    return [...this.#unanswered].filter(({ kind }) => kind === 'move').length;
  }

  setOnline() {
    this.#online = true;
    this.#changes.emit('change');
  }

  /** Also gives up on unanswered interactions, so that no player waits out Discord's three seconds. */
  setOffline() {
    this.#online = false;
    this.life++;
    for (const { giveUp } of this.#unanswered) giveUp();
    this.#unanswered.clear();
  }

  end() {
    this.over = true;
    this.setOffline();
    this.#changes.emit('change');
  }

  /** Resolves with true once the bot is online, or with false when play is over. */
  async whenOnline() {
    while (!this.#online && !this.over) await once(this.#changes, 'change');
    return !this.over;
  }

  /** Waits for an interaction's answer or the bot's death. The stand-in reports it if a running bot answers late. */
  waitForAnswer(kind, interaction) {
    return new Promise((giveUp) => {
      const entry = { kind, giveUp };
      const done = () => giveUp(this.#unanswered.delete(entry));
      interaction.then(done, done);
      if (this.#online) this.#unanswered.add(entry);
      else giveUp();
    });
  }
}
