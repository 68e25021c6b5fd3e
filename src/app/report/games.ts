import { cupOf, isStarted, type Match, NO_SERVER, practiceOf, rankedOf } from '../../matches/match.ts';
import { type Outcome, outcomeOf } from '../../matches/outcome.ts';

const FORMATS = [
  'classic',
  'sprint',
  'co-op',
  'cup',
  'run',
  'heist',
  'ranked',
  'ranked-computer',
  'stage',
  'retry',
  'chat',
  'puzzle',
] as const;
type Format = (typeof FORMATS)[number];

/** What has become of a game. */
export type Fate = 'notBegun' | 'open' | 'finished' | 'conceded' | 'stopped';

const FATES: Record<Outcome['ending'], Fate> = {
  coins: 'finished',
  time: 'finished',
  claimed: 'conceded',
  resigned: 'conceded',
  'out-of-time': 'conceded',
  stopped: 'stopped',
  void: 'stopped',
};

export function formatOf(match: Match): Format {
  const { format, mode } = match.options;
  if (match.kind === 'run') return format === 'heist' ? 'heist' : 'run';
  if (rankedOf(match)) return match.people.length > 1 ? 'ranked' : 'ranked-computer';
  if (practiceOf(match)) return practiceOf(match)?.retryOf ? 'retry' : 'stage';
  if (cupOf(match)) return 'cup';
  if (match.serverId === NO_SERVER) return 'chat';
  return mode === 'coop' ? 'co-op' : format;
}

export function fateOf(match: Match): Fate {
  // The bot opens some runs by itself.
  if (!isStarted(match) || (match.kind === 'run' && match.run.cast === 0)) return 'notBegun';
  const outcome = outcomeOf(match);
  return outcome ? FATES[outcome.ending] : 'open';
}

export class Games {
  readonly rows = FORMATS.map((format) => ({
    format,
    notBegun: 0,
    begun: 0,
    finished: 0,
    conceded: 0,
    stopped: 0,
    open: 0,
  }));

  add(format: Format, fate: Fate): void {
    const row = this.rows.find((row) => row.format === format);
    if (!row) return;
    row[fate]++;
    if (fate !== 'notBegun') row.begun++;
  }
}
