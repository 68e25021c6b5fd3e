import { makeCell } from '../../../engine/cell.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { WIZARD } from '../../../engine/position.ts';
import type { Game } from '../../../matches/match.ts';
import { type Lineup, ownerBadge, pawnBadge, seatBadge, withShortNames } from '../names.ts';
import { fitsLine, withNamesInLine } from '../phone-lines.ts';
import type { Words } from '../words.ts';
import { IMPORTANCE, importanceOfEvent, sinceLastTurn } from './narration.ts';

type RecentGame = Pick<Game, 'recent' | 'position'>;

type Badge = typeof pawnBadge;

interface Item {
  readonly importance: number;
  tell(lineup: Lineup, badge: Badge): string;
}

/** How to tell one of an action's `events` in a few words, or null if another of them says enough. */
function briefEvent(words: Words, event: GameEvent, events: readonly GameEvent[]): Item['tell'] | null {
  if (event.type === 'alarm') return () => words('news.alarm');
  if (event.type === 'rolled')
    return (lineup) =>
      words('news.rolled', { who: seatBadge(words, lineup, event.seat), value: event.value });
  if (event.type === 'pushed')
    return (lineup) => words('news.pushed', { who: seatBadge(words, lineup, event.seat) });
  if (!('pawn' in event) || event.type === 'sent-to-start' || event.type === 'paid') return null;
  // Without a coin he only hovers.
  if (event.type === 'fell' && event.pawn === WIZARD && !event.lostCoin) return null;
  const costsCoin = (other: GameEvent) =>
    other.type === 'fell' && other.pawn === event.pawn && other.lostCoin;
  // The fall is told as the rescue, unless it cost a coin.
  if (event.type === 'rescued' && !events.some(costsCoin)) return null;
  return (lineup, badge) => {
    const who = badge(words, lineup, event.pawn, 'first');
    switch (event.type) {
      case 'moved':
        return words(event.hops.length > 0 ? 'news.hopped' : 'news.stepped', {
          who,
          cell: makeCell(event.to),
        });
      case 'stole':
        return words('news.stole', { who, victim: ownerBadge(words, lineup, event.victim, 'inside') });
      case 'eaten':
        return words(event.lostCoin ? 'news.lost-coin' : 'news.eaten', { who });
      case 'fell':
        if (event.lostCoin) return words('news.lost-coin', { who });
        return words(events.some(({ type }) => type === 'rescued') ? 'news.rescued' : 'news.fell', { who });
      default:
        return words(`news.${event.type}`, { who });
    }
  };
}

/** The most important first, and of equals the latest. */
function itemsOf(words: Words, game: RecentGame): Item[] {
  const items = sinceLastTurn(game).flatMap(({ events, cause, seat }): Item[] => {
    const told = events.flatMap((event) => {
      const tell = briefEvent(words, event, events);
      return tell ? { importance: importanceOfEvent(event), tell } : [];
    });
    if (cause !== 'timeout') return told;
    const tell = (names: Lineup) => words('news.timeout', { who: seatBadge(words, names, seat) });
    return [{ importance: IMPORTANCE.notable, tell }, ...told];
  });
  return items.reverse().sort((a, b) => b.importance - a.importance);
}

export interface News {
  /** It fits one line of a phone. Null before the first action. */
  readonly line: string | null;
  /** How many notable things the line had no room for. */
  readonly untold: number;
}

/** What matters most of all that happened since the last turn of the seat to act, or else the last action. */
export function newsOf(words: Words, lineup: Lineup, game: RecentGame): News {
  const [first, ...others] = itemsOf(words, game);
  if (!first) return { line: null, untold: 0 };
  // Which of a seat's two pawns it was is given up before any name is cut.
  const whole = first.tell(lineup, pawnBadge);
  let line = fitsLine(whole, { words })
    ? whole
    : withNamesInLine((shorten) => first.tell(withShortNames(lineup, shorten), ownerBadge), { words });
  let untold = 0;
  for (const item of others.filter(({ importance }) => importance >= IMPORTANCE.notable)) {
    const longer = `${line} ${item.tell(lineup, pawnBadge)}`;
    if (untold === 0 && fitsLine(longer, { words })) line = longer;
    else untold++;
  }
  return { line, untold };
}
