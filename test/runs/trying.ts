import { plant } from '../support/danger.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';
import { runIn } from './voting.ts';

/** The whole round. Red ends where the next push brings a hole. */
export const ROUND = ['1:n', '2:n', '3:n', '4:n', 'W:n'];

const EMPTY_HANDED = { banked: Array(5).fill(0), carrying: Array(5).fill(false) };

/** A run in round 9, with the floor sliding. */
export async function plantedRun(world, changes = {}, options = {}) {
  const run = await runIn(world, world.table(), options, 'moderator');
  await plant(world, run.table.matchId, 'c3 a3 b2 a1 e1', { ...EMPTY_HANDED, ...changes });
  return run;
}

/** One voter at their own board. */
export class Trier extends Visitor {
  get board() {
    return this.table.messages(this.user).findLast(({ privateTo }) => privateTo);
  }

  async propose() {
    const { board } = await this.table.settled();
    await this.click(board, `propose:${this.table.matchId}`);
    return this.board;
  }

  async try(...actions) {
    for (const action of actions)
      await this.click(
        this.board,
        buttonsOf(this.board).find(({ custom_id }) => custom_id.endsWith(`:${action}`)).custom_id,
      );
    return this.board;
  }

  async press(verb) {
    await this.tap(this.board, verb);
    return this.board;
  }

  /** Opens the form, and gives the function that sends it. */
  async write() {
    const { board, user, world } = this;
    const { custom_id } = buttonsOf(board).find((button) => button.custom_id.startsWith('try-text:'));
    const { modal } = await world.standIn.click(user, board, custom_id);
    const send = async (text) => {
      await world.standIn.submit(user, this.board, modal, { text });
      await world.idle();
      return this.board;
    };
    return { send, value: modal.components[0].component.value };
  }
}
