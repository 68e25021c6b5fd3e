import { costsCoin, type GameEvent } from '../../engine/events.ts';
import { ownerOf, type Pawn, type Position, topRowOf, WIZARD } from '../../engine/position.ts';
import { isOver, resultOf } from '../../engine/result.ts';
import { TOP_ROWS } from '../../engine/setup.ts';
import type { PlayedAction } from '../../matches/storage/played-actions.ts';

/** A game that came to a decision. */
export interface FinishedGame {
  readonly end: Position;
  readonly log: readonly PlayedAction[];
  /** `computer` is its level or style, if it played at that throughout. */
  readonly seats: readonly { readonly userId: string | null; readonly computer?: string | undefined }[];
  /** The users who won. */
  readonly winners: readonly string[];
  /** The users who played enough of it that beating them means something. */
  readonly opponents: readonly string[];
  /** False for one that began part of the way through, as a rescue of the ladder does. */
  readonly isWhole: boolean;
}

/** One person's part in it. */
interface Part extends FinishedGame {
  /** The events of each action that they chose themselves. */
  readonly chosen: readonly (readonly GameEvent[])[];
  /** All that happened to their pawns. */
  readonly befell: readonly GameEvent[];
  readonly userId: string;
  /** They won a whole game that was played to its end. */
  readonly won: boolean;
  isOwn(pawn: Pawn): boolean;
}

const count = (events: readonly GameEvent[], type: GameEvent['type']) =>
  events.filter((event) => event.type === type).length;
const did =
  (type: GameEvent['type'], times = 1) =>
  ({ chosen }: Part) =>
    count(chosen.flat(), type) >= times;
const hopped =
  (cells: number) =>
  ({ chosen }: Part) =>
    chosen.flat().some((event) => event.type === 'moved' && event.hops.length >= cells);
const wonRace = ({ won, end }: Part) => won && end.rules.mode === 'ffa';
const wonTogether = ({ won, end }: Part) => won && end.rules.mode === 'coop';
const beat = (levels: readonly string[]) => (part: Part) =>
  wonRace(part) && part.seats.some(({ computer = '' }) => levels.includes(computer));
const lostCoin = ({ log, isOwn }: Part) =>
  log.some(({ events }) => events.some((event) => costsCoin(event, isOwn)));

function stoleBack({ log, chosen, isOwn }: Part): boolean {
  const robbers = new Set<Pawn>();
  return log.some(({ events }) =>
    events.some((event) => {
      if (event.type !== 'stole') return false;
      if (isOwn(event.victim)) robbers.add(event.pawn);
      return chosen.includes(events) && robbers.has(event.victim);
    }),
  );
}

/** They are stored by name. A change of a rule reaches past matches only through `booty-hunter rebuild`. */
const RULES = {
  'first-coin': did('banked'),
  'first-win': ({ isWhole, winners, userId, end }) =>
    isWhole && winners.includes(userId) && end.rules.mode === 'ffa',
  'team-player': wonTogether,
  pickpocket: did('stole'),
  'hat-trick': did('stole', 3),
  payback: stoleBack,
  'doorstep-robbery': ({ chosen }) =>
    chosen.some((events) => count(events, 'stole') > 0 && count(events, 'banked') > 0),
  'double-hop': hopped(2),
  'triple-hop': hopped(3),
  'sun-shield': ({ befell, chosen }) => count(befell, 'warded') > 0 && count(chosen.flat(), 'sunstone') > 0,
  'toll-paid': did('paid'),
  sunbather: did('sunstone', 6),
  lifeline: (part) => part.won && count(part.befell, 'rescued') > 0,
  untouched: (part) => wonRace(part) && count(part.befell, 'eaten') + count(part.befell, 'fell') === 0,
  comeback: (part) => wonRace(part) && lostCoin(part),
  lightning: (part) =>
    wonRace(part) && resultOf(part.end)?.reason === 'coins' && part.end.round <= 8 * part.end.rules.goal,
  apprentice: ({ chosen }) => chosen.flat().some((event) => event.type === 'banked' && event.pawn === WIZARD),
  'close-shave': (part) => wonTogether(part) && part.end.pile.length <= 2,
  'deep-diver': ({ won, end }) => won && topRowOf(end) >= TOP_ROWS.long,
  'full-table': (part) => wonRace(part) && part.opponents.filter((id) => id !== part.userId).length === 3,
  'giant-slayer': beat(['hard', 'master']),
  grandmaster: beat(['master']),
} satisfies Record<string, (part: Part) => boolean>;

/** One voter's part in a run that was played to its end. */
export interface VoterPart {
  readonly won: boolean;
  readonly isHeistOfWeek: boolean;
  /** For each of their proposals that was played, how many backed it. */
  readonly backers: readonly number[];
}

const RUN_RULES = {
  'crew-member': ({ won }) => won,
  planner: ({ backers }) => backers.length > 0,
  safecracker: ({ won, isHeistOfWeek }) => won && isHeistOfWeek,
  mastermind: ({ won, backers }) => won && backers.filter((count) => count > 1).length >= 3,
} satisfies Record<string, (part: VoterPart) => boolean>;

const namesOf = <Rules extends object>(rules: Rules) => Object.keys(rules) as (keyof Rules)[];

export type Achievement = keyof typeof RULES | keyof typeof RUN_RULES;
export const ACHIEVEMENTS: readonly Achievement[] = [...namesOf(RULES), ...namesOf(RUN_RULES)];

export const achievementsOfVoter = (part: VoterPart): Achievement[] =>
  namesOf(RUN_RULES).filter((name) => RUN_RULES[name](part));

export function achievementsIn(game: FinishedGame, userId: string): Achievement[] {
  const { end, log, seats, winners, isWhole } = game;
  const isTheirs = (seat: number | null) => seat !== null && seats[seat]?.userId === userId;
  const isOwn = (pawn: Pawn) => pawn !== WIZARD && isTheirs(ownerOf(end.rules, pawn));
  const chosen = log
    .filter(({ seat, cause }) => isTheirs(seat) && (cause === 'person' || cause === 'plan'))
    .map(({ events }) => events);
  const part = {
    ...game,
    userId,
    chosen,
    isOwn,
    befell: log.flatMap(({ events }) => events.filter((event) => 'pawn' in event && isOwn(event.pawn))),
    won: isWhole && isOver(end) && winners.includes(userId),
  };
  return namesOf(RULES).filter((name) => RULES[name](part));
}
