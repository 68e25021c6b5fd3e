import { currentTables, isOpenCup } from '../../src/community/cups/cup.ts';
import { ARCHIVE_THREADS, OPEN_TABLES, SHOW_CUP } from '../../src/community/cups/jobs.ts';
import { POST_NOTICE } from '../../src/community/cups/notices.ts';
import { enter, withdraw } from '../../src/community/cups/rules/entry.ts';
import {
  placeableAt,
  removeEntrant,
  replayTable,
  settleTable,
} from '../../src/community/cups/rules/moderation.ts';
import { callOff, startCup } from '../../src/community/cups/rules/rounds.ts';
import { tablesToOpen } from '../../src/community/cups/rules/tables.ts';
import { chooseNormal } from '../../src/computers/normal.ts';
import { viewOf } from '../../src/computers/view.ts';
import { pick, seededRandom, shuffled } from '../../src/engine/random.ts';
import { actorOf } from '../../src/engine/turn.ts';
import { awaitedPerson, isOpen, personIn } from '../../src/matches/match.ts';
import { botActionFor, playBotAction } from '../../src/matches/play/bot-actions.ts';
import { claimWin } from '../../src/matches/play/claim.ts';
import { comeBack, leave } from '../../src/matches/play/presence.ts';
import { takeTurn } from '../../src/matches/play/turns.ts';
import { CHOICES } from './made-up.ts';

/** By how many of 100 turns somebody lets their time run out. */
const HABITS = [0, 0, 0, 0, 25, 100];

/** A cup on the real services, without Discord, in which all sorts of things happen by lot. An entrant's id is their name. */
export class RoughCup {
  /** By match: the order that a moderator gave. */
  settled = new Map();
  /** By match and user: the moves that they made, and those that were made for them while they were late or away. */
  #moves = new Map();

  static async prepare(maker) {
    for (const type of [OPEN_TABLES, SHOW_CUP, ARCHIVE_THREADS, POST_NOTICE])
      maker.jobs.handle(type, { run: async () => null });
    await maker.startJobs();
  }

  constructor(maker, seed) {
    const random = seededRandom(seed);
    const isDeserted = seed % 10 === 5;
    const userIds = Array.from({ length: isDeserted ? 4 : 4 + random(4) }, (_, i) => `Vole${seed}x${i}`);
    const habits = isDeserted ? [100] : seed % 10 === 0 ? [0, 100, 100] : HABITS;
    Object.assign(this, { maker, seed, random, userIds });
    this.habits = new Map(userIds.map((userId) => [userId, pick(habits, random)]));
  }

  async playOut() {
    const { maker, seed, userIds } = this;
    const place = { serverId: String(1000 + seed), channelId: `hall ${seed}` };
    this.id = (await maker.cups.open(place, { ...CHOICES, system: seed % 3 ? 'knockout' : 'points' })).cup.id;
    for (const userId of userIds) await this.#change((cup) => enter(cup, { userId, name: userId }));
    let cup = await this.#change(startCup);
    for (; isOpenCup(cup); cup = await maker.cups.find(this.id)) {
      for (const { ref } of tablesToOpen(cup)) {
        const match = await maker.cupMatches.open(this.id, ref, `thread ${seed} ${ref.table}`);
        this.#moves.set(match.id, new Map(match.people.map(({ userId }) => [userId, { own: 0, other: 0 }])));
      }
      const table = currentTables(await maker.cups.find(this.id)).find(({ result }) => !result);
      await (table ? this.#playTable(table) : this.#takeBreak());
    }
    return cup;
  }

  /** Each match, with those who by the rules deserve a place in it, and those who were removed from it. */
  matches() {
    return Promise.all(
      [...this.#moves].map(async ([id, moves]) => {
        const match = await this.maker.matches.find(id);
        const idsOf = (holds) => match.people.filter(holds).map(({ userId }) => userId);
        const hasPlayed = ({ own, other }) =>
          match.stopReason === 'claimed' || (own >= other && (own > 0 || !match.cup.isTakenOver));
        return {
          match,
          deserving: idsOf(({ userId, presence }) => presence === 'here' && hasPlayed(moves.get(userId))),
          removed: idsOf(({ userId }) => moves.get(userId).wasRemoved),
        };
      }),
    );
  }

  async #change(decide) {
    const { cup } = await this.maker.cups.change(this.id, null, decide);
    await this.#idle();
    return cup;
  }

  async #idle() {
    this.maker.clock.advance(0);
    await this.maker.jobs.work.whenIdle();
  }

  async #waitForTimer() {
    const { clock, cups } = this.maker;
    clock.advance((await cups.find(this.id)).timer.at - clock.now());
    await this.#idle();
  }

  async #takeBreak() {
    const { random, userIds } = this;
    const leavers = shuffled(userIds, random).slice(pick([1, -1, 9, 9, 9], random));
    for (const userId of leavers) await this.#change((cup) => withdraw(cup, userId));
    await this.#waitForTimer();
  }

  async #playTable(table) {
    const { maker, random } = this;
    const { matches } = maker;
    const moves = this.#moves.get(table.matchId);
    const computers = { move: async ({ game }) => ({ action: chooseNormal(viewOf(game.position), random) }) };
    const change = (decide) => matches.change(table.matchId, null, decide);
    for (let match = await matches.find(table.matchId); isOpen(match); match = await matches.find(match.id)) {
      const { userId } = pick(match.people, random);
      const awaited = awaitedPerson(match)?.userId;
      if (random(60) === 0) await this.#mishap(table, match, userId);
      else if (random(8) === 0 && this.habits.get(userId) < 100)
        await change((now, context) => (random(2) ? comeBack : claimWin)(now, userId, context));
      else if (awaited && random(100) >= this.habits.get(awaited)) {
        const { action } = await computers.move(match);
        const { refusal } = await change((now, context) =>
          takeTurn(now, awaited, now.version, action, context),
        );
        if (refusal) throw new Error(refusal);
        moves.get(awaited).own++;
      } else {
        const choice = await botActionFor(match, computers);
        await change((now, context) => playBotAction(now, choice, context));
        const made = moves.get(match.game.seats[actorOf(match.game.position)].userId);
        if (made && ['timeout', 'computer'].includes(choice.cause)) made.other++;
      }
    }
    await this.#idle();
  }

  async #mishap(table, match, userId) {
    const { maker, random } = this;
    const leaves = () => maker.matches.change(match.id, null, (now, context) => leave(now, userId, context));
    const isRemoved = async () => {
      // A removal reaches every open match of theirs, and they have only this one.
      this.#moves.get(match.id).get(userId).wasRemoved ||= personIn(match, userId).presence !== 'left';
      await this.#change((cup) => removeEntrant(cup, userId));
    };
    const isSettled = async () => {
      const inMatch = await maker.cupMatches.attendanceAt(table);
      await this.#change((cup, context) => {
        this.settled.set(match.id, shuffled(placeableAt(cup, table, inMatch), random));
        return settleTable(cup, table.ref, this.settled.get(match.id), inMatch, context);
      });
    };
    const isReplayed = () => this.#change((cup, context) => replayTable(cup, table.ref, context));
    const isCalledOff = () => random(4) || this.#change((cup, context) => callOff(cup, 'moderator', context));
    const reachesCap = async () =>
      (await maker.cups.find(this.id)).timer.kind === 'cap' && this.#waitForTimer();
    await pick([leaves, leaves, leaves, isRemoved, isSettled, isReplayed, isCalledOff, reachesCap], random)();
  }
}
