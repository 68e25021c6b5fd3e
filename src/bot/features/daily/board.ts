import { makeCell } from '../../../engine/cell.ts';
import { type Pawn, type Position, topRowOf } from '../../../engine/position.ts';
import { isOver } from '../../../engine/result.ts';
import type { Strip } from '../../../engine/strip.ts';
import { DAY } from '../../../platform/clock.ts';
import type { Playthrough, Step } from '../../../practice/daily/playthrough.ts';
import { type Puzzle, roundsUsed } from '../../../practice/daily/puzzle.ts';
import { pictureOf } from '../../messages/game/board-picture.ts';
import { tellEvents } from '../../messages/game/narration.ts';
import { colourSeats, dailyLineup, faceText, waysText } from '../../messages/game/puzzle-words.ts';
import type { Lineup } from '../../messages/names.ts';
import { dateText } from '../../messages/number-text.ts';
import { clipped, DISCORD_LIMITS, type Upload } from '../../messages/view.ts';
import type { Words } from '../../messages/words.ts';

/** The UTC date, so that everybody calls a puzzle by the same name. */
export const dateOf = (words: Words, day: number): string => dateText(words, day * DAY);

/** Includes the round in progress. */
export const roundsLeft = (puzzle: Puzzle, position: Position): number =>
  puzzle.rolls.length - roundsUsed(puzzle, position) + 1;

export const comingRolls = (puzzle: Puzzle, position: Position) =>
  position.pile.length === 0
    ? []
    : puzzle.rolls.slice(roundsUsed(puzzle, position) - (position.pushes > 0 ? 0 : 1));

const stripText = (words: Words, { face, back }: Strip): string =>
  face === back
    ? faceText(words, face)
    : words('daily-two-faces', { face: faceText(words, face), back: faceText(words, back) });

/** The coming rolls and strips in words, for those who cannot see the picture. */
export const forecastText = (words: Words, puzzle: Puzzle, position: Position): string =>
  words('daily-forecast', {
    rolls: comingRolls(puzzle, position).join(', '),
    strips: position.pile
      .slice(position.pushes > 0 ? 1 : 0)
      .map((strip, i) => words('daily-strip', { number: i + 1, tiles: stripText(words, strip) }))
      .join(' '),
  });

function floorText(words: Words, position: Position): string {
  const strips = position.floor.map(({ face }, i) =>
    words('daily-alt-row', { row: topRowOf(position) - i, tiles: faceText(words, face) }),
  );
  const coins = position.coins.map(makeCell).sort();
  // The coins come first, since a long alt text is cut at its end.
  return [words('daily-alt-coins', { cells: coins.join(', ') }), ...strips].join(' ');
}

/** A puzzle begins in the middle of a game, whose own count of rounds would mean nothing to its solver. */
const headingOf = (words: Words, puzzle: Puzzle, position: Position): string =>
  isOver(position)
    ? words('daily-picture-over')
    : words('daily-rounds-left', { count: roundsLeft(puzzle, position) });

export const dailyScene = (
  words: Words,
  puzzle: Puzzle,
  { position, steps }: Playthrough,
  mover: Pawn | null,
) => ({
  position,
  seats: colourSeats(words),
  events: steps.flatMap(({ events }) => events),
  mover,
  forecast: {
    heading: headingOf(words, puzzle, position),
    title: words('daily-picture-forecast'),
    rolls: comingRolls(puzzle, position),
    strips: position.pile,
  },
});

export function dailyPicture(
  words: Words,
  puzzle: Puzzle,
  playthrough: Playthrough,
  mover: Pawn | null,
): Upload {
  const { position } = playthrough;
  const picture = pictureOf(words, dailyScene(words, puzzle, playthrough, mover));
  const parts = [picture.description, waysText(words, position), floorText(words, position)];
  const description = clipped(parts.filter(Boolean).join(' '), DISCORD_LIMITS.altText);
  return { ...picture, description };
}

/** The die passes among four seats, but one person plays them all, so rolls and pushes name nobody. */
function tellStep(words: Words, lineup: Lineup, { cause, events }: Step): string {
  const [first] = events;
  if (first?.type === 'rolled') return `🎲 ${words('daily-rolled', { value: first.value })}`;
  const isPush = first?.type === 'pushed';
  const isForced = cause === 'forced';
  const narration = tellEvents(words, lineup, isPush ? events.slice(1) : events);
  if (isPush) return `${words(isForced ? 'daily-pushed-forced' : 'daily-pushed')} ${narration}`.trim();
  return isForced && first?.type === 'moved' ? `${narration} ${words('cause.forced')}` : narration;
}

/** Narrates the last tap, and the actions that were played automatically after it. */
export function tellPlaythrough(words: Words, puzzle: Puzzle, { steps }: Playthrough): string {
  const firstMootStep = steps.findIndex(({ cause }) => cause === 'moot');
  const narration = (firstMootStep < 0 ? steps : steps.slice(0, firstMootStep)).map((step) =>
    tellStep(words, dailyLineup(puzzle), step),
  );
  return [...narration, ...(firstMootStep < 0 ? [] : [words('daily-played-out')])].join(' ');
}
