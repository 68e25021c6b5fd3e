import { makeCell } from '../../../engine/cell.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { WIZARD } from '../../../engine/position.ts';
import { mostNotableEvent } from '../../../records/replays/highlights.ts';
import { positionAt, type ReplayedGame } from '../../../records/replays/replay.ts';
import type { TurningPoint } from '../../../records/replays/story.ts';
import type { SceneSeat } from '../../../render/board/scene.ts';
import { colourName, type Lineup, ownerName, pawnName, rivalName, seatName, shownNames } from '../names.ts';
import type { Words } from '../words.ts';
import { headlineOf } from './picture-words.ts';

export const lineupOfReplay = ({ first, players }: ReplayedGame): Lineup => ({
  rules: first.rules,
  colours: players.map(({ colour }) => colour),
  names: shownNames(players.map(({ name }) => name)),
  rivals: players.map(({ name, rival }) => (name ? undefined : rival)),
});

export const seatsOfReplay = (words: Words, { players }: Pick<ReplayedGame, 'players'>): SceneSeat[] =>
  players.map(({ colour, name, computer, rival, league }) => {
    const fallbackName = colourName(words, colour);
    const shown = name?.trim() || (rival ? rivalName(words, rival) : fallbackName);
    return {
      colour,
      name: shown,
      fallbackName,
      computer,
      ...(rival && { rival }),
      ...(league && { league }),
    };
  });

export function endingOf(words: Words, game: ReplayedGame, lineup = lineupOfReplay(game)): string {
  const outcome = headlineOf(words, lineup, game.winners) ?? words('replay-unfinished');
  return game.wonBy ? words(`won-by.${game.wonBy}`, { outcome }) : outcome;
}

/** Only a certainty is shown as 0 or 100. */
export const percent = (chance: number): number =>
  Number.isInteger(chance) ? 100 * chance : Math.min(Math.max(Math.round(100 * chance), 1), 99);

const isAction = (event: GameEvent) =>
  event.type === 'moved' || event.type === 'stayed' || event.type === 'rolled' || event.type === 'pushed';

/** "Blue stole Green's coin": the most notable of an action's events, or else the action itself. */
export function summaryOf(words: Words, lineup: Lineup, events: readonly GameEvent[]): string {
  const event = mostNotableEvent(events) ?? events.find(isAction);
  if (!event) return '';
  const seat = 'seat' in event ? seatName(words, lineup, event.seat) : '';
  const what = event.type === 'fell' && event.pawn === WIZARD ? 'dropped' : event.type;
  return words(`replay-what.${what}`, {
    who: 'pawn' in event ? pawnName(words, lineup, event.pawn, 'first') : seat,
    victim: 'victim' in event ? ownerName(words, lineup, event.victim, 'inside') : '',
    cell: 'to' in event ? makeCell(event.to) : 'cell' in event ? makeCell(event.cell) : '',
    value: 'value' in event ? event.value : '',
  });
}

/** The round in which an action, counted from 1, was played. */
export const roundOfPly = (game: ReplayedGame, ply: number): number => positionAt(game, ply - 1).round;

/** "Round 17: Blue stole Green's coin" */
export const plySummary = (words: Words, game: ReplayedGame, ply: number): string =>
  words('replay-moment', {
    round: roundOfPly(game, ply),
    what: summaryOf(words, lineupOfReplay(game), game.steps[ply - 1]?.events ?? []),
  });

export const swingOf = (words: Words, game: ReplayedGame, { seat, before, after }: TurningPoint): string =>
  words(`replay-swing.${game.first.rules.mode}`, {
    who: seatName(words, lineupOfReplay(game), seat),
    before: percent(before),
    after: percent(after),
  });
