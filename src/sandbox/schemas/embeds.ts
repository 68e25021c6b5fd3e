import { z } from 'zod';
import { lengthOf, text } from './parse.ts';

const MAX_TOTAL_LENGTH = 6000;

const url = text(1, 2048).regex(/^(https?|attachment):\/\/\S+$/);
const picture = z.strictObject({ url });

const embed = z.strictObject({
  type: z.literal('rich').nullish(),
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: url.nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  footer: z.strictObject({ text: text(1, 2048), icon_url: url.nullish() }).nullish(),
  author: z.strictObject({ name: text(1, 256), url: url.nullish(), icon_url: url.nullish() }).nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
  fields: z
    .array(z.strictObject({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

function textsOf({ title, description, footer, author, fields }: z.infer<typeof embed>) {
  const fieldTexts = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [title, description, footer?.text, author?.name, ...fieldTexts];
}

export const embeds = z
  .array(embed)
  .max(10)
  .refine((all) => lengthOf(all.flatMap(textsOf).join('')) <= MAX_TOTAL_LENGTH, {
    error: `Embed size exceeds maximum size of ${MAX_TOTAL_LENGTH}`,
    params: { code: 'MAX_EMBED_SIZE_EXCEEDED' },
  });
