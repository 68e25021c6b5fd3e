import type { Random } from '../../engine/random.ts';
import type { Heists } from '../../matches/heists/heists.ts';
import { randomId } from '../../matches/ids.ts';
import type { Place, User } from '../../matches/match.ts';
import type { Creation, Matches } from '../../matches/matches.ts';
import { isRefusal } from '../../matches/refusal.ts';
import { newRun } from '../../matches/runs/run.ts';
import { type Clock, DAY, SECOND } from '../../platform/clock.ts';
import { type JobType, jobType, type NextStep } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { NEVER_POSTED } from '../living-record.ts';
import type { NoteDeed } from '../moderation/deed.ts';
import * as rows from './queries.ts';
import { isOpenSignUp, latestStartOf, MOST_ENTRANTS, SIGN_UP, type SignUp } from './sign-up.ts';

// The subject of each job is a sign-up's id. Each looks at what is stored, so repeating one is harmless.

/** Starts the run when its time has come, and later deletes the sign-up. */
const SIGN_UP_TIMER = jobType('sign-up-timer');
/** Brings the sign-up's message up to date, and calls its entrants once the run has started. */
export const SHOW_SIGN_UP = jobType('sign-up-show');

const LOOK_FOR_ROOM_EVERY = 15 * SECOND;
/** Time for the call and the last edit, even if Discord is down. */
const KEPT_AFTER_END = DAY;

export type SignUpRefusal = 'over' | 'full' | 'has-joined' | 'has-not-joined';

interface SignUpsSetup {
  readonly store: Store;
  readonly setAside: SetAside;
  readonly clock: Clock;
  readonly random: Random;
  readonly jobs: Jobs;
  readonly matches: Pick<Matches, 'open' | 'find'>;
  readonly heists: Pick<Heists, 'prepare'>;
}

const rowOf = (signUp: SignUp): rows.SignUpRow => ({
  id: signUp.id,
  guild_id: signUp.serverId,
  open_channel_id: isOpenSignUp(signUp) ? signUp.channelId : null,
  state: JSON.stringify(signUp),
});

/** Gathers people for runs that start at a set time, and starts those. */
export class SignUps {
  constructor(private readonly setup: SignUpsSetup) {
    setup.jobs.handle(SIGN_UP_TIMER, { run: (id) => this.#runTimer(id) });
  }

  async find(id: string): Promise<SignUp | null> {
    return this.#read(await this.setup.store.read((db) => rows.findSignUp(db, 'id', id)));
  }

  async openIn(channelId: string): Promise<SignUp | null> {
    return this.#read(await this.setup.store.read((db) => rows.findSignUp(db, 'open_channel_id', channelId)));
  }

  entrantsOf({ id }: SignUp): Promise<User[]> {
    return this.setup.store.read((db) => rows.entrantsOf(db, id));
  }

  /** Of the open sign-ups that a person has joined, on any server, the one that starts first. */
  async nextOf(userId: string): Promise<SignUp | null> {
    const joined = await this.setup.store.read((db) => rows.signUpsOf(db, userId));
    const all = await Promise.all(joined.map((row) => this.#read(row)));
    const open = all.filter((signUp): signUp is SignUp => signUp !== null && isOpenSignUp(signUp));
    return open.sort((a, b) => a.startsAt - b.startsAt)[0] ?? null;
  }

  /** False if the channel has an open sign-up. */
  open(
    place: Place,
    run: Pick<SignUp, 'options' | 'choices' | 'startsAt'>,
    noteDeed: NoteDeed,
  ): Promise<boolean> {
    const { store, random } = this.setup;
    const fresh = { status: 'open', matchId: null, message: NEVER_POSTED, shownAt: 0 } as const;
    const signUp = { ...run, ...place, ...fresh, id: randomId(random) };
    return store.write(async (db) => {
      await ensureServer(db, place.serverId);
      if (!(await rows.insertSignUp(db, rowOf(signUp)))) return false;
      await this.#schedule(db, SIGN_UP_TIMER, signUp, signUp.startsAt);
      await this.#schedule(db, SHOW_SIGN_UP, signUp);
      await noteDeed(db, { kind: 'run-scheduled', channelId: place.channelId });
      return true;
    });
  }

  join(id: string, user: User): Promise<SignUpRefusal | null> {
    return this.#change(id, async (signUp, db) => {
      const entrants = await rows.entrantsOf(db, id);
      if (entrants.some(({ userId }) => userId === user.userId)) return 'has-joined';
      if (entrants.length >= MOST_ENTRANTS) return 'full';
      await rows.insertEntrant(db, id, user, this.setup.clock.now());
      return signUp;
    });
  }

  leave(id: string, userId: string): Promise<SignUpRefusal | null> {
    return this.#change(id, async (signUp, db) =>
      (await rows.deleteEntrant(db, id, userId)) ? signUp : 'has-not-joined',
    );
  }

  startNow(id: string, noteDeed: NoteDeed): Promise<SignUpRefusal | null> {
    return this.#change(id, async (signUp, db) => {
      await this.#schedule(db, SIGN_UP_TIMER, signUp);
      await noteDeed(db, { kind: 'run-started', channelId: signUp.channelId });
      return { ...signUp, startsAt: Math.min(signUp.startsAt, this.setup.clock.now()) };
    });
  }

  callOff(id: string, noteDeed?: NoteDeed): Promise<SignUpRefusal | null> {
    return this.#change(id, async (signUp, db) => {
      await noteDeed?.(db, { kind: 'run-called-off', channelId: signUp.channelId });
      return this.#calledOff(db, signUp);
    });
  }

  /** For a server that is banned. */
  async callOffAllOn(serverId: string): Promise<void> {
    for (const { id } of await this.setup.store.read((db) => rows.openSignUpsOn(db, serverId)))
      await this.#change(id, (signUp, db) => this.#calledOff(db, { ...signUp, isBanned: true }));
  }

  showAgain(signUp: SignUp): Promise<void> {
    return this.setup.store.write((db) => this.#schedule(db, SHOW_SIGN_UP, signUp));
  }

  saveDisplay(id: string, display: Pick<SignUp, 'message' | 'shownAt'>): Promise<void> {
    return this.setup.store.write(async (db) => {
      const signUp = await this.#read(await rows.lockSignUp(db, id), db);
      if (signUp) await rows.updateSignUp(db, rowOf({ ...signUp, ...display }));
    });
  }

  /** Takes a person off every list, or off those of one server. */
  async withdraw(db: Db, userId: string, onlyOn?: string): Promise<void> {
    for (const { id, guild_id: serverId } of await rows.signUpsOf(db, userId)) {
      if (onlyOn !== undefined && serverId !== onlyOn) continue;
      await rows.lockSignUp(db, id);
      await rows.deleteEntrant(db, id, userId);
      await this.#schedule(db, SHOW_SIGN_UP, { id, serverId });
    }
  }

  async #runTimer(id: string): Promise<NextStep> {
    const { store, clock, matches } = this.setup;
    const signUp = await this.find(id);
    if (!signUp) return null;
    const at = (dueAt: number) => ({ dueAt, data: null });
    // It may have been noted as started by a match that lost its channel to another at the last moment.
    const wasStarted = signUp.matchId !== null && (await matches.find(signUp.matchId)) !== null;
    if (wasStarted || signUp.status === 'called-off' || signUp.status === 'missed') {
      if (wasStarted && clock.now() < signUp.startsAt + KEPT_AFTER_END)
        return at(clock.now() + KEPT_AFTER_END);
      return store.write((db) => rows.deleteSignUp(db, id)).then(() => null);
    }
    if (clock.now() < signUp.startsAt) return at(signUp.startsAt);

    const isTooLate = clock.now() > latestStartOf(signUp);
    if (!isTooLate && (await this.#start(signUp))) return at(clock.now() + KEPT_AFTER_END);
    const status = isTooLate ? 'missed' : 'delayed';
    await store.write(async (db) => {
      const current = await this.#read(await rows.lockSignUp(db, id), db);
      if (current && current.status !== status && current.status !== 'called-off')
        await this.#save(db, { ...current, status, matchId: null });
    });
    return at(clock.now() + (isTooLate ? KEPT_AFTER_END : LOOK_FOR_ROOM_EVERY));
  }

  /** The transaction that opens the run also closes the sign-up, so that no crash starts it twice. */
  async #start({ id, serverId, channelId, options, choices }: SignUp): Promise<boolean> {
    const { matches, heists } = this.setup;
    const request = { place: { serverId, channelId }, starter: null, options, choices };
    const create: Creation =
      options.format === 'heist' ? await heists.prepare(request) : (context) => newRun(request, context);
    const { refusal } = await matches.open(request.place, null, async (context, db) => {
      const signUp = await this.#read(await rows.lockSignUp(db, id), db);
      if (!signUp || signUp.status === 'called-off') return 'match-over';
      const match = await create(context, db);
      if (!isRefusal(match)) await this.#save(db, { ...signUp, status: 'started', matchId: match.id });
      return match;
    });
    return refusal === null;
  }

  #change(
    id: string,
    decide: (signUp: SignUp, db: Db) => Promise<SignUp | SignUpRefusal>,
  ): Promise<SignUpRefusal | null> {
    return this.setup.store.write(async (db) => {
      const signUp = await this.#read(await rows.lockSignUp(db, id), db);
      const decided = signUp && isOpenSignUp(signUp) ? await decide(signUp, db) : 'over';
      if (typeof decided === 'string') return decided;
      await this.#save(db, decided);
      return null;
    });
  }

  async #calledOff(db: Db, signUp: SignUp): Promise<SignUp> {
    await this.#schedule(db, SIGN_UP_TIMER, signUp, this.setup.clock.now() + KEPT_AFTER_END);
    return { ...signUp, status: 'called-off' };
  }

  async #save(db: Db, signUp: SignUp): Promise<void> {
    await rows.updateSignUp(db, rowOf({ ...signUp, message: { ...signUp.message, deletions: 0 } }));
    await this.#schedule(db, SHOW_SIGN_UP, signUp);
  }

  #schedule(
    db: Db,
    type: JobType,
    { id, serverId }: Pick<SignUp, 'id' | 'serverId'>,
    dueAt = this.setup.clock.now(),
  ) {
    return this.setup.jobs.schedule(db, type, { subject: id, owner: { serverId }, dueAt, data: null });
  }

  /** A damaged sign-up is set aside, which frees its channel for another. */
  async #read(row: rows.SignUpRow | undefined, transaction?: Db): Promise<SignUp | null> {
    if (!row) return null;
    const release = (db: Db) => rows.deleteSignUp(db, row.id).then(() => []);
    const damage = { serverId: row.guild_id, copy: row.state, release };
    return this.setup.setAside.read(SIGN_UP, row.id, row.state, damage, transaction);
  }
}
