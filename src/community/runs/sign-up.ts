import { z } from 'zod';
import { runChoicesSchema } from '../../matches/match-schema.ts';
import { optionsSchema } from '../../matches/options.ts';
import { MINUTE } from '../../platform/clock.ts';
import { StoredJson } from '../../platform/store/stored-json.ts';
import { livingRecordSchema } from '../living-record.ts';
import { LATEST_START } from '../start-times.ts';

/** It bounds the call at the start. Anybody can vote without having joined. */
export const MOST_ENTRANTS = 1000;

const runSchema = z.object({ options: optionsSchema, choices: runChoicesSchema });
const draftSchema = runSchema.extend({ start: z.string() });

/** A run that somebody has asked for, with its start as typed. It is stored only while they are asked about that. */
export type RunDraft = z.infer<typeof draftSchema>;
export const RUN_DRAFT = new StoredJson('draft of a run', draftSchema);

const signUpSchema = runSchema.extend({
  id: z.string(),
  serverId: z.string(),
  channelId: z.string(),
  startsAt: z.number(),
  /** `delayed`: its time has come, but there is no room for a match. `missed`: that, or an outage, lasted too long. */
  status: z.enum(['open', 'delayed', 'started', 'called-off', 'missed']),
  /** It was called off by a ban on its server. */
  isBanned: z.literal(true).optional(),
  matchId: z.string().nullable(),
  message: livingRecordSchema,
  /** When the message was last brought up to date. */
  shownAt: z.number(),
});

/** A run that is to start at a set time. It leaves its channel free for matches until then. */
export type SignUp = z.infer<typeof signUpSchema>;
export const SIGN_UP = new StoredJson('sign-up of a run', signUpSchema);

export const isOpenSignUp = ({ status }: SignUp): boolean => status === 'open' || status === 'delayed';

/** People look in on a run with such long ballots, and do not sit and wait for it. */
const RELAXED_VOTE = 30 * MINUTE;

export const latestStartOf = ({ startsAt, choices }: SignUp): number =>
  startsAt + LATEST_START[choices.voteMs >= RELAXED_VOTE ? 'relaxed' : 'live'];
