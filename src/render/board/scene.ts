import type { Action } from '../../engine/action.ts';
import type { Cell } from '../../engine/cell.ts';
import type { Colour } from '../../engine/colours.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Line } from '../../engine/line.ts';
import type { Look } from '../../engine/looks.ts';
import { ownerOf, type Pawn, type Position, type Seat, WIZARD } from '../../engine/position.ts';
import { resultOf } from '../../engine/result.ts';
import type { Strip } from '../../engine/strip.ts';
import { moversOf } from '../../engine/turn.ts';
import { type Figure, type Pose, whiteFigureOf } from '../art/figures.ts';
import type { LeagueMark } from '../art/leagues.ts';
import type { RivalLook } from '../art/rivals.ts';

export interface SceneSeat {
  readonly colour: Colour;
  /** Untrusted. */
  readonly name: string;
  /** Drawn when `name` cannot be. */
  readonly fallbackName: string;
  readonly computer: boolean;
  /** The computer's face. */
  readonly rival?: RivalLook | undefined;
  /** The mark that its pawns wear. */
  readonly league?: LeagueMark | undefined;
}

/** Every word in the picture, already translated. Long ones shrink, and then are cut short. */
export interface PictureWords {
  /** "Round 12" */
  readonly round: string;
  /** "strips left", drawn beside the number. */
  readonly stripsLeft: string;
  /** "strips", where there is no room for more. */
  readonly strips: string;
  /** "Floor is still", or else "Push" or "If alarm", which head the chance of one. */
  readonly floor: string;
  /** "5 in 6"; null while no push can come. */
  readonly pushChance: string | null;
  /** "Red wins!", once the game is over. */
  readonly outcome: string | null;
  /** "Your plan". Drawn in place of whose turn it is, so that the picture is not taken for the real board. */
  readonly banner?: string;
}

export interface Vote {
  readonly action: Action;
  readonly votes: number;
}

/** What a puzzle lets its player know in advance, next first. */
export interface Forecast {
  readonly title: string;
  /** "Round 1 of 4". Drawn in place of the round and the strips left. */
  readonly heading?: string;
  readonly rolls: readonly number[];
  readonly strips: readonly Strip[];
}

export interface PlannedMove {
  readonly pawn: Pawn;
  readonly from: Cell;
  /** The same as `from` for a pawn that stays. */
  readonly to: Cell;
  /** Set where the pawn has two: the second is played if the first cannot be. */
  readonly choice?: 1 | 2;
}

/** The latest notable event of a replay, such as a theft. */
export interface Highlight {
  /** Null shows all the seats. */
  readonly pawn: Pawn | null;
  readonly pose: Pose;
  /** "Round 17" */
  readonly heading: string;
  /** "Blue stole Green's coin" */
  readonly caption: string;
}

export interface Scene {
  readonly position: Position;
  /** By seat. */
  readonly seats: readonly SceneSeat[];
  /** All that happened since the last picture, which may be several actions. */
  readonly events: readonly GameEvent[];
  /** Whose landing cells to show; null when pushing, rolling or over. */
  readonly mover: Pawn | null;
  readonly words: PictureWords;
  /** The seats to crown, where more than the position decides that, as after a claimed win. */
  readonly winners?: readonly Seat[] | undefined;
  /** The wizard, unless given. */
  readonly look?: Look;
  /** The votes of a community run, most popular first; empty before the first vote. */
  readonly votes?: readonly Vote[];
  /** Drawn in place of the seat cards. */
  readonly forecast?: Forecast;
  /** Drawn in place of whose turn it is, which in a replay would flicker. */
  readonly highlight?: Highlight;
  /** The choice to point out. */
  readonly hint?: Action;
  /** The moves that a waiting player has chosen, in the order of play. */
  readonly plan?: readonly PlannedMove[];
  /** What has been tried out. `position` is its end, and `events` are its events. */
  readonly line?: Line;
  /** The rolls are fixed, as in a lesson, so the die's odds would mislead. */
  readonly isScripted?: boolean;
}

/** What the dungeon itself is drawn from: a scene without names or words. */
export type DungeonScene = Pick<
  Scene,
  'position' | 'look' | 'events' | 'mover' | 'votes' | 'hint' | 'plan' | 'line'
> & {
  readonly seats: readonly Pick<SceneSeat, 'colour' | 'league'>[];
};

/** Undefined while the game goes on. */
export const winnersIn = ({ winners, position }: Scene): readonly Seat[] | undefined =>
  winners ?? resultOf(position)?.winners;

export function seatAt<T>({ seats }: { readonly seats: readonly T[] }, seat: Seat): T {
  const found = seats[seat];
  if (!found)
    throw new Error(`The scene has ${seats.length} seats, but its position needs seat ${seat + 1}.`);
  return found;
}

/** The pawn to move, or in a vote every pawn that may move. */
export const spotlitPawns = ({ position, mover, votes }: DungeonScene): readonly Pawn[] => {
  if (mover === null) return [];
  return votes ? moversOf(position) : [mover];
};

export const figureOf = (scene: DungeonScene, pawn: Pawn): Figure =>
  pawn === WIZARD ? whiteFigureOf(scene.look) : seatAt(scene, ownerOf(scene.position.rules, pawn)).colour;

export const markOf = (scene: DungeonScene, pawn: Pawn): LeagueMark | undefined =>
  pawn === WIZARD ? undefined : seatAt(scene, ownerOf(scene.position.rules, pawn)).league;
