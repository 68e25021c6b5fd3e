import { z } from 'zod';
import { DAY } from '../../platform/clock.ts';
import { StoredJson } from '../../platform/store/stored-json.ts';
import { isZone } from '../../platform/time-zones.ts';
import { livingRecordSchema } from '../living-record.ts';

/** What a home posts by the calendar. Those that are due together share one post, in this order. */
export const SUBJECTS = ['heist', 'champions', 'daily'] as const;
export type Subject = (typeof SUBJECTS)[number];

/** All that a manager can switch off, in the order of the switches. */
export const PARTS = ['standing', 'daily', 'heist', 'champions'] as const satisfies (Subject | 'standing')[];
export type Part = (typeof PARTS)[number];

const PROBLEMS = ['deleted', 'forbidden'] as const;
export type Problem = (typeof PROBLEMS)[number];

const QUIET_AFTER = 14 * DAY;

const homeSchema = z.object({
  channelId: z.string().nullable().default(null),
  hour: z.int().min(0).max(23).default(12),
  zone: z.string().refine(isZone, 'Not a time zone').default('UTC'),
  /** The parts that are switched off. */
  off: z.array(z.string()).default([]),
  /** While there is one, nothing is posted. */
  problem: z.enum(PROBLEMS).nullable().default(null),
  /** Discord turned down the last post for its content, as AutoMod may for a name. The next is tried all the same. */
  wasRefused: z.boolean().default(false),
  /** Posts whose time came before this are not made up for, so that a change of the settings sets off none. */
  since: z.number().default(0),
  /** The last command or click on the server, to within an hour. */
  tappedAt: z.number().default(0),
  /** By subject: the UTC day number of the last day or week that it was posted for. */
  posted: z.record(z.string(), z.number()).default({}),
  /** The standing message, and the channel where it is or was last. */
  standing: z.object({ channelId: z.string(), message: livingRecordSchema }).nullable().default(null),
});

/** A server's home. Without a channel it still remembers its settings, and what it has posted. */
export type Home = z.infer<typeof homeSchema>;

export const HOME = new StoredJson('home', homeSchema);

export const NO_HOME: Home = homeSchema.parse({});

export const isOn = ({ off }: Home, part: Part): boolean => !off.includes(part);

export const isQuiet = ({ tappedAt }: Home, now: number): boolean => now - tappedAt >= QUIET_AFTER;

export const withPart = (home: Home, part: Part, on: boolean): Home => ({
  ...home,
  off: [...home.off.filter((other) => other !== part), ...(on ? [] : [part])],
});
