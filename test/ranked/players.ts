import { awaitedPerson, isOpen } from '../../src/matches/match.ts';
import { mayBeVoid } from '../../src/matches/play/first-moves.ts';
import { SECOND } from '../../src/platform/clock.ts';
import { buttonsOf } from '../support/table.ts';
import { Visitor } from '../support/visitor.ts';

/** One person who plays ranked games by their private messages in one channel. */
export class Player extends Visitor {
  /** The newest of their messages. */
  get screen() {
    return this.messages.at(-1);
  }

  get messages() {
    return this.table.messages(this.user);
  }

  /** The newest of their messages that shows a dungeon: a board, or a result. */
  get board() {
    return this.messages.findLast(({ attachments }) => attachments[0]?.filename === 'board.png');
  }

  async match() {
    const { ranked, matches } = this.world.services;
    return matches.find(await ranked.lastGameOf(this.user.id));
  }

  /** Taps Find a game or Play a computer, and chooses a name if asked. */
  async enter(verb = 'ranked-find', isNamed = true) {
    const next = await this.tap(await this.command('play'), verb);
    const choice = buttonsOf(next).find(({ custom_id }) => custom_id.startsWith(`ranked-name:${isNamed}`));
    return choice ? this.click(next, choice.custom_id) : next;
  }

  async resign() {
    await this.giveUp(this.board);
    return this.board;
  }
}

let count = 0;

/** Each is on a server of their own. */
export function newPlayer(world, { name = `Vole ${count++}`, locale = undefined, moderator = false } = {}) {
  const { standIn } = world;
  const channel = standIn.addChannel(standIn.addGuild({}));
  return new Player(
    world,
    standIn.addUser({ name, moderator, ...(locale && { locale }) }),
    world.table(channel),
  );
}

export async function pass(world, seconds) {
  for (let left = seconds; left > 0; left -= 2) {
    world.clock.advance(Math.min(2, left) * SECOND);
    await world.idle();
  }
}

/** Gives them in turn order. */
export async function pair(one, other, { named = [one, other] } = {}) {
  for (const player of [one, other]) await player.enter('ranked-find', named.includes(player));
  const { userId } = awaitedPerson(await one.match());
  return userId === one.user.id ? [one, other] : [other, one];
}

/** Whoever is awaited decides, until `enough` is true of the match or it is over. */
export async function playOn(players, enough = (_match) => false) {
  for (
    let match = await players[0].match();
    isOpen(match) && !enough(match);
    match = await players[0].match()
  ) {
    const player = players.find(({ user }) => user.id === awaitedPerson(match)?.userId);
    if (player) await player.move(player.board);
    else await pass(players[0].world, 1);
  }
}

/** Pairs them, and plays until the game counts. */
export async function begin(one, other, options = {}) {
  const players = await pair(one, other, options);
  await playOn(players, (match) => !mayBeVoid(match));
  return players;
}
