import type { PermissionsBitField } from 'discord.js';
import type { NoteDeed } from '../../community/moderation/deed.ts';
import { NO_SERVER, type Place, type User } from '../../matches/match.ts';
import type { Asker } from '../../platform/fair-queue.ts';
import type { MemberAccess } from '../discord/member-access.ts';
import type { Responder } from '../discord/responder.ts';
import type { Surroundings } from '../discord/surroundings.ts';
import type { View } from '../messages/view.ts';
import type { Words } from '../messages/words.ts';

/**
 * `server`: one that has installed the bot or its commands. The others come through a person's own install, where the
 * bot can do nothing but answer: `bot-chat` is a DM with the bot, `chat` any other DM or a group, and `guest` any other server.
 */
export type Setting = 'server' | 'bot-chat' | 'chat' | 'guest';

/** One command or click: who sent it, where, and how to answer. */
export interface UserRequest {
  readonly responder: Responder;
  readonly user: User;
  /** Outside a server, its `serverId` is `NO_SERVER`. */
  readonly place: Place;
  readonly setting: Setting;
  readonly serverName: string | null;
  /** The channel that this thread is in; null outside a thread. */
  readonly parentId: string | null;
  readonly surroundings: Surroundings;
  readonly botPermissions: Readonly<PermissionsBitField>;
  /** Has Manage Server. */
  readonly isManager: boolean;
  /** Has Manage Server, or Manage Messages in this channel. It says nothing of any other channel. */
  readonly isModerator: boolean;
  /** May run cups and runs in this channel: a moderator, or a holder of the server's role for organisers. */
  readonly isOrganiser: boolean;
  /** For whatever belongs to another channel, or to the whole server. */
  readonly access: MemberAccess;
  /** The language of private replies. */
  readonly words: Words;
  /** The language of what the whole channel sees. */
  publicWords(): Promise<Words>;
  /** For what they do as a moderator or an organiser. */
  readonly noteDeed: NoteDeed;
  /** Says that this was a move in a game, which never counts toward the click limit. */
  countAsMove(): void;
  /** For a view with a chart, which holds up the main thread far longer than a board does. Throws `Busy`. */
  drawInTurn(draw: () => View | Promise<View>): Promise<View>;
}

export interface Click extends UserRequest {
  readonly messageId: string;
  /** Only this user sees the clicked message. */
  readonly isPrivate: boolean;
  /** It is the Yes to a question that `confirm` asked. */
  readonly isConfirmed: boolean;
  /** What was picked in a select menu. */
  readonly values: readonly string[];
  /** What was typed in a form, by the names of its fields. */
  readonly fields: Readonly<Partial<Record<string, string>>>;
  /** Answers with a sentence on the clicked message. False unless that is a private screen of a game. */
  tellInPlace(text: string): Promise<boolean>;
}

/** Whom a queue of heavy work charges for this request. */
export const askerOf = ({ user, place }: UserRequest): Asker => ({
  userId: user.userId,
  serverId: place.serverId === NO_SERVER ? null : place.serverId,
});
