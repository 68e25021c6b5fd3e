/** Where a pawn that has yet to bank starts: between two rows, with a coin in hand or without. */
export interface Start {
  readonly rows: readonly [lowest: number, highest: number];
  readonly hasCoin: boolean;
}

/** A kind of heist. Pawns that it does not mention have banked already. */
export interface Scenario {
  readonly pawns: readonly Start[];
  /** Null if he has banked his coin, and is there only to rescue the others. */
  readonly wizard: Start | null;
  /** The rows between which a dropped coin lies, if one does. */
  readonly droppedCoin?: Start['rows'];
}

const carrying = (lowest: number, highest: number): Start => ({ rows: [lowest, highest], hasCoin: true });
const emptyHanded = (lowest: number, highest: number): Start => ({ rows: [lowest, highest], hasCoin: false });

export const SCENARIOS = {
  getaway: { pawns: [carrying(6, 7), carrying(6, 7)], wizard: carrying(5, 7) },
  'last-grab': { pawns: [emptyHanded(3, 4), emptyHanded(4, 5)], wizard: null },
  'dropped-coin': { pawns: [emptyHanded(1, 2), carrying(6, 7)], wizard: null, droppedCoin: [3, 4] },
  'three-pawns': { pawns: [carrying(5, 6), carrying(5, 6), carrying(4, 5)], wizard: null },
  'with-the-wizard': { pawns: [emptyHanded(3, 5)], wizard: emptyHanded(3, 5) },
  escort: { pawns: [carrying(4, 6), emptyHanded(5, 6)], wizard: carrying(4, 6) },
} as const satisfies Record<string, Scenario>;

export type ScenarioName = keyof typeof SCENARIOS;
export const SCENARIO_NAMES = Object.keys(SCENARIOS) as ScenarioName[];
