import type { Mode } from '../../engine/position.ts';
import type { GameRecord } from './game.ts';

/** A figure that each game has. */
export interface Measure {
  readonly id: string;
  readonly label: string;
  /** Its mean is a share of the games. */
  readonly isShare: boolean;
  of(record: GameRecord): number;
}

const count = (id: 'rounds' | 'falls' | 'eaten' | 'thefts', label: string): Measure => ({
  id,
  label,
  isShare: false,
  of: (record) => record[id],
});

const seatShare = (seat: number): Measure => ({
  id: `seat${seat + 1}`,
  label: `Seat ${seat + 1} wins`,
  isShare: true,
  of: ({ winners }) => (winners.some((winner) => winner === seat) ? 1 / winners.length : 0),
});

const teamWins: Measure = {
  id: 'wins',
  label: 'Team wins',
  isShare: true,
  of: ({ winners }) => Number(winners.length > 0),
};

export const measuresOf = (mode: Mode, seats: number): Measure[] => [
  count('rounds', 'Rounds'),
  ...(mode === 'coop' ? [teamWins] : Array.from({ length: seats }, (_, seat) => seatShare(seat))),
  count('falls', 'Falls'),
  count('eaten', 'Pawns eaten'),
  ...(mode === 'ffa' ? [count('thefts', 'Thefts')] : []),
];

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const MODE_NAMES: Record<Mode, string> = { ffa: 'Free-for-all', coop: 'Co-op' };

export const figureText = (value: number, isShare: boolean): string =>
  isShare ? `${(100 * value).toFixed(1)}%` : value.toFixed(1);
