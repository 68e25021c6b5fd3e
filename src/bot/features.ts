import type { Feature } from './feature.ts';
import { daily } from './features/daily.ts';
import { ending } from './features/ending.ts';
import { exporting } from './features/exporting.ts';
import { forgetMe } from './features/forget-me.ts';
import { help } from './features/help.ts';
import { history } from './features/history.ts';
import { leaderboard } from './features/leaderboard.ts';
import { learn } from './features/learn.ts';
import { lobby } from './features/lobby.ts';
import { newMatch } from './features/new-match.ts';
import { pings } from './features/pings.ts';
import { playing } from './features/playing.ts';
import { presence } from './features/presence.ts';
import { replay } from './features/replay.ts';
import { rules } from './features/rules.ts';
import { runs } from './features/runs.ts';
import { settings } from './features/settings.ts';
import { stats } from './features/stats.ts';

const FEATURES: readonly Feature[] = [
  newMatch,
  runs,
  lobby,
  playing,
  help,
  presence,
  ending,
  daily,
  learn,
  rules,
  leaderboard,
  stats,
  history,
  replay,
  exporting,
  pings,
  settings,
  forgetMe,
];

export const COMMANDS = FEATURES.flatMap(({ commands = [] }) => commands);
export const BUTTONS = new Map(FEATURES.flatMap(({ buttons = {} }) => Object.entries(buttons)));
