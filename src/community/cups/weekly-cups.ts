import { z } from 'zod';
import type { Place } from '../../matches/match.ts';
import { type Clock, DAY, HOUR } from '../../platform/clock.ts';
import { jobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { StoredJson, schemaOf } from '../../platform/store/stored-json.ts';
import { isZone, momentsAt, timeOfDayText, wallTimeAt } from '../../platform/time-zones.ts';
import type { NoteDeed } from '../moderation/deed.ts';
import type { CupChoices } from './cup.ts';
import { choicesSchema } from './cup-schema.ts';
import type { CupChanged, Cups } from './cups.ts';

declare module '../../platform/store/schema.ts' {
  interface Tables {
    /** `state` is JSON. */
    weekly_cups: { guild_id: string; state: string };
  }
}

const weeklyCup = (db: Db, serverId: string) =>
  db.selectFrom('weekly_cups').select('state').where('guild_id', '=', serverId);

const readWeeklyCup = (db: Db, serverId: string) => weeklyCup(db, serverId).executeTakeFirst();

const lockWeeklyCup = (db: Db, serverId: string) => weeklyCup(db, serverId).forUpdate().executeTakeFirst();

async function writeWeeklyCup(db: Db, serverId: string, state: string): Promise<void> {
  await db
    .insertInto('weekly_cups')
    .values({ guild_id: serverId, state })
    .onConflict((conflict) => conflict.column('guild_id').doUpdateSet({ state }))
    .execute();
}

async function deleteWeeklyCup(db: Db, serverId: string): Promise<void> {
  await db.deleteFrom('weekly_cups').where('guild_id', '=', serverId).execute();
}

/** Opens the sign-up of a server's weekly cup. Its subject is the server's id. */
export const OPEN_WEEKLY_CUP = jobType('weekly-cup');

const LATEST_START = Date.UTC(9999, 0);
const SIGN_UP_TIME = DAY;
/** After downtime, a cup that would have less sign-up than this is left out. */
const SHORTEST_SIGN_UP = HOUR;

/** `startsAt` is that of the next cup. */
export interface WeeklyCup extends CupChoices {
  readonly startsAt: number;
  /** The start keeps its time of day in this zone, through changes of daylight time. */
  readonly zone: string;
  /** Such as "20:00". Kept apart from `startsAt`, which is an hour off in a week whose clocks skip that time. */
  readonly time: string;
}

export const WEEKLY_CUP = new StoredJson(
  'weekly cup',
  schemaOf<WeeklyCup>()(
    choicesSchema.extend({
      startsAt: z.number().min(0).max(LATEST_START),
      zone: z.string().refine(isZone, 'Not a time zone'),
      time: z.iso.time(),
    }),
  ),
);

export const signUpTimeOf = ({ startsAt }: WeeklyCup): number => startsAt - SIGN_UP_TIME;

/** The same cup, `days` later, by the zone's present rules. They may have changed since `startsAt` was stored. */
function movedBy(days: number, weekly: WeeklyCup): WeeklyCup {
  const time = Date.parse(`1970-01-01T${weekly.time}Z`);
  // Rounded, because a start that is an hour off may lie on the other side of midnight.
  const day = Math.round((wallTimeAt(weekly.zone, weekly.startsAt) - time) / DAY) + days;
  return { ...weekly, startsAt: momentsAt(weekly.zone, day * DAY + time)[0] };
}

const aWeekLater = (weekly: WeeklyCup): WeeklyCup => movedBy(7, weekly);

export interface WeeklyCupsSetup {
  readonly store: Store;
  readonly setAside: Pick<SetAside, 'read'>;
  readonly clock: Clock;
  readonly jobs: Pick<Jobs, 'schedule' | 'cancel'>;
  readonly cups: Pick<Cups, 'add'>;
}

/** Each server may have one cup that repeats every week. */
export class WeeklyCups {
  constructor(private readonly setup: WeeklyCupsSetup) {}

  async find(serverId: string): Promise<WeeklyCup | null> {
    const row = await this.setup.store.read((db) => readWeeklyCup(db, serverId));
    return row ? this.#read(serverId, row.state) : null;
  }

  /** Opens the first cup now. It takes the place of any weekly cup that the server had. */
  begin(
    place: Place,
    choices: CupChoices & { startsAt: number },
    zone: string,
    note?: NoteDeed,
  ): Promise<CupChanged> {
    const { store, cups } = this.setup;
    const time = timeOfDayText(wallTimeAt(zone, choices.startsAt));
    return store.write(async (db) => {
      const opened = await cups.add(db, place, choices);
      if (opened.refusal) return opened;
      await this.#save(db, place.serverId, aWeekLater({ ...choices, zone, time }));
      await note?.(db, { kind: 'weekly-cup-begun', channelId: place.channelId });
      return opened;
    });
  }

  stop(serverId: string, note?: NoteDeed): Promise<void> {
    return this.setup.store.write(async (db) => {
      if (await lockWeeklyCup(db, serverId)) await note?.(db, { kind: 'weekly-cup-stopped' });
      await deleteWeeklyCup(db, serverId);
      await this.setup.jobs.cancel(db, OPEN_WEEKLY_CUP, serverId);
    });
  }

  /** Opens the cup that is due, in this channel, and moves on to the next. Without a channel, that week has none. */
  openDue(serverId: string, channelId: string | null): Promise<void> {
    const { store, clock, cups } = this.setup;
    return store.write(async (db) => {
      const row = await lockWeeklyCup(db, serverId);
      let weekly = row && (await this.#read(serverId, row.state, db));
      if (!weekly) return;
      for (weekly = movedBy(0, weekly); signUpTimeOf(weekly) <= clock.now(); weekly = aWeekLater(weekly)) {
        const { zone: _zone, time: _time, ...choices } = weekly;
        if (channelId && choices.startsAt - clock.now() >= SHORTEST_SIGN_UP)
          await cups.add(db, { serverId, channelId }, choices);
      }
      await this.#save(db, serverId, weekly);
    });
  }

  #read(serverId: string, text: string, db?: Db): Promise<WeeklyCup | null> {
    return this.setup.setAside.read(
      WEEKLY_CUP,
      serverId,
      text,
      { serverId, copy: text, tellsManagers: true },
      db,
    );
  }

  async #save(db: Db, serverId: string, weekly: WeeklyCup): Promise<void> {
    await writeWeeklyCup(db, serverId, JSON.stringify(weekly));
    const job = { subject: serverId, owner: { serverId }, dueAt: signUpTimeOf(weekly), data: null };
    await this.setup.jobs.schedule(db, OPEN_WEEKLY_CUP, job);
  }
}
