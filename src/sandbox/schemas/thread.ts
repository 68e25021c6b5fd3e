import { ChannelType } from 'discord-api-types/v10';
import { z } from 'zod';
import { text } from './parse.ts';

const PUBLIC_TYPES = [ChannelType.AnnouncementThread, ChannelType.PublicThread] as const;

export const threadFromMessage = z.strictObject({
  name: text(1, 100).regex(/\S/),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
  rate_limit_per_user: z.int().min(0).max(21600).nullish(),
  type: z.literal(PUBLIC_TYPES).nullish(),
});

/** Without a type, Discord makes a private thread. */
export const standaloneThread = threadFromMessage.extend({
  type: z.literal(PUBLIC_TYPES, { error: 'In the stand-in a bot can start only public threads (10, 11).' }),
});

export const threadChange = threadFromMessage
  .omit({ type: true })
  .extend({ archived: z.boolean().nullish(), locked: z.boolean().nullish() })
  .partial();
