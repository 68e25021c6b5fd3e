import { makeCell } from '../../engine/cell.ts';
import { PAWNS, type Position, seatsOf } from '../../engine/position.ts';
import { holderOf, isRun, type StartedMatch } from '../../matches/match.ts';
import { pickedMover } from '../../matches/turns.ts';
import { renderBoard, renderBoardAside } from '../../render/board.ts';
import type { Scene, SceneSeat } from '../../render/scene.ts';
import type { Words } from '../words.ts';
import { type Cast, castOf, colourName, colourOf, pawnName } from './names.ts';
import { pictureWords } from './picture-words.ts';
import { votesOf } from './run.ts';
import { clipped, DISCORD_LIMITS, type Upload } from './view.ts';

export function sceneSeats(words: Words, match: StartedMatch): SceneSeat[] {
  return seatsOf(match.game.position.rules).map((seat) => {
    const colour = colourOf(castOf(match), seat);
    const person = holderOf(match, seat);
    const computer = !match.run && person?.presence !== 'here';
    return {
      colour,
      name: person?.name ?? '',
      fallbackName: colourName(words, colour),
      computer,
    };
  });
}

function altText(words: Words, cast: Cast, position: Position): string {
  const pawns = PAWNS.map((pawn) => {
    const cell = position.pawns[pawn];
    const who = pawnName(words, cast, pawn);
    if (cell === null) return words('alt-pawn-home', { who });
    return words(position.carrying[pawn] ? 'alt-pawn-with-coin' : 'alt-pawn', { who, cell: makeCell(cell) });
  });
  const board = words('alt-board', { round: position.round, count: position.pile.length });
  return clipped([board, ...pawns].join(' '), DISCORD_LIMITS.altText);
}

function worded(words: Words, scene: Omit<Scene, 'words'>) {
  const { position, seats } = scene;
  const cast = { rules: position.rules, colours: seats.map(({ colour }) => colour) };
  return {
    scene: { words: pictureWords(words, position, cast.colours), ...scene },
    file: { name: 'board.png', description: altText(words, cast, position) },
  };
}

/** Any position as a picture with alt text. */
export function pictureOf(words: Words, wordless: Omit<Scene, 'words'>): Upload {
  const { scene, file } = worded(words, wordless);
  return { ...file, data: renderBoard(scene) };
}

export async function boardPicture(words: Words, match: StartedMatch): Promise<Upload> {
  const { scene, file } = worded(words, boardScene(words, match));
  return { data: await renderBoardAside(scene), ...file };
}

/** The match now, with the trails of all that the channel has not yet seen, and at least of the last action. */
export function boardScene(words: Words, match: StartedMatch): Omit<Scene, 'words'> {
  const { game, display, version } = match;
  const seen = display.version < 0 ? version - 1 : Math.min(display.version, version - 1);
  return {
    position: game.position,
    seats: sceneSeats(words, match),
    events: game.recent.filter((deed) => deed.version > seen).flatMap(({ events }) => events),
    mover: match.status === 'playing' ? pickedMover(game) : null,
    ...(isRun(match) && match.status === 'playing' && { votes: votesOf(match) }),
  };
}
