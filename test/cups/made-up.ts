import { currentTables, peopleAt } from '../../src/community/cups/cup.ts';
import { enter, newCup } from '../../src/community/cups/rules/entry.ts';
import { placeableAt, settleTable } from '../../src/community/cups/rules/moderation.ts';
import { runCupTimer } from '../../src/community/cups/rules/run-timer.ts';
import { noteEnded, noteOpened, tablesToOpen } from '../../src/community/cups/rules/tables.ts';
import { seededRandom, shuffled } from '../../src/engine/random.ts';

export const CHOICES = {
  name: null,
  system: 'points',
  format: 'sprint',
  pace: 'live',
  startsAt: null,
  isWeekly: false,
};

/** A cup's rules alone, with made-up results. Its entrants are p0, p1 and so on. */
export class MadeUpCup {
  #matches = 0;

  constructor(size, { seed = 1, ...choices } = {}) {
    this.context = { now: 0, random: seededRandom(seed) };
    this.cup = newCup({ serverId: '1', channelId: '2' }, { ...CHOICES, ...choices }, this.context);
    for (let i = 0; i < size; i++) this.change((cup) => enter(cup, { userId: `p${i}`, name: `Player ${i}` }));
  }

  /** Returns the refusal, if any. */
  change(decide) {
    const next = decide(this.cup, this.context);
    if (typeof next === 'string') return next;
    this.cup = next;
    return null;
  }

  get tables() {
    return currentTables(this.cup);
  }

  /** Moves on to the cup's timer. */
  wait({ lateBy = 0, lostMs = 0 } = {}) {
    this.context.now = this.cup.timer.at + lateBy;
    this.change((cup, context) => runCupTimer(cup, lostMs, context));
  }

  openTables(tables = tablesToOpen(this.cup)) {
    for (const { ref } of tables)
      this.change((cup, context) =>
        noteOpened(cup, ref, `thread-${ref.table}`, `match-${this.#matches++}`, context),
      );
  }

  endTable(
    table,
    { missing = [], wasLost = false, order = shuffled(peopleAt(table), this.context.random) } = {},
  ) {
    const parts = order.map((userId) => ({ userId, part: missing.includes(userId) ? 'absent' : 'played' }));
    this.change((cup, context) => noteEnded(cup, { matchId: table.matchId, wasLost, order: parts }, context));
  }

  /** Returns the refusal, if any. */
  settle(table, order = placeableAt(this.cup, table, [])) {
    return this.change((cup, context) => settleTable(cup, table.ref, order, [], context));
  }

  playRound(how = {}) {
    this.openTables();
    for (const table of this.tables) this.endTable(table, how);
  }
}
