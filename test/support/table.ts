import { InteractionResponseType } from 'discord-api-types/v10';
import { Displays } from '../../src/bot/boards/displays.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { makeAction } from '../../src/engine/action.ts';
import { playLegal } from '../../src/engine/play.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { isOver } from '../../src/engine/result.ts';
import { legalActions } from '../../src/engine/turn.ts';
import { awaitedPerson, isOpen } from '../../src/matches/match.ts';
import { act, takeTurn } from '../../src/matches/play/turns.ts';
import { until } from './waiting.ts';

export const buttonsOf = (message) => message.components.flatMap((row) => row.components);
export const labelsOf = (message) => buttonsOf(message).map(({ label }) => label);
export const movesOn = (message) =>
  buttonsOf(message).filter((button) => button.custom_id.startsWith('play:') && !button.disabled);

/** The match after an action by whoever is to act: a person, or else the bot. */
function withAction(match, action, context) {
  const person = awaitedPerson(match);
  if (person) return takeTurn(match, person.userId, match.version, action, context);
  return act(match, action, legalActions(match.game.position).length > 1 ? 'computer' : 'forced', context);
}

const displayReaders = new WeakMap();

/** One for each start of the bot, since its cache is costly to make. It never saves, so it always reads the database. */
function displaysOf(services) {
  if (!displayReaders.has(services))
    displayReaders.set(services, new Displays(services.store, undefined, services.setAside));
  return displayReaders.get(services);
}

/** One channel, used as people use it: by commands and buttons. */
export class Table {
  matchId = null;
  #random = seededRandom(7);

  constructor(world, channel) {
    this.world = world;
    this.channel = channel;
  }

  /** What the channel shows to everybody, or to one person. */
  messages(viewer = undefined) {
    return this.world.standIn.messages(this.channel, viewer);
  }

  /** Runs a subcommand of /booty and gives its reply. */
  async command(user, name, options = {}) {
    return (await this.world.standIn.command(user, this.channel, `booty ${name}`, options)).reply();
  }

  /** Clicks the button with this label. */
  press(user, message, label) {
    const button = buttonsOf(message).find((candidate) => candidate.label === label);
    if (!button) throw new Error(`No button "${label}" among ${labelsOf(message)}`);
    return this.world.standIn.click(user, message, button.custom_id);
  }

  /** Clicks a button that answers with a message of its own, and gives that. */
  async ask(user, message, label) {
    const click = await this.press(user, message, label);
    // Otherwise a test that expects the wrong kind of answer would wait out its whole time limit.
    if (click.callbackType === InteractionResponseType.UpdateMessage) {
      await this.world.idle();
      if (click.replies().length === 0) throw new Error(`"${label}" changed its message, and sent no other`);
    }
    return click.reply();
  }

  /** The text behind the Help button of the board as it is now. */
  async helpText(user) {
    return (await this.ask(user, (await this.settled()).board, 'Help')).content;
  }

  /** The message as it is now. */
  reread(message, viewer = undefined) {
    return this.messages(viewer).find(({ id }) => id === message.id);
  }

  stored() {
    return this.world.services.matches.find(this.matchId);
  }

  /** The presenter's record, as it is stored. */
  display() {
    return displaysOf(this.world.services).get(this.matchId);
  }

  /** Waits until the channel shows what is stored and `holds` is true of the match and its display. */
  settled(holds = (_match, _display) => true) {
    return until(async () => {
      const display = await this.display();
      const match = await this.stored();
      if (display.revision !== match.revision || !holds(match, display)) return null;
      return { match, display, board: this.messages().find(({ id }) => id === display.messageId) };
    }, `the channel to show a match for which ${holds}`);
  }

  /** Waits for a person's turn or the end. `user` is that person. */
  async turn() {
    const now = await this.settled((match) => !isOpen(match) || awaitedPerson(match));
    const userId = awaitedPerson(now.match)?.userId;
    return { ...now, user: this.world.standIn.users().find(({ id }) => id === userId) };
  }

  /** Opens a lobby for the first user, whom the others join. */
  async lobby([host, ...guests], options = {}) {
    await this.command(host, 'new', options);
    this.matchId = (await this.world.services.matches.openIn(this.channel.id)).id;
    for (const guest of guests) await this.press(guest, (await this.settled()).board, 'Join');
    return (await this.settled()).board;
  }

  async begin(users, options = {}, label = 'Start') {
    await this.press(users[0], await this.lobby(users, options), label);
    await this.settled((match) => match.game);
    return this;
  }

  /** Makes the awaited person's next decision by clicks, as a normal computer would. False at the end. */
  async decide() {
    let { match, board, user } = await this.turn();
    if (!user) return false;
    const action = makeAction(chooseNormal(viewOf(match.game.position), this.#random));
    const find = () => movesOn(board).find((button) => button.custom_id.endsWith(`:${action}`));
    if (!find()) {
      await this.world.standIn.click(user, board, board.components[1].components[1].custom_id);
      ({ board } = await this.settled(({ revision }) => revision > match.revision));
    }
    await this.world.standIn.click(user, board, find().custom_id);
    await this.settled(({ version }) => version > match.version);
    return true;
  }

  /** Leaves the match, and confirms that if asked. */
  async leave(user) {
    const reply = await this.command(user, 'leave');
    if (reply.components.length > 0) await this.press(user, reply, 'Yes, leave');
  }

  /** A moderator ends the match. */
  async end() {
    const { moderator } = this.world;
    await this.press(moderator, await this.command(moderator, 'end'), 'Yes, end it');
    return this.settled(({ status }) => status === 'closed');
  }

  /** Plays on until `enough` is true of the match at a person's turn, or to the end. */
  async play(enough = (_match) => false) {
    while (!enough((await this.turn()).match) && (await this.decide()));
    return this.turn();
  }

  /** Like `play` to the end, but far quicker: all but the last decision are stored at once, with no click or board. */
  async finish() {
    const { store, services } = this.world;
    await this.turn();
    await this.world.idle();
    let match = await this.stored();
    await store.write(async (db) => {
      while (match.status === 'playing') {
        const { position } = match.game;
        const action = chooseNormal(viewOf(position), this.#random);
        if (isOver(playLegal(position, action).position)) return;
        const changed = await services.matches.changeIn(db, match.id, null, (now, context) =>
          withAction(now, action, context),
        );
        if (changed.refusal)
          throw new Error(`The move ${makeAction(action)} was refused: ${changed.refusal}`);
        match = changed.match;
      }
    });
    await this.world.catchUp();
    return this.play();
  }
}
