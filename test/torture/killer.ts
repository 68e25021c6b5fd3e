import { watch } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const LONGEST_LIFE_MS = 1000;
/** How long a kill waits for a move or a message to strike at. */
const PATIENCE_MS = 500;
/** Short lives alone would finish few matches, so one in this many lasts until a match ends. */
const LONG_LIFE_EVERY = 20;
const LONG_LIFE_MS = 90_000;

async function waitFor(holds, ms, everyMs = 1) {
  for (const giveUpAt = Date.now() + ms; !holds() && Date.now() < giveUpAt; ) await pause(everyMs);
}

/** Starts the bot again and again, and ends each of its lives with SIGKILL. */
export class Killer {
  /** How many kills came at each kind of moment. */
  tally = { database: 0, startUp: 0, moveInFlight: 0, otherPlay: 0 };
  #startUpMs = 0;
  #onRequest = null;

  constructor({ launch, stage, random, databaseFile, countResults }) {
    Object.assign(this, { launch, stage, random, databaseFile, countResults });
  }

  /** To be called as each request of the bot's takes effect. */
  noteRequest(request) {
    this.#onRequest?.(request);
  }

  /** The first lives end as the database is being made; after that, one in ten ends during start-up. */
  async kill(number, total) {
    const bot = this.launch();
    const isLong = number % LONG_LIFE_EVERY === 0 || number === total;
    let moment = null;
    if (this.databaseFile && number <= Math.min(6, total / 4)) moment = await this.#inDatabase(bot, number);
    else if (this.#startUpMs && !isLong && this.random(10) === 0) moment = await this.#inStartUp(bot);
    else moment = await this.#inPlay(bot, isLong);
    const exited = bot.kill();
    this.stage.close();
    this.tally[moment]++;
    return exited;
  }

  async #inDatabase(bot, number) {
    const watcher = watch(dirname(this.databaseFile));
    const touched = new Promise((resolve) =>
      watcher.on('change', (_, name) => String(name).endsWith('-wal') && resolve()),
    );
    await Promise.race([touched, bot.ready]);
    watcher.close();
    await pause(this.random(4 * number));
    return 'database';
  }

  async #inStartUp(bot) {
    await Promise.race([pause(this.random(this.#startUpMs)), bot.ready]);
    return 'startUp';
  }

  async #inPlay(bot, isLong) {
    const { stage, random } = this;
    const launchedAt = Date.now();
    if (!(await bot.ready)) throw new Error(`The bot did not start:\n${bot.lines.join('\n')}`);
    this.#startUpMs = Date.now() - launchedAt;
    stage.open();
    const results = this.countResults();
    if (isLong) await waitFor(() => this.countResults() > results, LONG_LIFE_MS, 50);
    await pause(random(LONGEST_LIFE_MS));

    if (random(3) === 0) await this.#nextMessage();
    else {
      await waitFor(() => stage.movesInFlight > 0, PATIENCE_MS);
      await pause(random(10));
    }
    return stage.movesInFlight > 0 ? 'moveInFlight' : 'otherPlay';
  }

  /** The narrowest gap: Discord has a new message, and the bot has yet to store its id. */
  #nextMessage() {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      this.#onRequest = ({ method, path, body }) => {
        const isPublicReply = body?.type === 4 && !body.data.flags;
        if (method === 'POST' && (path.endsWith('/messages') || isPublicReply)) resolve(clearTimeout(timer));
      };
    });
  }
}
