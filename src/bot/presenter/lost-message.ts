import { type APIMessage, ComponentType } from 'discord.js';
import { MINUTE } from '../../clock.ts';
import type { Display, Match } from '../../matches/match.ts';
import type { Channels } from '../discord/channels.ts';
import { tolerate } from '../discord/errors.ts';
import { parseCustomId } from '../interactions/buttons.ts';
import { linkTo } from '../messages/names.ts';

/** How far this machine's clock may be ahead of Discord's. */
const CLOCK_SLACK = MINUTE;

/** Looks for a message that was sent but whose id was never stored, and gives what the display must learn of it. */
export async function findLostMessage(channels: Channels, match: Match): Promise<Partial<Display>> {
  const { sending, messageId, reminder, litter, posts, resultPosted } = match.display;
  if (!sending) return {};
  const messages = await channels
    .ownSince(match.channelId, sending.at - CLOCK_SLACK)
    .catch(tolerate('forbidden'));
  const known = [messageId, reminder?.messageId, ...litter];
  const unknown = (messages ?? []).filter(({ id }) => !known.includes(id));
  const found = (kind: Kind) => unknown.find((message) => kindOf(message, match) === kind)?.id;
  // Its nonce is spent: sent again, it would bring back this message in place of a new one.
  const arrived = { sending: null, posts: posts + 1 };

  const [board, ping] = [found('board'), found('ping')];
  if (board) {
    const replaced = messageId ? [...litter, messageId] : litter;
    return { ...arrived, messageId: board, digest: 0, announced: sending.announced, litter: replaced };
  }
  if (found('result') && !resultPosted) return { ...arrived, resultPosted: true };
  if (ping) return { ...arrived, reminder: { version: match.version, messageId: ping } };
  return { sending: null };
}

type Kind = 'board' | 'result' | 'ping';

function kindOf({ components = [], content }: APIMessage, match: Match): Kind | null {
  const verbs = components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((part) => ('custom_id' in part ? [parseCustomId(part.custom_id)] : []))
    .filter(({ args }) => args[0] === match.id)
    .map(({ verb }) => verb);
  if (verbs.includes('rematch')) return 'result';
  if (verbs.length > 0) return 'board';
  return components.length === 0 && content.includes(linkTo(match)) ? 'ping' : null;
}
