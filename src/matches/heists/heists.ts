import { z } from 'zod';
import type { Random } from '../../engine/random.ts';
import type { Background } from '../../platform/background.ts';
import { type Clock, MINUTE } from '../../platform/clock.ts';
import { FairQueue } from '../../platform/fair-queue.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import { ensureServer } from '../../platform/store/queries/servers.ts';
import type { Db, Tables } from '../../platform/store/schema.ts';
import type { SetAside } from '../../platform/store/set-aside.ts';
import type { Store } from '../../platform/store/store.ts';
import { tryReading, Unreadable } from '../../platform/store/stored-json.ts';
import { randomId } from '../ids.ts';
import type { HeistLabel, Match, Place, RunMatch } from '../match.ts';
import type { Changed, Creation, Matches } from '../matches.ts';
import { DEFAULT_OPTIONS } from '../options.ts';
import { close } from '../play/end-match.ts';
import {
  claimTry,
  deleteWeeklyHeist,
  findTry,
  findWeeklyHeist,
  keepWeeklyHeist,
  readWeeklyHeist,
} from '../queries/heists.ts';
import { newRun, type RunChoices, type RunRequest } from '../runs/run.ts';
import { positionColumn, readPositionColumn } from '../storage/columns.ts';
import type { ChangeContext } from '../timers/timing.ts';
import { HEIST_RULES } from './deal.ts';
import { routeOf } from './expedition.ts';
import type { HeistOrder } from './generate.ts';
import type { Heist } from './heist.ts';
import { givesWay } from './ranked-try.ts';
import { drawSeed, secretSeed } from './seed.ts';
import { DELETE_HEIST_VOTERS, deleteHeistVotersJob } from './voters.ts';
import { endOfLateTries, weekOf } from './week.ts';

export interface HeistsSetup {
  readonly store: Store;
  readonly background: Background;
  readonly setAside: SetAside;
  readonly clock: Clock;
  readonly random: Random;
  readonly matches: Matches;
  readonly jobs: Jobs;
  /** Spends processor time before anybody asks for a heist, so that nobody waits for one. */
  readonly makesHeistsAhead?: boolean;
}

interface HeistRequest extends RunRequest {
  readonly isByOrganiser?: boolean;
  /** It leaves the server's try at the week's heist alone. */
  readonly isPractice?: boolean;
}

function newHeist(request: RunRequest, heist: Heist, label: HeistLabel, context: ChangeContext): RunMatch {
  const options = { ...request.options, ...HEIST_RULES, format: 'heist' } as const;
  const match = newRun({ ...request, options }, context, heist.position);
  return { ...match, game: { ...match.game, nextRolls: heist.rolls }, run: { ...match.run, heist: label } };
}

/** Provides heists: one a week that every server may try once, and any number for practice. */
export class Heists {
  readonly #deal: (order: HeistOrder) => Promise<Heist>;
  /** By week or, for practice, by channel. A practice heist is kept until a match takes it. */
  readonly #queue = new FairQueue<Heist>({
    bounds: { person: 1, server: 2, everybody: 16 },
    cache: { max: 100 },
  });
  /** The next practice heist. It is first dealt when a heist is played, since practice follows one. */
  #spare: Promise<Heist | null> | null = null;

  constructor(private readonly setup: HeistsSetup) {
    this.#deal = setup.background.worker(new URL('./worker.ts', import.meta.url), 5 * MINUTE);
    setup.jobs.handle(DELETE_HEIST_VOTERS, deleteHeistVotersJob);
  }

  /** The server's next heist, for `Matches.open`: the week's, or once that is tried, one for practice. It can take seconds, and throws `Busy`. */
  async prepare(request: HeistRequest): Promise<Creation> {
    const { clock } = this.setup;
    const week = weekOf(clock.now());
    if (!request.isPractice) {
      const { isUsed, match } = await this.#findTry(request.place.serverId, week);
      if (!isUsed || (match && givesWay(match))) return this.#prepareWeekly(request, week);
    }
    const { place, starter } = request;
    const key = `channel ${place.channelId}`;
    const asker = starter && { userId: starter.userId, serverId: place.serverId };
    const heist = await this.#queue.run(key, asker, () => this.#takeForPractice());
    return (context) => {
      this.#queue.drop(key);
      return newHeist(request, heist, { id: randomId(context.random), week: null }, context);
    };
  }

  /**
   * Starts this week's heist with nobody as its starter, and the presenter posts it. It is safe to repeat: a server
   * that has had its try is refused with `heist-tried`, or with `channel-busy` while a match is open in the channel.
   */
  async openWeekly(place: Place, choices: RunChoices): Promise<Changed> {
    const { clock, matches } = this.setup;
    const request = { place, starter: null, options: DEFAULT_OPTIONS, choices };
    return matches.open(place, null, await this.#prepareWeekly(request, weekOf(clock.now())));
  }

  /** The server's one try at a week's heist, under way or over. Null while it can still be had. */
  async tryOf(serverId: string, week: number): Promise<Match | null> {
    const { match } = await this.#findTry(serverId, week);
    return match && !givesWay(match) ? match : null;
  }

  /** This week's try, if the next one that is opened would replace it. */
  async replaceableTry(serverId: string): Promise<Match | null> {
    const { match } = await this.#findTry(serverId, weekOf(this.setup.clock.now()));
    return match && givesWay(match) ? match : null;
  }

  /** It takes seconds unless the heist is stored. */
  ofWeek(week: number): Promise<Heist> {
    return this.#queue.run(`week ${week}`, null, () => this.#readOrGenerate(week));
  }

  async #findTry(serverId: string, week: number): Promise<{ isUsed: boolean; match: Match | null }> {
    const tried = await this.setup.store.read((db) => findTry(db, serverId, week));
    return tried?.isUsed
      ? { isUsed: true, match: await this.setup.matches.find(tried.matchId) }
      : { isUsed: false, match: null };
  }

  async #prepareWeekly(request: HeistRequest, week: number): Promise<Creation> {
    const { matches, jobs } = this.setup;
    const heist = await this.ofWeek(week);
    this.#keepSpare();
    return async (context, db) => {
      const match = newHeist(request, heist, { id: `week-${week}`, week }, context);
      await ensureServer(db, match.serverId);
      const before = await findTry(db, match.serverId, week);
      if (before?.isUsed)
        await matches.changeIn(db, before.matchId, null, (old) =>
          givesWay(old) ? close(old, 'cancelled', context) : old,
        );
      if (!(await claimTry(db, match.serverId, week, match.id))) return 'heist-tried';
      const cleaning = {
        subject: String(week),
        owner: { shard: 0 },
        dueAt: endOfLateTries(week),
        data: null,
      };
      await jobs.schedule(db, DELETE_HEIST_VOTERS, cleaning);
      return request.isByOrganiser ? { ...match, run: { ...match.run, hasOrganiser: true } } : match;
    };
  }

  /** The heist itself is stored, since a release with other computer players would make another of the same seed. */
  async #readOrGenerate(week: number): Promise<Heist> {
    const row =
      (await this.setup.store.read((db) => findWeeklyHeist(db, week))) ?? (await this.#generate(week));
    const heist = tryReadHeist(row);
    if (!(heist instanceof Unreadable)) return heist;
    const release = (db: Db) => deleteWeeklyHeist(db, row).then(() => []);
    await this.setup.setAside.keep(heist, { serverId: null, copy: JSON.stringify(row), release });
    const remade = tryReadHeist(await this.#generate(week));
    if (remade instanceof Unreadable) throw remade;
    return remade;
  }

  async #generate(week: number) {
    const seed = await secretSeed(this.setup, 'heists', week);
    const { position, rolls } = await this.#deal({ seed, stage: routeOf(week).leg.stage });
    return this.setup.store.write(async (db) => {
      await keepWeeklyHeist(db, { week, position: positionColumn(position), rolls: JSON.stringify(rolls) });
      return readWeeklyHeist(db, week);
    });
  }

  #dealForPractice(): Promise<Heist> {
    return this.#deal({ seed: drawSeed(this.setup.random), stage: null });
  }

  async #takeForPractice(): Promise<Heist> {
    const spare = this.#spare;
    this.#spare = null;
    const heist = (await spare) ?? (await this.#dealForPractice());
    this.#keepSpare();
    return heist;
  }

  /** If dealing it fails, whoever wants it deals again, and hears of the error. */
  #keepSpare(): void {
    if (this.setup.makesHeistsAhead) this.#spare ??= this.#dealForPractice().catch(() => null);
  }
}

const rollsSchema = z.array(z.int().min(0)).min(1);

export const tryReadHeist = (row: Tables['weekly_heists']): Heist | Unreadable =>
  tryReading('heist of the week', String(row.week), () => ({
    position: readPositionColumn(row.position),
    rolls: rollsSchema.parse(JSON.parse(row.rolls)),
  }));
