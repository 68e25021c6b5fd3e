import { expect, test } from 'vitest';
import { PUZZLE_SCREEN } from '../../src/bot/features/daily/buttons.ts';
import { LESSON_SCREEN } from '../../src/bot/features/learn/buttons.ts';
import { rulesFeature } from '../../src/bot/features/learn/rules.ts';
import { HISTORY_PAGE } from '../../src/bot/features/records/history.ts';
import { LEADERBOARD_PAGE } from '../../src/bot/features/records/leaderboard/buttons.ts';
import { REPLAY_STEP } from '../../src/bot/features/records/replay/steps-view.ts';
import { VOTE } from '../../src/bot/features/runs/buttons.ts';
import { defineButton, parseCustomId, UnknownButton } from '../../src/bot/interactions/buttons.ts';
import { combineFeatures } from '../../src/bot/interactions/feature.ts';
import { MATCH_SCREEN } from '../../src/bot/requests/game-screen.ts';
import { OPEN_THREAD } from '../../src/bot/screens.ts';
import { parseAction } from '../../src/engine/action.ts';
import { DEFAULT_OPTIONS, withFormat } from '../../src/matches/options.ts';

const { play: PLAY, pickMover: PICK_MOVER, help: HELP } = MATCH_SCREEN.buttons;
const DAILY_PLAY = PUZZLE_SCREEN.buttons.play;
const LESSON_PLAY = LESSON_SCREEN.buttons.play;

const read = (button, id) =>
  button.onClick((_click, ...values) => values).handle(null, parseCustomId(id).parts);

const RULES = { mode: 'coop', pace: 'relaxed', seats: 2, length: 'long', die: 'wild', recycle: false };

test.each([
  ['play:abc:12:W:nw', PLAY, ['abc', 12, parseAction('W:nw')]],
  ['pick:abc:12:wizard', PICK_MOVER, ['abc', 12, 'wizard']],
  ['vote:abc:3:1:n', VOTE, ['abc', 3, parseAction('1:n')]],
  ['help:abc', HELP, ['abc']],
  ['history-page:all:2', HISTORY_PAGE, [null, 2]],
  ['history-page:123:2', HISTORY_PAGE, ['123', 2]],
  ['daily-play:22000:4:2:se', DAILY_PLAY, [22_000, 4, parseAction('2:se')]],
  [
    'learn-play:moving:1_w,1_n:2:1:ne',
    LESSON_PLAY,
    [{ name: 'moving', taps: ['1:w', '1:n'].map(parseAction) }, 2, parseAction('1:ne')],
  ],
  ['replay-step:abc:40:7:next', REPLAY_STEP, ['abc', 40, 7, 'next']],
  [
    'leaders:2:teams:week:all:short:wild:patterned:',
    LEADERBOARD_PAGE,
    [
      2,
      {
        leaderboard: 'teams',
        period: 'week',
        scope: 'all',
        rules: { length: 'short', die: 'wild', strips: 'patterned' },
      },
    ],
  ],
  [
    'thread:coop:relaxed:2:long:wild:false:patterned:hard:classic:normal',
    OPEN_THREAD,
    [{ ...DEFAULT_OPTIONS, ...RULES, strips: 'patterned', computers: 'hard' }],
  ],
  ['thread:ffa:live:null:standard:gentle:true:all:normal:classic:normal', OPEN_THREAD, [DEFAULT_OPTIONS]],
])('%s is written and read', (id, button, values) => {
  expect(read(button, id)).toEqual(values);
  expect(button.id(...values)).toBe(id);
});

test('a sprint is carried with what it overrode', () => {
  const id = 'thread:coop:live:null:long:gentle:true:all:normal:sprint:quick';
  const sprint = withFormat({ ...DEFAULT_OPTIONS, mode: 'coop', length: 'long', speed: 'quick' }, 'sprint');
  expect(OPEN_THREAD.id(sprint)).toBe(id);
  expect(read(OPEN_THREAD, id)).toEqual([sprint]);
});

test.each([
  ['play', PLAY],
  ['play:abc:01:1:n', PLAY],
  ['play:abc:1:1:up', PLAY],
  ['pick:abc:1:frog', PICK_MOVER],
  ['history-page:fox:1', HISTORY_PAGE],
  ['history-page:all:1:2', HISTORY_PAGE],
  ['learn-play:moving', LESSON_PLAY],
  ['thread:relaxed:coop', OPEN_THREAD],
  ['thread:coop:relaxed:2:long:wild:false', OPEN_THREAD],
])('%s is refused', (id, button) => {
  expect(() => read(button, id)).toThrow(UnknownButton);
});

test('two features cannot claim one verb or one command', () => {
  const sameVerb = { buttons: [defineButton('rules').onClick(async () => {})] };
  expect(() => combineFeatures([rulesFeature, sameVerb])).toThrow('button verb "rules" has two handlers');
  expect(() => combineFeatures([rulesFeature, { commands: rulesFeature.commands }])).toThrow(
    'command "rules"',
  );
});
