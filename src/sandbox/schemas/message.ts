import { InteractionResponseType as Callback, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { componentRows } from './components.ts';
import { embeds } from './embeds.ts';
import { modal } from './modal.ts';
import { addIssue, duplicateIndexes, snowflake, text, unsupported } from './parse.ts';

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .superRefine((value, context) => {
    for (const kind of ['users', 'roles'] as const) {
      if (!value.parse?.includes(kind) || !value[kind]?.length) continue;
      const message = `parse:["${kind}"] and ${kind}: [ids...] are mutually exclusive.`;
      addIssue(context, [], 'MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE', message);
    }
  });

const attachments = z
  .array(
    z.strictObject({
      id: z.union([snowflake, z.int().min(0).transform(String)]),
      filename: text(1, 1024).nullish(),
      title: text(0, 1024).nullish(),
      description: text(0, 1024).nullish(),
    }),
  )
  .refine((all) => duplicateIndexes(all.map(({ id }) => id)).length === 0, 'An attachment is listed twice.');

const flags = (allowed: number) =>
  z
    .int32()
    .superRefine((value, context) => {
      if (value & MessageFlags.IsComponentsV2) {
        addIssue(context, [], 'BASE_TYPE_INVALID', 'The stand-in does not support Components V2.');
      } else if (value & ~allowed) {
        addIssue(context, [], 'BASE_TYPE_INVALID', `The flags ${value & ~allowed} cannot be set here.`);
      }
    })
    .nullish();

const CHANNEL_FLAGS = MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

/** discord.js sends `tts` and the nonce fields on every route, and Discord ignores them on most. */
export const interactionMessage = z.strictObject({
  content: text(0, 2000).nullish(),
  components: componentRows.nullish(),
  embeds: embeds.nullish(),
  attachments: attachments.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: flags(CHANNEL_FLAGS | MessageFlags.Ephemeral),
  tts: z.boolean().nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  poll: unsupported('polls'),
  sticker_ids: unsupported('stickers'),
});

export const channelEdit = interactionMessage.extend({ flags: flags(CHANNEL_FLAGS) });

export const channelMessage = channelEdit.extend({
  message_reference: z
    .strictObject({
      type: z.literal(0).nullish(),
      message_id: snowflake,
      channel_id: snowflake.nullish(),
      guild_id: snowflake.nullish(),
      fail_if_not_exists: z.boolean().nullish(),
    })
    .nullish(),
});

export const callback = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal(Callback.ChannelMessageWithSource), data: interactionMessage }),
    z.strictObject({
      type: z.literal(Callback.DeferredChannelMessageWithSource),
      data: z.strictObject({ flags: flags(MessageFlags.Ephemeral) }).nullish(),
    }),
    z.strictObject({ type: z.literal(Callback.DeferredMessageUpdate), data: z.strictObject({}).nullish() }),
    z.strictObject({ type: z.literal(Callback.UpdateMessage), data: interactionMessage.nullish() }),
    z.strictObject({
      type: z.literal(Callback.ApplicationCommandAutocompleteResult),
      data: z.strictObject({
        choices: z.array(z.strictObject({ name: text(1, 100), value: text(1, 100) })).max(25),
      }),
    }),
    z.strictObject({ type: z.literal(Callback.Modal), data: modal }),
  ],
  { error: 'Must be from 4 to 9.' },
);

export type AllowedMentions = z.infer<typeof allowedMentions>;
export type MessageBody = z.infer<typeof interactionMessage>;
export type CallbackBody = z.infer<typeof callback>;
