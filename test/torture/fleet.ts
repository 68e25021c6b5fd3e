import { BotProcess } from '../support/bot-process.ts';
import { BotStatus } from './bot-status.ts';

/** The bot's processes, one for each shard. */
export class Fleet {
  /** The errors of processes that are gone, and the ends that no kill caused. */
  #failures = [];
  #bots = [];
  /** From each kill until the shard next asks for a gateway, which is before it can take a tap. */
  downtimes = [];

  constructor({ standIn, folder, database, shards }) {
    Object.assign(this, { standIn, folder, database });
    this.statuses = Array.from({ length: shards }, () => new BotStatus());
  }

  get failures() {
    return [...this.#failures, ...this.#bots.flatMap((bot) => bot?.errors ?? [])];
  }

  /** Starts the processes that are not running, and gives them. */
  launch(program) {
    const { standIn, folder, statuses } = this;
    return statuses.flatMap((_, shard) => {
      if (this.#bots[shard]) return [];
      const shards = statuses.length > 1 && { SHARD_COUNT: statuses.length, SHARD_IDS: shard };
      const env = { DATABASE_URL: this.database, COMPUTER_DELAY_MS: '0', ...shards };
      this.#bots[shard] = new BotProcess({ standIn, folder, program, env });
      return [{ shard, bot: this.#bots[shard] }];
    });
  }

  async whenReady() {
    for (const bot of this.#bots)
      if (!(await bot.ready)) throw new Error(`The bot did not start:\n${bot.lines.join('\n')}`);
  }

  noteRequest({ path }) {
    if (path === '/gateway/bot') for (const downtime of this.downtimes) downtime.until ??= Date.now();
  }

  async kill(shard) {
    const bot = this.#bots[shard];
    const exited = bot.kill();
    this.statuses[shard].setOffline();
    const from = Date.now();
    if ((await exited).signal !== 'SIGKILL')
      this.#failures.push(`It ended by itself: ${bot.lines.slice(-20).join('\n')}`);
    // After a kill during start-up the same downtime goes on, and must not count twice.
    if (!this.downtimes.some((downtime) => downtime.shard === shard && downtime.until === null))
      this.downtimes.push({ shard, from, until: null });
    this.#failures.push(...bot.errors);
    this.#bots[shard] = null;
  }

  close() {
    return Promise.all(this.#bots.map((bot) => bot?.kill()));
  }
}
