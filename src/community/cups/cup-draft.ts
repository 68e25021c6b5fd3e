import { z } from 'zod';
import { PACES, TABLE_FORMATS } from '../../matches/options.ts';
import { StoredJson } from '../../platform/store/stored-json.ts';
import { SYSTEMS } from './cup.ts';

export const FURTHEST_START_DAYS = 60;

const draftSchema = z.object({
  name: z.string().nullable(),
  system: z.enum(SYSTEMS),
  format: z.enum(TABLE_FORMATS),
  pace: z.enum(PACES),
  /** As it was typed. Null for a cup that a moderator starts. */
  start: z.string().nullable(),
  isWeekly: z.boolean(),
});

/** A cup that somebody has asked for. It is stored only while they are asked about its start. */
export type CupDraft = z.infer<typeof draftSchema>;

export const CUP_DRAFT = new StoredJson('draft of a cup', draftSchema);
