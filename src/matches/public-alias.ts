import { z } from 'zod';

export const ALIAS_ANIMALS = [
  'badger',
  'beaver',
  'crow',
  'ferret',
  'gecko',
  'hare',
  'heron',
  'lynx',
  'magpie',
  'marten',
  'mole',
  'otter',
  'raccoon',
  'squirrel',
  'stoat',
  'wolf',
] as const;

export const publicAliasSchema = z.object({ animal: z.enum(ALIAS_ANIMALS), number: z.number() });

/** What strangers see in place of a name. It is no string, since each reader gets it in their own language. */
export type PublicAlias = Readonly<z.infer<typeof publicAliasSchema>>;
