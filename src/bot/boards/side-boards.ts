import type { Board } from '../../matches/boards.ts';

/** Of one match. If Discord takes 150 ms for an edit, that makes about 50 a second. */
const AT_A_TIME = 8;

/**
 * Updates a few of a match's private boards at a time, in turn, so that a crowd holds up neither taps nor other matches.
 * A board waits only once, however often its match changes meanwhile, and then shows the latest.
 */
export class SideBoards {
  readonly #lanes = new Map<string, { waiting: Set<string>; running: number }>();

  constructor(private readonly sync: (boardId: string) => Promise<void>) {}

  /** The promise is for work that this call began, and not for this board. */
  async add({ id, matchId }: Pick<Board, 'id' | 'matchId'>): Promise<void> {
    const lane = this.#lanes.get(matchId) ?? { waiting: new Set<string>(), running: 0 };
    this.#lanes.set(matchId, lane);
    lane.waiting.add(id);
    if (lane.running >= AT_A_TIME) return;
    lane.running++;
    for (const next of lane.waiting) {
      lane.waiting.delete(next);
      await this.sync(next);
    }
    if (--lane.running === 0) this.#lanes.delete(matchId);
  }

  /** Those that wait stay marked as outdated, and are updated after the next start. */
  stop(): void {
    for (const { waiting } of this.#lanes.values()) waiting.clear();
  }
}
