import { z } from 'zod';
import { isOpen } from '../../matches/match.ts';
import type { Matches } from '../../matches/matches.ts';
import { close } from '../../matches/play/end-match.ts';
import { allBans, findBan } from '../../matches/queries/bans.ts';
import { type Clock, SECOND } from '../../platform/clock.ts';
import { digestOf } from '../../platform/digest.ts';
import type { JobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import { hideOrShowEverywhere } from '../../records/hidden.ts';
import { callOff } from '../cups/rules/rounds.ts';
import { type EvictionSetup, evict } from '../moderation/eviction.ts';
import type { Ranked } from '../ranked/ranked.ts';
import type { SignUps } from '../runs/sign-ups.ts';

/**
 * Ends what a banned person or server is in. Its subject is the ban's digest. It runs twice, for a tap that had passed
 * the gate when the ban came, and its data says whether this is the second time.
 */
export const ENFORCE_BAN: JobType<boolean> = {
  name: 'enforce-ban',
  parseData: (json) => z.boolean().parse(json),
  firstData: false,
};
const AGAIN_AFTER = 10 * SECOND;

export interface BansSetup extends EvictionSetup {
  readonly clock: Clock;
  readonly jobs: Pick<Jobs, 'handle'>;
  readonly matches: Pick<Matches, 'find' | 'change' | 'openIdsOn'>;
  readonly ranked: Pick<Ranked, 'expel'>;
  readonly signUps: Pick<SignUps, 'callOffAllOn'>;
}

/** The running bot's side of the host's bans, which a command stores. They are held in memory, since every tap asks. */
export class Bans {
  #people: ReadonlySet<string> = new Set();
  #servers: ReadonlySet<string> = new Set();

  constructor(private readonly setup: BansSetup) {
    setup.jobs.handle(ENFORCE_BAN, {
      run: async (digest, isRepeat) => {
        const ban = await setup.store.read((db) => findBan(db, digest));
        if (ban?.user_id) await this.#expel(ban.user_id);
        if (ban?.server_id) await this.#shutDown(ban.server_id);
        return isRepeat ? null : { dueAt: setup.clock.now() + AGAIN_AFTER, data: true };
      },
    });
  }

  hasPerson(userId: string): boolean {
    return this.#people.size > 0 && this.#people.has(digestOf(userId));
  }

  hasServer(serverId: string): boolean {
    return this.#servers.has(serverId);
  }

  async load(): Promise<void> {
    const bans = await this.setup.store.read(allBans);
    this.#people = new Set(bans.flatMap(({ digest, server_id }) => (server_id ? [] : digest)));
    this.#servers = new Set(bans.flatMap(({ server_id }) => server_id ?? []));
  }

  async #expel(userId: string): Promise<void> {
    await this.setup.ranked.expel(userId);
    await evict(this.setup, null, userId);
    // Their first result on a server may have been stored at the same moment as the ban.
    await this.setup.store.write((db) => hideOrShowEverywhere(db, userId));
  }

  /** Nothing that is stopped here is rated. The home and the weekly cup ask at each turn, so they go on if the ban is lifted. */
  async #shutDown(serverId: string): Promise<void> {
    const { cups, signUps, matches } = this.setup;
    for (const { id } of await cups.openOn(serverId))
      await cups.change(id, serverId, (cup, context) => callOff(cup, 'banned', context));
    await signUps.callOffAllOn(serverId);
    for (const id of await matches.openIdsOn(serverId))
      await matches.change(id, null, (match, context) =>
        isOpen(match) ? close(match, 'banned', context) : match,
      );
  }
}
