import { type Action, makeAction, parseAction } from '../../engine/action.ts';
import { DIE_NAMES, LENGTHS, STRIP_SET_NAMES } from '../../engine/setup.ts';
import { LEADERBOARDS, type LeaderboardQuery, SCOPES } from '../../records/leaderboards.ts';
import { PERIODS } from '../../records/periods.ts';
import { type Argument, parseChoice, required } from './buttons.ts';

/** Any text without a colon. */
export const text: Argument<string> = {
  write: (value) => [value],
  read: (parts) => required(parts.shift()),
};

export const matchId = text;

/** A whole number from 0 up. */
export const count: Argument<number> = {
  write: (value) => [String(value)],
  read: (parts) => Number(required(/^(0|[1-9]\d{0,8})$/.exec(parts.shift() ?? ''))[0]),
};

export const version = count;

export const oneOf = <const T extends string | number | boolean | null>(
  choices: readonly T[],
): Argument<T> => ({
  write: (value) => [String(value)],
  read: (parts) => parseChoice(choices, parts.shift()),
});

/** An action as the referee writes it. It takes up the rest of the id. */
export const action: Argument<Action> = {
  write: (value) => [makeAction(value)],
  read: (parts) => required(parseAction(parts.splice(0).join(':'))),
};

/** For an argument of one part. Null is written as an empty part. */
export const nullable = <T>(argument: Argument<T>): Argument<T | null> => ({
  write: (value) => (value === null ? [''] : argument.write(value)),
  read(parts) {
    const part = text.read(parts);
    return part === '' ? null : argument.read([part]);
  },
});

export const leaderboardQuery: Argument<LeaderboardQuery> = {
  write: ({ leaderboard, period, scope, rules, week }) => [
    leaderboard,
    period,
    scope,
    rules.length,
    rules.die,
    rules.strips,
    String(week ?? ''),
  ],
  read: (parts) => ({
    leaderboard: oneOf(LEADERBOARDS).read(parts),
    period: oneOf(PERIODS).read(parts),
    scope: oneOf(SCOPES).read(parts),
    rules: {
      length: oneOf(LENGTHS).read(parts),
      die: oneOf(DIE_NAMES).read(parts),
      strips: oneOf(STRIP_SET_NAMES).read(parts),
    },
    week: nullable(count).read(parts) ?? undefined,
  }),
};
