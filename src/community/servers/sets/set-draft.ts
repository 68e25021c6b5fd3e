import { z } from 'zod';
import { StoredJson } from '../../../platform/store/stored-json.ts';

const draftSchema = z.object({ name: z.string(), text: z.string(), setId: z.string().nullable() });

/** What somebody typed for a set. `setId` names the set that they were editing. */
export type SetDraft = z.infer<typeof draftSchema>;

export const SET_DRAFT = new StoredJson('draft of a set', draftSchema);
