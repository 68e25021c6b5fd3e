import type { Action } from '../../../engine/action.ts';
import { makeCell } from '../../../engine/cell.ts';
import { dangersAfter, eventsOf, factsOf, type Line, lineOf } from '../../../engine/line.ts';
import type { Pawn } from '../../../engine/position.ts';
import { resultOf } from '../../../engine/result.ts';
import type { StartedMatch } from '../../../matches/match.ts';
import { renderBoardAsync } from '../../../render/board/board.ts';
import { type Lineup, lineupOf, literal, pawnEmblem, pawnName } from '../names.ts';
import { clipped, DISCORD_LIMITS, type Upload } from '../view.ts';
import type { Words } from '../words.ts';
import { altText, sceneSeats } from './board-picture.ts';
import { choiceNameAt } from './choices.ts';
import { WARNING } from './danger-words.ts';
import { tellEvents } from './narration.ts';
import { headlineOf, pictureWords } from './picture-words.ts';

/** A sentence or two for each step, and then for each figure that the next push would hurt. */
export function tellLine(words: Words, lineup: Lineup, line: Line): string[] {
  const steps = line.steps.map(({ action, events }, index) => {
    const told = tellEvents(
      words,
      lineup,
      events.filter(({ type }) => type !== 'pushed'),
    );
    return action.type === 'push'
      ? `${words('line-push', { letter: choiceNameAt(words, lineup, line.start, action) })} ${told}`.trim()
      : `(${index + 1}) ${told}`;
  });
  const dangers = dangersAfter(line).map(({ pawn, kind, cell }) =>
    words(`line-danger.${kind}`, { who: pawnName(words, lineup, pawn, 'inside'), cell: makeCell(cell) }),
  );
  return [...steps, ...dangers].concat(headlineOf(words, lineup, resultOf(line.end)?.winners) ?? []);
}

/**
 * The actions as one picture, played from the match's position: the figures where they end up, with numbered arrows.
 * `mover` adds the landings of the figure that is to move next.
 */
export async function linePicture(
  words: Words,
  match: StartedMatch,
  actions: readonly Action[],
  banner: string,
  mover: Pawn | null = null,
): Promise<Upload> {
  const line = lineOf(match.game.position, actions);
  const lineup = literal(lineupOf(match));
  const { end, start } = line;
  const data = await renderBoardAsync({
    position: end,
    line,
    events: eventsOf(line),
    mover,
    seats: sceneSeats(words, match),
    look: words.look,
    words: { ...pictureWords(words, { ...end, round: start.round }, lineup.colours), banner },
  });
  const hasSteps = line.steps.length > 0;
  const told = [
    ...(hasSteps
      ? [words('line-alt', { banner, round: start.round }), ...tellLine(words, lineup, line)]
      : []),
    ...(mover !== null || !hasSteps ? [altText(words, lineup, { position: end, mover })] : []),
  ];
  // Alt text has no markdown.
  const description = clipped(told.join(' ').replaceAll('**', ''), DISCORD_LIMITS.altText);
  return { name: 'plan.png', data, description };
}

/** "❤️c4 🔷d5⚠️ 🧙e2🐸", or the letter of a strip's way: short enough for one line of a phone. */
export function lineName(words: Words, match: StartedMatch, actions: readonly Action[]): string {
  const line = lineOf(match.game.position, actions);
  const lineup = lineupOf(match);
  const warned = dangersAfter(line).map(({ pawn }) => pawn);
  const names = line.steps.map(({ action, events }) => {
    const [first] = events;
    if (first?.type !== 'moved' && first?.type !== 'stayed')
      return words('line-push.name', { letter: choiceNameAt(words, lineup, line.start, action) });
    const cell = makeCell(first.type === 'moved' ? first.to : first.cell);
    const isEaten = events.some((event) => event.type === 'eaten' && event.pawn === first.pawn);
    const hasFallen = events.some((event) => event.type === 'fell' && event.pawn === first.pawn);
    const mark = isEaten ? '🐸' : hasFallen ? '🕳️' : warned.includes(first.pawn) ? WARNING : '';
    return pawnEmblem(words, lineup, first.pawn) + cell + mark;
  });
  return names.join(' ');
}

/** "👣14 ⚠️1": the steps that the team has still to go after the line, and the figures that the next push would hurt. */
export function lineFacts(line: Line): string {
  const { steps, dangers } = factsOf(line);
  return `👣${steps}${dangers > 0 ? ` ${WARNING}${dangers}` : ''}`;
}
