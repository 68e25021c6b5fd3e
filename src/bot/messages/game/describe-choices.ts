import type { Action } from '../../../engine/action.ts';
import { cellAt, DIRECTIONS, makeCell } from '../../../engine/cell.ts';
import { dangerOfMove } from '../../../engine/danger.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { playLegal } from '../../../engine/play.ts';
import { type Pawn, type Position, topRowOf, WIZARD } from '../../../engine/position.ts';
import { WAY_LETTERS, waysOfPush } from '../../../engine/push-ways.ts';
import { wantsCoin } from '../../../engine/resolve/move.ts';
import { isRoute, planMove } from '../../../engine/route.ts';
import { FLOOR, type Tile } from '../../../engine/strip.ts';
import { moversOf } from '../../../engine/turn.ts';
import { type Lineup, pawnName } from '../names.ts';
import { listOf, type Words } from '../words.ts';
import { effectText } from './push-words.ts';

const TILES = { o: 'hole', s: 'sunstone', '^': 'frog-n', v: 'frog-s', '<': 'frog-w', '>': 'frog-e' } as const;

export const tileName = (words: Words, tile: Exclude<Tile, typeof FLOOR>): string =>
  words(`tile.${TILES[tile]}`);

/** What an event would mean, or null for one that says nothing about the choice. */
function consequence(words: Words, lineup: Lineup, event: GameEvent): string | null {
  const who = 'pawn' in event ? pawnName(words, lineup, event.pawn, 'inside') : '';
  switch (event.type) {
    case 'moved':
      return event.hops.length > 0 ? words('would.hop') : null;
    case 'paid':
      return words('would.pay', { cards: event.cards });
    case 'picked-up':
    case 'sunstone':
    case 'banked':
      return words(`would.${event.type}`);
    case 'stole':
      return words('would.stole', { victim: pawnName(words, lineup, event.victim, 'inside') });
    case 'warded':
      return words('would.warded', { who, cell: makeCell(event.frog) });
    case 'eaten':
      return words(event.lostCoin ? 'would.eaten-with-coin' : 'would.eaten', {
        who,
        cell: makeCell(event.to),
      });
    case 'sent-to-start':
      return words('would.sent-to-start', { who, cell: makeCell(event.to) });
    case 'rescued': {
      const rescued = words('would.rescued', { who, cell: makeCell(event.to) });
      if (event.by === 'ring') return rescued;
      return `${rescued}; ${words('would.hovered', { who: pawnName(words, lineup, WIZARD, 'inside'), cell: makeCell(event.from) })}`;
    }
    case 'hovered':
      return words('would.hovered', {
        who: pawnName(words, lineup, WIZARD, 'inside'),
        cell: makeCell(event.cell),
      });
    case 'fell':
      return words(event.lostCoin ? 'would.fell-with-coin' : 'would.fell', { who });
    case 'alarm':
      return words('would.alarm');
    case 'ended':
      return words('would.ended');
    default:
      return null;
  }
}

function outcome(words: Words, lineup: Lineup, position: Position, action: Action) {
  const { position: after, events } = playLegal(position, action);
  return { after, told: events.flatMap((event) => consequence(words, lineup, event) ?? []) };
}

function moveLines(words: Words, lineup: Lineup, position: Position, pawn: Pawn): string[] {
  const blocked: string[] = [];
  const open = DIRECTIONS.flatMap((direction) => {
    const name = words(`direction.${direction}`);
    const route = planMove(position, pawn, direction);
    if (!isRoute(route)) {
      blocked.push(name);
      return [];
    }
    const { after, told } = outcome(words, lineup, position, { type: 'move', pawn, direction });
    const cell = after.pawns[pawn];
    if (cell !== null && wantsCoin(after, pawn) && after.coins.includes(cell))
      told.push(words('would.reach-coin'));
    const coming = dangerOfMove(position, pawn, direction);
    if (coming) told.push(words('danger-warning', { hazard: words(`would.meet-${coming.kind}`) }));
    return `- ${[words('describe-move', { direction: name, cell: makeCell(route.to) }), ...told].join('; ')}.`;
  });
  const who = pawnName(words, lineup, pawn, 'first');
  const cell = makeCell(position.pawns[pawn] ?? 0);
  if (open.length === 0) {
    const coming = dangerOfMove(position, pawn, 'stay');
    const warning = coming ? [words('danger-stay', { hazard: words(`would.meet-${coming.kind}`) })] : [];
    return [`**${words('describe-boxed-in', { who, cell })}**`, ...warning];
  }
  const heading = words(position.carrying[pawn] ? 'describe-mover-with-coin' : 'describe-mover', {
    who,
    cell,
  });
  return [
    `**${heading}**`,
    ...open,
    ...(blocked.length > 0 ? [`- ${words('describe-blocked', { directions: listOf(words, blocked) })}`] : []),
  ];
}

function pushLines(words: Words, lineup: Lineup, position: Position): string[] {
  const ways = waysOfPush(position).map((way) => ({
    ...way,
    told: outcome(words, lineup, position, { type: 'push', face: way.strip.face }).told,
  }));
  // What every way begins with is told once.
  const first = ways[0]?.told ?? [];
  const parting = first.findIndex((text, index) => ways.some(({ told }) => told[index] !== text));
  const common = parting < 0 ? first : first.slice(0, parting);
  const choices = ways.map(({ strip, told, threats }, i) => {
    const tiles = ([...strip.face] as Tile[]).flatMap((tile, column) =>
      tile === FLOOR ? [] : `${makeCell(cellAt(column, topRowOf(position)))} ${tileName(words, tile)}`,
    );
    const parts = [
      tiles.join(', ') || words('tile.none'),
      ...(told.length > 0 ? told.slice(common.length) : [words('would.nothing')]),
      ...threats.map((threat) => effectText(words, lineup, position, threat)),
    ];
    return `- ${WAY_LETTERS[i]}: ${parts.join('; ')}.`;
  });
  return [
    ...(common.length > 0 ? [`${words('way-every-label', { what: common.join('; ') })}.`] : []),
    `**${words('describe-push')}**`,
    ...choices,
  ];
}

/** What each direction, or each way of pushing, would lead to. */
export function choiceLines(words: Words, lineup: Lineup, position: Position): string[] {
  const movers = moversOf(position);
  return movers.length === 0
    ? pushLines(words, lineup, position)
    : movers.flatMap((pawn) => moveLines(words, lineup, position, pawn));
}
