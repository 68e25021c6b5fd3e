import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { actorOf } from '../../src/engine/turn.ts';
import { addStars } from '../../src/practice/ladder/queries.ts';
import { STAGE_NAMES } from '../../src/practice/ladder/stages.ts';
import { buttonsOf } from './table.ts';

export const buttonWith = (message, verb) =>
  buttonsOf(message).find(({ custom_id, disabled }) => !disabled && custom_id?.split(':')[0] === verb);

/** One person in one channel or chat, who plays matches with no clock by their buttons. */
export class Visitor {
  #random = seededRandom(7);

  constructor(world, user, table = world.table()) {
    Object.assign(this, { world, user, table });
  }

  command(name, options = {}) {
    return this.table.command(this.user, name, options);
  }

  /** Gives the last reply, or else the message as the click has left it. */
  async click(message, id, values = undefined) {
    return this.#outcome(await this.world.standIn.click(this.user, message, id, values), message);
  }

  /** Like `click`, as if the message had this button. */
  async clickPlanted(message, id, values = undefined) {
    return this.#outcome(await this.world.standIn.clickPlanted(this.user, message, id, values), message);
  }

  async #outcome(interaction, message) {
    await this.world.idle();
    return interaction.replies().at(-1) ?? this.table.reread(message, this.user);
  }

  tap(message, verb, values = undefined) {
    const button = buttonWith(message, verb);
    if (!button) throw new Error(`No button "${verb}" under: ${message.content}`);
    return this.click(message, button.custom_id, values);
  }

  /** Gives the person every star of the stages before this one, and opens it. */
  async stage(name) {
    await this.world.store.write(async (db) => {
      for (const stage of STAGE_NAMES.slice(0, STAGE_NAMES.indexOf(name)))
        await addStars(db, { user_id: this.user.id, stage, stars: 7 });
    });
    return this.tap(await this.command('solo'), 'solo-stage', [name]);
  }

  async begin(name) {
    return this.tap(await this.stage(name), 'solo-begin');
  }

  /** Joins the lobby of a chat, and starts it. */
  async accept(lobby) {
    return this.tap(await this.tap(lobby, 'join'), 'start');
  }

  gameOf(board) {
    return this.world.services.matches.find(buttonWith(board, 'give-up').custom_id.split(':')[1]);
  }

  async isTheirTurn(board) {
    const { game } = await this.gameOf(board);
    return game.seats[actorOf(game.position)].userId === this.user.id;
  }

  async move(board, choose = chooseNormal) {
    const action = makeAction(choose(viewOf((await this.gameOf(board)).game.position), this.#random));
    const on = (message) => buttonsOf(message).find(({ custom_id }) => custom_id.endsWith(`:${action}`));
    const ready = on(board) ? board : await this.tap(board, 'pick');
    return this.click(ready, on(ready).custom_id);
  }

  /** Gives the result. `onBoard` sees each board on the way. */
  async playOut(first, { choose = chooseNormal, others = [], onBoard = async (_board) => {} } = {}) {
    let board = first;
    while (buttonWith(board, 'give-up')) {
      await onBoard(board);
      board = await ((await this.isTheirTurn(board)) ? this : others[0]).move(board, choose);
    }
    return board;
  }

  /** Plays the stage until it is won, and gives that result. */
  async win(name) {
    for (;;) {
      const result = await this.playOut(await this.begin(name));
      if (buttonWith(result, 'solo-share')) return result;
    }
  }

  async giveUp(board) {
    return this.tap(await this.tap(board, 'give-up'), 'yes-give-up');
  }
}

/** Friends in a chat of their own, where only the first has installed the application. */
export function friendsIn(world, users) {
  world.standIn.installFor(users[0]);
  const chat = world.table(world.standIn.addChat(users));
  return users.map((user) => new Visitor(world, user, chat));
}
