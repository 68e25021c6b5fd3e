import { forgetMe } from '../bot/features/account/forget-me.ts';
import { pings } from '../bot/features/account/pings.ts';
import { daily } from '../bot/features/daily/feature.ts';
import { ending } from '../bot/features/end/feature.ts';
import { help } from '../bot/features/help/feature.ts';
import { exporting } from '../bot/features/history/export.ts';
import { history } from '../bot/features/history/feature.ts';
import { leaderboard } from '../bot/features/leaderboard/feature.ts';
import { learn } from '../bot/features/learn/feature.ts';
import { lobby } from '../bot/features/lobby/feature.ts';
import { newMatch } from '../bot/features/new-match/feature.ts';
import { playing } from '../bot/features/play/feature.ts';
import { presence } from '../bot/features/presence/feature.ts';
import { replay } from '../bot/features/replay/feature.ts';
import { rules } from '../bot/features/rules/feature.ts';
import { runs } from '../bot/features/runs/feature.ts';
import { settings } from '../bot/features/settings/feature.ts';
import { stats } from '../bot/features/stats/feature.ts';
import type { Feature } from '../bot/interactions/feature.ts';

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
