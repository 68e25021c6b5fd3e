import { isDeepStrictEqual } from 'node:util';
import type { Rival } from '../../computers/rivals.ts';
import type { Seat } from '../../engine/position.ts';
import type { PositionText } from '../../engine/position-text.ts';
import { resultOf } from '../../engine/result.ts';
import { endOfLateTries, endOfWeek, heistWeekOf } from '../../matches/heists/week.ts';
import type { League } from '../../matches/leagues.ts';
import { isOpen, isStarted, type Match } from '../../matches/match.ts';
import { concederOf, namedHolderOf, winnersOf } from '../../matches/outcome.ts';
import { computerAt } from '../../matches/play/computer-seats.ts';
import { hasOpenTry } from '../../matches/queries/heists.ts';
import { readLog } from '../../matches/queries/matches.ts';
import { FIRST_POSITION, positionColumn, UnreadableMatch } from '../../matches/storage/columns.ts';
import type { Store } from '../../platform/store/store.ts';
import { Unreadable } from '../../platform/store/stored-json.ts';
import { type ReplayedGame, replayRequest } from './replay.ts';

/** A match as one referee request. `players` and `decided` are extra, for `booty-hunter render`. */
export interface ExportedMatch {
  readonly position: PositionText;
  readonly actions: readonly string[];
  readonly players: readonly {
    colour: string;
    name: string | null;
    computer: boolean;
    rival?: Rival;
    league?: League;
  }[];
  /** Only where the last position does not tell. */
  readonly decided?: {
    readonly after: number;
    readonly winners: readonly Seat[];
    readonly by?: ReplayedGame['wonBy'];
  };
}

/** The logs of matches that are over. */
export class Archive {
  constructor(private readonly store: Store) {}

  /**
   * Null for a match that is still open, since its pile is secret, or that never began. Throws `UnreadableMatch` if
   * its first position is damaged.
   */
  async export(match: Match): Promise<ExportedMatch | null> {
    if (isOpen(match) || !isStarted(match)) return null;
    const { firstPosition, actions } = await this.store.read((db) => readLog(db, match.id));
    if (firstPosition === null) return null;
    const position = FIRST_POSITION.tryRead(match.id, firstPosition);
    if (position instanceof Unreadable) throw new UnreadableMatch(match.id, position);
    const winners = winnersOf(match);
    const by = concederOf(match)?.gaveUp;
    return {
      position,
      actions: actions.map(({ action }) => action),
      players: match.game.seats.map(({ colour }, seat) => {
        const person = namedHolderOf(match, seat as Seat);
        const rival = computerAt(match, seat as Seat)?.rival;
        const computer = !person && match.kind === 'table';
        return {
          colour,
          name: person?.name || null,
          computer,
          ...(rival && { rival }),
          ...(person?.league && { league: person.league }),
        };
      }),
      ...(winners &&
        !isDeepStrictEqual(winners, resultOf(match.game.position)?.winners) && {
          decided: { after: actions.length, winners, ...(by && { by }) },
        }),
    };
  }

  /**
   * Every server gets the same pile and rolls in a week's heist, so its log is secret during that week, and after it
   * while a slow try goes on. Null for a log that may be shown.
   */
  async secretUntil(match: Match, now: number): Promise<{ why: 'week' | 'tries'; until: number } | null> {
    const week = heistWeekOf(match);
    if (week === null || now >= endOfLateTries(week)) return null;
    if (now < endOfWeek(week)) return { why: 'week', until: endOfWeek(week) };
    const isPlayed = await this.store.read((db) => hasOpenTry(db, week));
    return isPlayed ? { why: 'tries', until: endOfLateTries(week) } : null;
  }

  /** Who or what chose each action of a match. */
  async causes(matchId: string): Promise<string[]> {
    return (await this.store.read((db) => readLog(db, matchId))).actions.map(({ cause }) => cause);
  }

  /** Null as for `export`, and `unplayable` when today's rules do not lead from the log to how the match ended. */
  async replay(match: Match): Promise<{ exported: ExportedMatch; game: ReplayedGame } | 'unplayable' | null> {
    const exported = await this.export(match).catch((error) => {
      if (error instanceof UnreadableMatch) return 'unplayable' as const;
      throw error;
    });
    if (exported === 'unplayable') return exported;
    if (!exported || !match.game) return null;
    const game = replayRequest(exported);
    if (!game.ok || positionColumn(game.value.last) !== positionColumn(match.game.position))
      return 'unplayable';
    return { exported, game: game.value };
  }
}
