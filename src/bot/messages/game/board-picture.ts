import { makeCell } from '../../../engine/cell.ts';
import { PAWNS, seatsOf } from '../../../engine/position.ts';
import { isOpen, type StartedMatch } from '../../../matches/match.ts';
import { namedHolderOf, winnersOf } from '../../../matches/outcome.ts';
import { computerAt } from '../../../matches/play/computer-seats.ts';
import { pickedMover } from '../../../matches/play/turns.ts';
import { renderBoard, renderBoardAsync } from '../../../render/board/board.ts';
import type { Scene, SceneSeat } from '../../../render/board/scene.ts';
import {
  aliasTag,
  colourName,
  colourOf,
  type Lineup,
  lineupOf,
  pawnName,
  rivalName,
  shownNames,
} from '../names.ts';
import { clipped, DISCORD_LIMITS, type Upload } from '../view.ts';
import type { Words } from '../words.ts';
import { tallyOf } from './choices.ts';
import { dangerAlt } from './danger-words.ts';
import { pictureWords } from './picture-words.ts';

export function sceneSeats(words: Words, match: StartedMatch): SceneSeat[] {
  return seatsOf(match.game.position.rules).map((seat) => {
    const colour = colourOf(lineupOf(match), seat);
    const person = namedHolderOf(match, seat);
    const rival = computerAt(match, seat)?.rival;
    const computer = match.kind === 'table' && person?.presence !== 'here';
    return {
      colour,
      name: rival
        ? rivalName(words, rival)
        : person?.alias
          ? aliasTag(words, person.alias)
          : (person?.name ?? ''),
      fallbackName: colourName(words, colour),
      computer,
      ...(rival && { rival }),
      ...(person?.league && { league: person.league }),
    };
  });
}

export function altText(
  words: Words,
  lineup: Lineup,
  { position, mover }: Pick<Scene, 'position' | 'mover'>,
): string {
  const pawns = PAWNS.map((pawn) => {
    const cell = position.pawns[pawn];
    const who = pawnName(words, lineup, pawn, 'first');
    if (cell === null) return words('alt-pawn-home', { who });
    return words(position.carrying[pawn] ? 'alt-pawn-with-coin' : 'alt-pawn', { who, cell: makeCell(cell) });
  });
  const board = words('alt-board', { round: position.round, count: position.pile.length });
  const danger = dangerAlt(words, { position, lineup, mover }) ?? [];
  return clipped([board, ...pawns].concat(danger).join(' '), DISCORD_LIMITS.altText);
}

function withWords(words: Words, scene: Omit<Scene, 'words'>) {
  const { position, seats } = scene;
  const names = shownNames(seats.map(({ name }) => name));
  const lineup = {
    rules: position.rules,
    colours: seats.map(({ colour }) => colour),
    names,
    isLiteral: true,
  };
  return {
    scene: {
      words: pictureWords(words, position, lineup.colours, names, scene.winners),
      look: words.look,
      ...scene,
    },
    file: { name: 'board.png', description: altText(words, lineup, scene) },
  };
}

/** Any position as a picture with alt text. */
export function pictureOf(words: Words, bareScene: Omit<Scene, 'words'>): Upload {
  const { scene, file } = withWords(words, bareScene);
  return { ...file, data: renderBoard(scene) };
}

/** Like `pictureOf`, with less work on the main thread. A `banner` takes the place of whose turn it is. */
export async function pictureAsync(
  words: Words,
  bareScene: Omit<Scene, 'words'>,
  banner?: string,
): Promise<Upload> {
  const { scene, file } = withWords(words, bareScene);
  return {
    data: await renderBoardAsync(banner ? { ...scene, words: { banner, ...scene.words } } : scene),
    ...file,
  };
}

export async function boardPicture(words: Words, match: StartedMatch, shownVersion: number): Promise<Upload> {
  const { scene, file } = withWords(words, boardScene(words, match, shownVersion));
  const description = isOpen(match) ? `${file.description} ${words('alt-describe')}` : file.description;
  return {
    name: file.name,
    data: await renderBoardAsync(scene),
    description: clipped(description, DISCORD_LIMITS.altText),
  };
}

/** The match now, with the trails of all actions since `shownVersion` (-1 for none), and at least of the last. */
export function boardScene(words: Words, match: StartedMatch, shownVersion: number): Omit<Scene, 'words'> {
  const { game, version } = match;
  const seen = shownVersion < 0 ? version - 1 : Math.min(shownVersion, version - 1);
  return {
    position: game.position,
    seats: sceneSeats(words, match),
    winners: winnersOf(match),
    events: game.recent.filter((logged) => logged.version > seen).flatMap(({ events }) => events),
    mover: match.status === 'playing' ? pickedMover(game) : null,
    ...(match.kind === 'run' && match.status === 'playing' && { votes: tallyOf(match) }),
  };
}
