import { ChannelType } from 'discord-api-types/v10';
import { z } from 'zod';
import { text } from './parse.ts';

export const threadFromMessage = z.strictObject({
  name: text(1, 100).regex(/\S/),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
  rate_limit_per_user: z.int().min(0).max(21600).nullish(),
  type: z.literal(ChannelType.PublicThread).nullish(),
});

/** Without a type, Discord makes a private thread. */
export const standaloneThread = threadFromMessage.extend({
  type: z.literal(ChannelType.PublicThread, { error: 'The stand-in supports only public threads (11).' }),
});

export const threadChange = threadFromMessage
  .omit({ type: true })
  .extend({ archived: z.boolean().nullish(), locked: z.boolean().nullish() })
  .partial();
