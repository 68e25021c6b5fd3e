import { EventEmitter } from 'node:events';
import { seededRandom } from '../../src/engine/random.ts';
import { serverIdOf } from '../shards/server-ids.ts';
import { RankedPlayer } from './ranked-player.ts';
import { gameOn, isRankedResult, isWaiting } from './ranked-screens.ts';

/** What the first player to see a game does in it, game by game. The other just plays. */
const SCRIPTS = [
  'resign',
  'dodge',
  'resign',
  'finish',
  'resign',
  'resign',
  'wander',
  'finish',
  'resign',
  'finish',
];

/**
 * The ranked players: every third in a direct message, and the others each on a server of their own, on every shard.
 * `cues` tells of the moments at which a kill is riskiest, with the shard that is then at work.
 */
export class RankedCrowd {
  cues = new EventEmitter();
  /** While it is set, nobody goes on from a result. */
  isResting = false;
  #scripts = new Map();
  #rematches = new Map();
  #seen = new Set();

  constructor({ standIn, count, statuses, seed }) {
    let servers = 0;
    this.players = Array.from({ length: count }, (_, index) => {
      const user = standIn.addUser({ name: `Shrew ${index}` });
      standIn.installFor(user);
      const key = index % 3 === 2 ? null : ++servers;
      const shard = (key ?? 0) % statuses.length;
      return new RankedPlayer({
        standIn,
        crowd: this,
        user,
        channel: key
          ? standIn.addChannel(standIn.addGuild({ id: serverIdOf(key) }))
          : standIn.addChat([user]),
        shard,
        botStatus: statuses[shard],
        random: seededRandom(seed + index),
        likesComputers: index % 5 === 4,
      });
    });
  }

  get resultsSeen() {
    return this.#results.length;
  }

  get #results() {
    return this.players.flatMap(({ messages }) => messages.filter(isRankedResult));
  }

  /** Whether there has been a void game, a rated one against a computer, and a win that counts in a lifetime score. */
  get hasSeenEveryEnd() {
    const results = this.#results;
    return ['is void', '🤖', 'All time'].every((text) =>
      results.some(({ content }) => content.includes(text)),
    );
  }

  play() {
    return Promise.all(this.players.map((player) => player.play()));
  }

  onChannelChange(channelId) {
    const player = this.players.find(({ channel }) => channel.id === channelId);
    if (!player) return;
    player.onChannelChange();
    for (const message of player.messages) {
      if (isWaiting(message)) this.#cueOnce('queueing', message.id, player);
      else if (gameOn(message)) this.#cueOnce('seating', gameOn(message), player);
      else if (isRankedResult(message)) this.#cueOnce('ending', message.id, player);
    }
  }

  cue(moment, shard) {
    this.cues.emit(moment, shard);
  }

  scriptOf(matchId, player) {
    const scripts = this.#scripts;
    if (!scripts.has(matchId))
      scripts.set(matchId, { player, script: SCRIPTS[scripts.size % SCRIPTS.length] });
    return scripts.get(matchId).player === player ? scripts.get(matchId).script : 'finish';
  }

  /** Both want every other rematch. Each asks once, since an offer that is taken back leaves the button there. */
  wantRematch(buttonId) {
    const asks = this.#rematches.get(buttonId) ?? 2 * ((this.#rematches.size + 1) % 2);
    this.#rematches.set(buttonId, asks - 1);
    return asks > 0;
  }

  #cueOnce(moment, id, { shard }) {
    if (this.#seen.has(`${moment} ${id}`)) return;
    this.#seen.add(`${moment} ${id}`);
    this.cue(moment, shard);
  }
}
