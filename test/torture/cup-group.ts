import { setTimeout as pause } from 'node:timers/promises';
import { cupIdOn, idsOn } from './channel.ts';
import { PlayerGroup } from './player-group.ts';

const ENTRANTS = 7;

/** A moderator and some entrants, who hold cup after cup in one channel and its threads. */
export class CupGroup {
  /** One for the channel, where the finals are played, and one for each thread. */
  tables = [];
  #playing = [];

  constructor({ standIn, server, random, botStatus }) {
    Object.assign(this, { standIn, server, random, botStatus });
    this.channel = standIn.addChannel(server);
    this.moderator = standIn.addUser({ name: 'Stoat', moderator: true });
    this.users = Array.from({ length: ENTRANTS }, (_, i) => standIn.addUser({ name: `Vole ${i}` }));
  }

  get podiumsSeen() {
    return this.standIn.messages(this.channel).filter(({ content }) => content.includes('is the champion'))
      .length;
  }

  async play() {
    while (await this.botStatus.whenOnline()) {
      this.sitDown();
      await this.botStatus.waitForAnswer('cup', Promise.resolve(this.#step()));
      await pause(20 + this.random(150));
    }
    await Promise.all(this.#playing);
  }

  /** Follows the threads that have appeared. */
  sitDown() {
    const { standIn, server, random, botStatus, users, channel: hall } = this;
    const threads = standIn.channels(server).filter(({ parentId }) => parentId === hall.id);
    for (const channel of [hall, ...threads].slice(this.tables.length)) {
      const table = new PlayerGroup({
        standIn,
        random,
        botStatus,
        index: 0,
        channel,
        users,
        opensMatches: false,
      });
      this.tables.push(table);
      this.#playing.push(table.play());
    }
  }

  #step() {
    const { standIn, moderator, channel, users } = this;
    const message = standIn.messages(channel).findLast(cupIdOn);
    const id = message && cupIdOn(message);
    if (!message || !idsOn(message).includes(`cup-manage:${id}`))
      return standIn.command(moderator, channel, 'booty cup', {
        system: this.podiumsSeen % 2 ? 'points' : 'knockout',
      });
    if (/The (next round|final) starts/.test(message.content))
      return standIn.clickPlanted(moderator, message, `cup-do:${id}:next-round`);
    if (!idsOn(message).includes(`cup-start:${id}`)) return null;
    return message.content.includes(`**${ENTRANTS}** in so far`)
      ? standIn.click(moderator, message, `cup-start:${id}`)
      : standIn.click(users[this.random(ENTRANTS)], message, `cup-join:${id}`);
  }
}
