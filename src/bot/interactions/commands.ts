import type { ChatInputCommandInteraction } from 'discord.js';
import type { TextId } from '../messages/words.ts';
import type { UserRequest } from './request.ts';

export type CommandOptions = ChatInputCommandInteraction['options'];

/** The names for which the language files have the message `<Prefix>-<name>`, with a description. */
type Named<Prefix extends string, Id = TextId> = Id extends `${Prefix}-${infer Name}.description`
  ? Name
  : never;

/** Each choice is named by the attribute `choice-<value>` of the message `option-<name>`. */
export interface OptionSpec {
  readonly name: Named<'option'>;
  /** Another message to describe it, where two commands have different options of one name. */
  readonly texts?: Named<'option'>;
  readonly type: 'string' | 'integer' | 'boolean' | 'user' | 'channel' | 'role' | 'attachment';
  readonly choices?: readonly (string | number)[];
  /** The values to offer while somebody types. Any other value can still arrive. */
  suggest?(serverId: string, typed: string): Promise<readonly string[]>;
}

/** A subcommand of /booty. */
export interface Command {
  readonly name: Exclude<Named<'command'>, 'booty'>;
  readonly options?: readonly OptionSpec[];
  /** It needs no server, or none with these options. */
  readonly worksAnywhere?: boolean | ((options: CommandOptions) => boolean);
  /** Even somebody who is barred or banned may use it. */
  readonly isOpenToAll?: boolean;
  run(request: UserRequest, options: CommandOptions): Promise<void>;
}

/** An option has a value that it does not offer, as when somebody's Discord still shows an outdated command. */
export class BadOption extends Error {
  constructor(readonly option: string) {
    super(`Bad value for the option ${option}`);
  }
}

/** The value of an option with choices, or `fallback` if it was left out. */
export function chosen<T>(options: CommandOptions, name: string, choices: readonly T[], fallback: T): T {
  const value = options.get(name)?.value ?? fallback;
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new BadOption(name);
  return choice;
}
