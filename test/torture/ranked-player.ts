import { setTimeout as pause } from 'node:timers/promises';
import { pick } from '../../src/engine/random.ts';
import { buttonsOf, movesOn } from '../support/table.ts';
import { buttonWith } from '../support/visitor.ts';
import { idsOn } from './channel.ts';
import { gameOn, idWith, isRankedResult, isWaiting, questionOn } from './ranked-screens.ts';

const THINKING_MS = 300;
const BARRED_PAUSE_MS = 3000;
/** How long somebody waits before they tap a waiting message, if they mean to. */
const PATIENCE_MS = 2500;
/** `resign` comes late enough to count in a lifetime score, and `dodge` early enough to make the game void. */
const RESIGNS_AFTER = { dodge: 0, resign: 14 };

/** Somebody who plays ranked game after ranked game, knowing only what their private messages show. */
export class RankedPlayer {
  /** The ids of the buttons that they tapped to move or to plan. */
  moves = new Set();
  /** By game: what they did in it besides playing, `resigned` or `wandered`. */
  conduct = new Map();
  /** Each time that a board asked them to decide: `{ matchId, from, until }`. */
  turns = [];
  /** The ids of the waiting messages that they tapped. */
  tappedWaiting = [];
  #decisions = new Map();
  #wait = null;

  constructor({ standIn, crowd, user, channel, shard, botStatus, random, likesComputers }) {
    Object.assign(this, { standIn, crowd, user, channel, shard, botStatus, random, likesComputers });
  }

  get messages() {
    return this.standIn.messages(this.channel, this.user);
  }

  /** To be called whenever the channel changes. A question that covers the board stops no clock. */
  onChannelChange() {
    const asking = this.messages.filter((message) => movesOn(message).length > 0 || questionOn(message));
    const matchIds = new Set(asking.map((message) => gameOn(message) ?? questionOn(message)));
    for (const turn of this.turns.filter(({ until }) => until === null))
      if (!matchIds.delete(turn.matchId)) turn.until = Date.now();
    for (const matchId of matchIds) this.turns.push({ matchId, from: Date.now(), until: null });
  }

  async play() {
    const { botStatus, random } = this;
    while (await botStatus.whenOnline()) {
      await pause(20 + random(THINKING_MS));
      if (!botStatus.over) await this.#step();
    }
  }

  #step() {
    // A call to the board has one button, and is no screen of its own.
    const screen = this.messages.findLast((message) => idsOn(message).length > 1 || isWaiting(message));
    if (screen && isWaiting(screen)) return this.#keepWaiting(screen);
    this.#wait = null;
    if (!screen)
      return this.botStatus.waitForAnswer(
        'ranked',
        this.standIn.command(this.user, this.channel, 'booty play'),
      );
    if (gameOn(screen)) return this.#onBoard(screen, gameOn(screen));
    if (questionOn(screen)) return this.#confirm(screen);
    if (isRankedResult(screen)) return this.crowd.isResting ? null : this.#goOn(screen);
    const names = idsOn(screen).filter((id) => id.startsWith('ranked-name:'));
    if (names.length > 0) return this.#tap(screen, pick(names, this.random));
    const tap = this.#tap(screen, this.#wantsComputer() ? 'ranked-computer' : 'ranked-find');
    return screen.content.includes('A missed start') ? tap.then(() => pause(BARRED_PAUSE_MS)) : tap;
  }

  #tap(message, id, kind = 'ranked') {
    return this.botStatus.waitForAnswer(kind, this.standIn.click(this.user, message, id));
  }

  #wantsComputer() {
    return this.random(8) < (this.likesComputers ? 7 : 1);
  }

  /** They tap it once at most, and not after a kill: a tap would mend a message that the bot has left untrue. */
  #keepWaiting(screen) {
    const { random, botStatus } = this;
    const isOffer = !idWith(screen, 'ranked-computer');
    const verb = isOffer ? 'ranked-leave' : pick(['ranked-leave', 'ranked-computer', null], random);
    this.#wait ??= {
      verb,
      at: Date.now() + random(PATIENCE_MS) + (isOffer ? PATIENCE_MS : 0),
      life: botStatus.life,
    };
    const wait = this.#wait;
    if (!wait.verb || Date.now() < wait.at || wait.life !== botStatus.life) return null;
    this.#wait = { verb: null };
    this.tappedWaiting.push(screen.id);
    this.crowd.cue('leaving', this.shard);
    return this.#tap(screen, wait.verb);
  }

  #onBoard(board, matchId) {
    const { random, crowd } = this;
    const script = crowd.scriptOf(matchId, this);
    const decisions = this.#decisions.get(matchId) ?? new Set();
    this.#decisions.set(matchId, decisions);
    if (script === 'wander') return void this.conduct.set(matchId, 'wandered');
    if (decisions.size >= RESIGNS_AFTER[script]) return this.#tap(board, `give-up:${matchId}`);

    const moves = movesOn(board);
    if (moves.length > 0) {
      const id = pick(moves, random).custom_id;
      decisions.add(id.split(':')[2]);
      this.moves.add(id);
      return this.#tap(board, id, 'move');
    }
    const plans = buttonsOf(board).filter(
      ({ custom_id, disabled }) => !disabled && /^plan-move:.*:add:/.test(custom_id),
    );
    if (plans.length === 0 || random(8) > 0) return null;
    const id = pick(plans, random).custom_id;
    this.moves.add(id);
    return this.#tap(board, id);
  }

  #confirm(question) {
    this.conduct.set(questionOn(question), 'resigned');
    this.crowd.cue('resigning', this.shard);
    return this.#tap(question, idWith(question, 'yes-give-up'));
  }

  async #goOn(result) {
    const rematch = buttonWith(result, 'ranked-rematch');
    if (rematch && this.crowd.wantRematch(rematch.custom_id)) await this.#tap(result, rematch.custom_id);
    else {
      const isComputer = idsOn(result).includes('ranked-next:computer') && this.#wantsComputer();
      await this.#tap(result, `ranked-next:${isComputer ? 'computer' : 'find'}`);
    }
  }
}
