import type { ChatInputCommandInteraction, PermissionsBitField } from 'discord.js';
import type { Logger } from 'pino';
import type { Services } from '../../app/services.ts';
import type { Clock } from '../../clock.ts';
import type { Place, User } from '../../matches/play/lobby.ts';
import type { Channels } from '../discord/channels.ts';
import type { Responder } from '../discord/responder.ts';
import type { Words } from '../messages/words.ts';
import type { Presenter } from '../presenter/presenter.ts';

/** What the bot has to work with. */
export interface Tools extends Services {
  readonly clock: Clock;
  readonly log: Logger;
  readonly channels: Channels;
  readonly presenter: Presenter;
  /** The language of what the whole channel sees. */
  publicWords(serverId: string): Promise<Words>;
}

/** One command or click. */
export interface Context extends Tools {
  readonly responder: Responder;
  readonly visitor: User;
  readonly place: Place;
  readonly serverName: string | null;
  /** The channel that this thread is in; null outside a thread. */
  readonly parentId: string | null;
  readonly botPermissions: Readonly<PermissionsBitField>;
  /** Has Manage Server. */
  readonly isManager: boolean;
  /** Has Manage Server or Manage Messages. */
  readonly isModerator: boolean;
  /** The language of private replies. */
  readonly words: Words;
  /** Says that this was a move in a game, which never counts toward the click limit. */
  countAsMove(): void;
}

export interface ClickContext extends Context {
  readonly messageId: string;
  /** False when the id is not one of the clicked message's own. */
  readonly isOnMessage: boolean;
  /** What was picked in a select menu. */
  readonly values: readonly string[];
}

export type CommandOptions = ChatInputCommandInteraction['options'];

/** Its words are the message `option-<name>`, with the attributes `description` and `choice-<value>`. */
export interface OptionSpec {
  readonly name: string;
  readonly type: 'string' | 'integer' | 'boolean' | 'user' | 'channel' | 'role';
  readonly choices?: readonly (string | number)[];
}

/** A subcommand of /booty. Its words are the message `command-<name>`, with the attribute `description`. */
export interface Command {
  readonly name: string;
  readonly options?: readonly OptionSpec[];
  run(context: Context, options: CommandOptions): Promise<void>;
}

/** `args` come from a custom id, so they are untrusted. Throw `UnknownButton` for any that make no sense. */
export type ButtonHandler = (context: ClickContext, args: readonly string[]) => Promise<unknown>;

export interface Feature {
  readonly commands?: readonly Command[];
  /** By the verb of the custom id. */
  readonly buttons?: Readonly<Record<string, ButtonHandler>>;
}

export class UnknownButton extends Error {}

/** Passes on a parsed argument of a custom id, or refuses the click. */
export function required<T>(argument: T | null | undefined): T {
  if (argument === null || argument === undefined) throw new UnknownButton();
  return argument;
}

/** A command's option holds a value that it does not offer, as when somebody's Discord has an outdated command. */
export class BadOption extends Error {
  constructor(readonly option: string) {
    super(`Bad value for the option ${option}`);
  }
}
