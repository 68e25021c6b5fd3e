import type { Level } from '../../computers/levels.ts';
import type { Style } from '../../computers/styles.ts';
import { type PlayerView, viewOf } from '../../computers/view.ts';
import { type Action, makeAction } from '../../engine/action.ts';
import type { Colour } from '../../engine/colours.ts';
import { playLegal } from '../../engine/play.ts';
import type { Position } from '../../engine/position.ts';
import type { PositionText } from '../../engine/position-text.ts';
import { pick, type Random } from '../../engine/random.ts';
import type { HouseRules, Strips } from '../../engine/setup.ts';
import { actorOf, legalActions, phaseOf } from '../../engine/turn.ts';
import type { PlayedAction } from '../../matches/storage/played-actions.ts';
import { positionAt, type ReplayedGame, replayRequest } from '../../records/replays/replay.ts';
import type { Rival } from './rivals.ts';
import type { StageName } from './stages.ts';

export interface PrivateSeat {
  readonly colour: Colour;
  /** Null for a computer, and in a duel until somebody accepts. */
  readonly userId: string | null;
  readonly name: string;
  readonly computer?: Level | Style;
  readonly rival?: Rival;
}

/**
 * A game that moves only when somebody taps, so it has no channel, timer or rating. `stage` is one of the ladder,
 * `retry` goes on from a moment of a review, and `duel` is for two people in their own chat.
 */
export interface PrivateGame {
  readonly id: string;
  readonly kind: 'stage' | 'retry' | 'duel';
  readonly stage: StageName | null;
  /** Rises with every change. Buttons carry it. */
  readonly version: number;
  readonly status: 'invited' | 'playing' | 'finished' | 'given-up';
  /** Whoever began it. */
  readonly userId: string;
  /** The chat of a duel. */
  readonly channelId: string | null;
  /** Of a duel, whose one message both players read. */
  readonly language?: string;
  /** Of a duel, for its rematch. */
  readonly rules?: Partial<HouseRules>;
  /** In a duel that waits: the only one who may accept, if it names anybody. */
  readonly inviteeId?: string;
  /** Who gave up. */
  readonly quitterId?: string;
  readonly isShared?: true;
  readonly strips: Strips;
  readonly seats: readonly PrivateSeat[];
  /** With `actions`, a referee request. Its pile is secret. */
  readonly position: PositionText;
  readonly actions: readonly string[];
  /** How many actions came before the last tap. The picture has trails for the rest. */
  readonly seenPlies: number;
}

/** Null if today's rules cannot play its log. */
export function replayOf({ position, actions, seats }: PrivateGame): ReplayedGame | null {
  const players = seats.map(({ colour, name, computer }) => ({
    colour,
    name,
    computer: computer !== undefined,
  }));
  const replayed = replayRequest({ position, actions, players });
  return replayed.ok ? replayed.value : null;
}

/** A person's action counts as their own unless there was no other. */
export const logOf = ({ seats }: PrivateGame, replay: ReplayedGame): PlayedAction[] =>
  replay.steps.map(({ events }, ply) => {
    const before = positionAt(replay, ply);
    const seat = actorOf(before);
    const isForced = phaseOf(before) === 'roll' || legalActions(before).length === 1;
    return {
      seat,
      round: before.round,
      events,
      cause: isForced ? 'forced' : seats[seat ?? 0]?.computer ? 'computer' : 'person',
    };
  });

export type Chooser = (player: Level | Style, view: PlayerView) => Action | Promise<Action>;

/** The rolls, forced moves and computers' actions up to a person's next decision, or the end. */
export async function playOn(
  start: Position,
  { seats, strips }: Pick<PrivateGame, 'seats' | 'strips'>,
  choose: Chooser,
  random: Random,
): Promise<{ actions: string[]; position: Position }> {
  const actions: string[] = [];
  let position = start;
  for (let seat = actorOf(position); seat !== null; seat = actorOf(position)) {
    const [first, second] = legalActions(position);
    const computer = seats[seat]?.computer;
    let action: Action;
    if (phaseOf(position) === 'roll') action = { type: 'roll', value: pick(position.rules.die, random) };
    else if (first && !second) action = first;
    else if (computer) action = await choose(computer, viewOf(position, strips));
    else break;
    actions.push(makeAction(action));
    position = playLegal(position, action).position;
  }
  return { actions, position };
}
