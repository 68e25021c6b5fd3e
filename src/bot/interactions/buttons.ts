import type { Click } from './request.ts';

/** A custom id that none of our buttons could have. */
export class UnknownButton extends Error {}

/** Returns a value that was read from a click, or refuses the click if there is none. */
export function required<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new UnknownButton();
  return value;
}

/** How one argument of a button is written in its custom id. */
export interface Argument<T> {
  write(value: T): string[];
  /** Takes its parts off the front of `parts`. They are untrusted, so it throws `UnknownButton` for any nonsense. */
  read(parts: string[]): T;
}

type ValuesOf<Arguments> = {
  -readonly [I in keyof Arguments]: Arguments[I] extends Argument<infer T> ? T : never;
};

export interface ButtonHandler {
  readonly verb: string;
  /** It needs no server. */
  readonly worksAnywhere?: boolean;
  /** Even somebody who is barred or banned may use it. */
  readonly isOpenToAll?: boolean;
  /**
   * It also gets a tap whose button has gone, while another button of the message names the same match or game; one
   * that names none, from any private message. Every other handler gets only what the clicked message carries.
   */
  readonly takesLateTaps?: boolean;
  /** A private message with this button is a game's board, or a screen that covers one. */
  readonly marks?: 'board' | 'cover';
  /** It handles a form, which the button with this verb and the same arguments opens. */
  readonly openedBy?: string;
  handle(click: Click, parts: readonly string[]): Promise<unknown>;
}

export interface Button<Values extends readonly unknown[]> {
  readonly verb: string;
  id(...values: Values): string;
  onClick(handle: (click: Click, ...values: Values) => Promise<unknown>): ButtonHandler;
}

/**
 * Declares a button, whose custom id is the verb and then the arguments, joined by colons. An id that does not fit
 * them, such as one that an earlier release posted, gets the general answer.
 */
export function defineButton<const Arguments extends readonly Argument<unknown>[]>(
  verb: string,
  ...args: Arguments
): Button<ValuesOf<Arguments>> {
  return {
    verb,
    id: (...values) => [verb, ...args.flatMap((argument, i) => argument.write(values[i]))].join(':'),
    onClick: (handle) => ({
      verb,
      handle(click, parts) {
        const unread = [...parts];
        const values = args.map((argument) => argument.read(unread)) as ValuesOf<Arguments>;
        if (unread.length > 0) throw new UnknownButton();
        return handle(click, ...values);
      },
    }),
  };
}

/** Declares the form that a button opens. Its id has the same arguments. */
export function defineForm<Values extends readonly unknown[]>(
  verb: string,
  opener: Button<Values>,
): Button<Values> {
  return {
    verb,
    id: (...values) => verb + opener.id(...values).slice(opener.verb.length),
    onClick: (handle) => ({ ...opener.onClick(handle), verb, openedBy: opener.verb }),
  };
}

const CONFIRMED = 'yes-';

/** The id of the Yes to a question about the button with this id. */
export const confirmedId = (id: string): string => CONFIRMED + id;

export function parseCustomId(id: string): { verb: string; parts: string[]; isConfirmed: boolean } {
  const isConfirmed = id.startsWith(CONFIRMED);
  const [verb = '', ...parts] = id.slice(isConfirmed ? CONFIRMED.length : 0).split(':');
  return { verb, parts, isConfirmed };
}

export function parseChoice<T>(choices: readonly T[], written: string | undefined): T {
  const choice = choices.find((candidate) => String(candidate) === written);
  if (choice === undefined) throw new UnknownButton();
  return choice;
}
