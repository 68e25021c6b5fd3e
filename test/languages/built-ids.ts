import { COMMANDS } from '../../src/app/features.ts';
import { wordsNamed } from '../../src/bot/messages/words.ts';
import { POINTS } from '../../src/daily/attempt.ts';
import { TRICKS } from '../../src/daily/puzzle.ts';
import { DIRECTIONS } from '../../src/engine/cell.ts';
import { COLOURS } from '../../src/engine/colours.ts';
import { MODES } from '../../src/engine/position.ts';
import { DIE_NAMES, LENGTHS, STRIP_SET_NAMES } from '../../src/engine/setup.ts';
import { LEVELS, PACES } from '../../src/matches/options.ts';
import { VOTE_SECONDS } from '../../src/matches/runs/run.ts';
import { LEADERBOARDS, SCOPES } from '../../src/records/leaderboards.ts';
import { PERIODS } from '../../src/records/periods.ts';
import { RULES_TOPICS } from '../../src/render/board/rules-pictures.ts';
import { LESSON_NAMES } from '../../src/tutorial/lessons.ts';
import { everyTrial } from './lessons.ts';
import { stringsOf, valuesOf } from './source.ts';

const EVENTS = 'engine/events.ts';
const GRADES = Object.keys(POINTS);
const HOUSE_RULES = { length: LENGTHS, die: DIE_NAMES, strips: STRIP_SET_NAMES };

const lessonParts = (wanted, part) =>
  everyTrial().flatMap(({ name, lesson, attempt, verdict }) =>
    verdict === wanted ? [[name, lesson[part]?.(attempt)]] : [],
  );
const [aims, slips] = [lessonParts('open', 'aim'), lessonParts('missed', 'slip')];
const named = (parts) => parts.filter(([, part]) => part);
const unnamed = (parts) => parts.filter(([, part]) => !part).map(([name]) => name);

/** For each id that the bot builds, what its gaps can hold. Wherever it can be, that is read from the product. */
export const BUILT_IDS = {
  'button-replay-*': ['first', 'previous', 'next', 'last', 'round-back', 'round-on', 'turning'],
  'cause.*': stringsOf('bot/views/narration.ts', 'isUnchosen'),
  'colour.*': COLOURS,
  'daily-refusal.*': stringsOf('matches/daily/attempt.ts', 'DailyRefusal'),
  'daily-result.*': [...GRADES, 'gave-up'],
  'daily-share.*': GRADES,
  'daily-tile.*': stringsOf('bot/views/daily-board.ts', 'TILE_NAMES'),
  'daily-trick.*': TRICKS,
  'dangers.*': valuesOf('matches/advice/dangers.ts', 'kind'),
  'direction.*': DIRECTIONS,
  'event-alarm.*': valuesOf(EVENTS, 'cause', 'alarm'),
  'event-rescued.*': valuesOf(EVENTS, 'by', 'rescued'),
  'event-sent-to-start.*': valuesOf(EVENTS, 'cause', 'sent-to-start'),
  'halt.*': stringsOf('matches/match.ts', 'Halt'),
  'history-outcome.*': ['won', ...stringsOf('bot/views/history.ts', 'outcome'), 'coop-won'],
  'house-*.*': Object.entries(HOUSE_RULES).flatMap(([rule, values]) => values.map((value) => [rule, value])),
  'house-die.*': DIE_NAMES,
  'house-length.*': LENGTHS,
  'house-pace.*': PACES,
  'house-strips.*': STRIP_SET_NAMES,
  'leaders-empty.*': LEADERBOARDS,
  'learn-*.alt': LESSON_NAMES,
  'learn-*.goal': unnamed(aims),
  'learn-*.goal-*': named(aims),
  'learn-*.learnt': LESSON_NAMES,
  'learn-*.nudge': unnamed(slips),
  'learn-*.nudge-*': named(slips),
  'learn-*.title': LESSON_NAMES,
  'level.*': LEVELS,
  'lobby-goal.*': MODES,
  'lobby-title.*': MODES,
  'note-goal.*': MODES,
  'obstacle.*': stringsOf('engine/route.ts', 'Obstacle'),
  'option-board.choice-*': LEADERBOARDS,
  'option-mode.choice-*': MODES,
  'option-period.choice-*': PERIODS,
  'option-scope.choice-*': SCOPES,
  'option-seats.choice-*': [2, 4],
  'option-vote.choice-*': VOTE_SECONDS,
  'permission.*': stringsOf('bot/discord/permissions.ts', 'INVITED_WITH'),
  'placed.*': stringsOf('bot/views/result-records.ts', 'kind'),
  'reason.*': stringsOf('matches/advice/reasons.ts', 'Reason'),
  'refusal.*': stringsOf('matches/refusal.ts', 'Refusal'),
  'replay-chart.*': MODES,
  'replay-refusal.*': stringsOf('bot/features/replay.ts', 'Refusal'),
  'replay-swing.*': MODES,
  'replay-what.*': [
    ...stringsOf('matches/replay-highlights.ts', 'NOTABLE'),
    'moved',
    'stayed',
    'rolled',
    'pushed',
  ],
  'result-*.*': MODES.flatMap((mode) => valuesOf(EVENTS, 'reason').map((reason) => [mode, reason])),
  'rules-*': RULES_TOPICS,
  'rules-*.alt': RULES_TOPICS,
  'rules-*.title': RULES_TOPICS,
  'tile.*': stringsOf('bot/views/describe-choices.ts', 'TILES'),
  'would.meet-*': valuesOf('matches/advice/dangers.ts', 'kind'),
};

/** The ids that registration builds from the commands, and that the loader reads. */
export const REGISTERED_IDS = [
  'language',
  'language.formats',
  'command-booty.description',
  ...COMMANDS.flatMap(({ name, options = [] }) => [
    `command-${name}`,
    `command-${name}.description`,
    ...options.flatMap(({ name: option, choices = [] }) => [
      `option-${option}`,
      `option-${option}.description`,
      ...choices.filter((value) => !wordsNamed(value)).map((value) => `option-${option}.choice-${value}`),
    ]),
  ]),
];
