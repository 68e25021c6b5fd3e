import { currentTables } from '../../src/community/cups/cup.ts';
import { enter } from '../../src/community/cups/rules/entry.ts';
import { placeableAt } from '../../src/community/cups/rules/moderation.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { buttonsOf } from './table.ts';

const isCupMessage = (message) =>
  buttonsOf(message).some(({ custom_id = '' }) =>
    /^(cup-standings|cup-manage|hall-of-fame)\b/.test(custom_id),
  );

/** A server with a channel for cups, used as people use it. */
export class CupHall {
  cupId = null;

  constructor(world, { people = 0, nameOf = (i) => `Vole ${i}`, locale = undefined, server = world.server }) {
    const { standIn } = world;
    Object.assign(this, { world, standIn, server, hall: world.table(standIn.addChannel(server)) });
    this.users = Array.from({ length: people }, (_, i) => standIn.addUser({ name: nameOf(i), locale }));
    this.moderator = standIn.addUser({ name: 'Stoat', moderator: true, locale });
  }

  /** Lets a little time pass, so that tables open at their pace and the cup's message catches up. */
  async settle(seconds = 3) {
    for (let i = 0; i < seconds; i++) {
      await this.world.idle();
      this.world.clock.advance(SECOND);
    }
    await this.world.idle();
  }

  async open(options = {}) {
    const reply = await this.hall.command(this.moderator, 'cup', options);
    await this.world.idle();
    this.cupId = (await this.world.services.cups.openIn(this.hall.channel.id))?.id ?? null;
    return reply;
  }

  /** Uses the button or menu whose id is or starts like this. Gives the private answer, or else the message after it. */
  async tap(user, message, id, value = undefined) {
    const part = buttonsOf(message).find(
      ({ custom_id = '' }) => `${custom_id}:`.startsWith(`${id}:`) || custom_id.endsWith(id),
    );
    if (!part) throw new Error(`No "${id}" on: ${message.content}`);
    const click = await this.standIn.click(user, message, part.custom_id, value && [value]);
    await this.world.idle();
    return (
      click.replies()[0] ??
      this.standIn.messages({ id: message.channelId }, user).find(({ id }) => id === message.id)
    );
  }

  /** Goes from ⚙️ through these buttons, or menus given as [id, value]. */
  async manage(...path) {
    let screen = await this.tap(this.moderator, this.message, 'cup-manage');
    for (const step of path) screen = await this.tap(this.moderator, screen, ...[step].flat());
    return screen;
  }

  async join(users = this.users) {
    for (const user of users) await this.tap(user, this.message, 'cup-join');
  }

  /** For crowds. Only the last one clicks, which has the bot show them all. */
  async enterAll() {
    const enterOne = (cup, { id, name }) => enter(cup, { userId: id, name });
    await this.world.services.cups.change(this.cupId, null, (cup) =>
      this.users.slice(0, -1).reduce(enterOne, cup),
    );
    await this.join(this.users.slice(-1));
    await this.settle();
  }

  async begin(options = {}) {
    await this.open(options);
    await this.join();
    await this.tap(this.moderator, this.message, 'cup-start');
    await this.settle();
    return this;
  }

  get messages() {
    return this.hall.messages().filter(isCupMessage);
  }

  get message() {
    return this.messages.at(-1);
  }

  get threads() {
    return this.standIn.channels(this.server).filter(({ parentId }) => parentId === this.hall.channel.id);
  }

  cup() {
    return this.world.services.cups.find(this.cupId);
  }

  /** The latest round's tables that have a match. */
  async tables() {
    const channels = this.standIn.channels(this.server);
    return currentTables(await this.cup())
      .filter(({ matchId }) => matchId)
      .map(({ channelId, matchId, seats }) =>
        Object.assign(this.world.table(channels.find(({ id }) => id === channelId)), {
          matchId,
          users: seats.flatMap((id) => this.standIn.users().find((user) => user.id === id) ?? []),
        }),
      );
  }

  async playRound() {
    for (const table of await this.tables()) await table.finish();
    await this.settle();
  }

  /** A moderator gives each open table to its people in the order of their seats. It is quicker than playing. */
  async settleRound() {
    const cup = await this.cup();
    for (const table of currentTables(cup).filter(({ result }) => !result)) {
      const { ref, seats } = table;
      const people = placeableAt(cup, table, await this.world.services.cupMatches.attendanceAt(table));
      const digits = people.map((id) => seats.indexOf(id)).join('');
      const id = `yes-cup-settle:${this.cupId}:${ref.round}:${ref.table}:${ref.attempt}:${digits}`;
      await this.standIn.clickPlanted(this.moderator, this.message, id);
      await this.world.idle();
    }
    await this.settle();
  }

  async forget(user) {
    await this.hall.press(user, await this.hall.command(user, 'forget-me'), 'Yes, forget me');
    await this.settle();
  }

  async waitForTimer() {
    this.world.clock.advance((await this.cup()).timer.at - this.world.clock.now());
    await this.settle();
  }

  /** Whom the messages in a channel have pinged. */
  pingedIn({ id }) {
    return this.standIn.notifications.filter(({ channelId }) => channelId === id).map(({ userId }) => userId);
  }
}
