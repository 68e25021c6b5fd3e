import { type Action, makeAction, parseAction } from '../../engine/action.ts';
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

/** An argument that older buttons lack. Only optional arguments may follow it. */
export const optional = <T>(argument: Argument<T>): Argument<T | undefined> => ({
  write: (value) => (value === undefined ? [] : argument.write(value)),
  read: (parts) => (parts.length > 0 ? argument.read(parts) : undefined),
});
