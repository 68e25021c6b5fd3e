import { setTimeout as pause } from 'node:timers/promises';
import { pick } from '../../src/engine/random.ts';
import { awaitedOn } from '../../src/sandbox/web/crowd.ts';
import { buttonsOf, movesOn } from '../support/table.ts';
import { idsOn, isBoard, isLive, isResult } from './channel.ts';

const NAMES = ['Fox', 'Owl', 'Newt', 'Moth'];
/** The longest delay before a tap, by group. The quick groups finish matches while the slow ones idle. */
const THINKING_MS = [20, 300, 1500, 3000, 3000];

/** The people of one channel. They play match after match, knowing only what the channel shows. */
export class PlayerGroup {
  isResting = false;
  /** Every move chosen: its button, its taps that Discord acknowledged, and whether the board then moved on. */
  #decisions = [];
  #pending = null;
  #matchNumber;
  #lobbyId = null;

  constructor({
    standIn,
    channel,
    random,
    index,
    botStatus,
    opensMatches = true,
    users = NAMES.map((name) => standIn.addUser({ name })),
  }) {
    Object.assign(this, { standIn, channel, random, botStatus, users, opensMatches });
    this.thinkingMs = THINKING_MS[index % THINKING_MS.length];
    this.#matchNumber = index;
  }

  get decisions() {
    return this.#decisions.map(({ customId, answers, movedOn }) => {
      const [, matchId, version, ...action] = customId.split(':');
      const accepted = movedOn && answers.some((answer) => answer.replies().length === 0);
      return { matchId, version: Number(version), action: action.join(':'), accepted };
    });
  }

  get resultsSeen() {
    return this.standIn.messages(this.channel).filter(isResult).length;
  }

  /** To be called whenever the channel changes. */
  onChannelChange() {
    const pending = this.#pending;
    const board = pending && this.#board();
    if (!board || idsOn(board).some((id) => id.startsWith(pending.prefix))) return;
    pending.movedOn = true;
    this.#pending = null;
  }

  async play() {
    const { botStatus, random } = this;
    while (await botStatus.whenOnline()) {
      const board = this.#board();
      const isUnderWay = board && idsOn(board).some((id) => id.startsWith('help:'));
      await pause(5 + random(isUnderWay ? this.thinkingMs : 200));
      if (botStatus.over || (!this.opensMatches && this.channel.parentId && this.resultsSeen > 0)) return;
      if (!this.isResting) await this.#step();
    }
  }

  #board() {
    return this.standIn.messages(this.channel).findLast(isBoard);
  }

  /** Sixteen matches in a row cover every mode, pace and number of people. */
  get #plan() {
    const matchNumber = this.#matchNumber;
    const people = this.users.slice(0, 1 + ((matchNumber + (matchNumber >> 2)) % 4));
    const mode = matchNumber % 2 ? 'ffa' : 'coop';
    const pace = (matchNumber >> 1) % 2 ? 'relaxed' : 'live';
    return { people, options: { mode, pace, ...(matchNumber % 7 < 6 && { length: 'short' }) } };
  }

  #step() {
    const board = this.#board();
    if (!board || !isLive(board)) {
      if (!this.opensMatches) return pause(100);
      if (this.#lobbyId) this.#matchNumber++;
      this.#lobbyId = null;
      return this.#command('new', this.#plan.options);
    }
    const joinId = idsOn(board).find((id) => id.startsWith('join:'));
    if (this.random(joinId ? 10 : 60) === 0) return this.#command('board');
    if (joinId) return this.#fillLobby(board, joinId);
    return this.#move(board);
  }

  #command(name, options = {}) {
    return this.botStatus.waitForAnswer(
      'command',
      this.standIn.command(this.users[0], this.channel, `booty ${name}`, options),
    );
  }

  #fillLobby(board, joinId) {
    this.#lobbyId = joinId;
    const guest = this.#plan.people.find(({ name }) => !board.content.includes(name));
    const id = guest ? joinId : joinId.replace('join', 'start');
    return this.botStatus.waitForAnswer('lobby', this.standIn.click(guest ?? this.users[0], board, id));
  }

  #move(board) {
    const { standIn, botStatus, random } = this;
    const user = awaitedOn(board, this.users);
    const moves = movesOn(board);
    if (!user || moves.length === 0) return null;
    const switcher = buttonsOf(board).find(
      ({ custom_id, disabled }) => /^pick:/.test(custom_id) && !disabled,
    );
    if (switcher && !this.#pending && random(4) === 0) {
      return botStatus.waitForAnswer('switch', standIn.click(user, board, switcher.custom_id));
    }

    // A tap that seemed to do nothing is made again, and one in ten is a double tap.
    this.#pending ??= this.#decide(pick(moves, random).custom_id);
    const { customId, answers } = this.#pending;
    const tap = () =>
      botStatus.waitForAnswer(
        'move',
        standIn.click(user, board, customId).then((answer) => answers.push(answer)),
      );
    return Promise.all([tap(), random(10) === 0 && tap()]);
  }

  #decide(customId) {
    const prefix = `${customId.split(':', 3).join(':')}:`;
    const decision = { customId, prefix, answers: [], movedOn: false };
    this.#decisions.push(decision);
    return decision;
  }
}
