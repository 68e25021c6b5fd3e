import { z } from 'zod';
import { type Clock, HOUR, MINUTE } from '../../platform/clock.ts';
import type { JobType } from '../../platform/jobs/job.ts';
import type { Jobs } from '../../platform/jobs/jobs.ts';
import { lockServer } from '../../platform/store/queries/servers.ts';
import type { Db } from '../../platform/store/schema.ts';
import type { Store } from '../../platform/store/store.ts';
import type { Match } from '../match.ts';
import type { LobbyStep } from '../matches.ts';
import { hasFreeSeat } from '../play/seats.ts';
import * as rows from '../queries/alerts.ts';
import { removedUserIds } from '../queries/invitations.ts';
import { PACE_TIMES } from '../timers/timing.ts';

/** A lobby that fills or starts within this time needed nobody. */
const ALERT_AFTER = MINUTE;
export const PERSON_QUIET = 6 * HOUR;
const SERVER_QUIET = HOUR;
const MOST_ALERTED = 10;
/** Finding out whether somebody can view a hidden channel costs a request. */
const MOST_CONSIDERED = 30;

/** Its subject is the lobby's id, and its data the id of the alert's message once that is posted. */
export const ALERT_OF_LOBBY: JobType<string | null> = {
  name: 'alert-of-lobby',
  parseData: (json) => z.string().nullable().parse(json),
};

export const lobbiesOf = (serverId: string): rows.Topic => ({ kind: 'lobby', subject: serverId });

/** Schedules the alert when a lobby opens to everybody. */
export const scheduleAlert =
  (jobs: Pick<Jobs, 'schedule'>, clock: Clock): LobbyStep =>
  async (db, before, match) => {
    const { id, serverId } = match;
    const wasOpenToAll = before?.kind === 'table' && !before.invitation;
    if (wasOpenToAll || !hasFreeSeat(match) || !(await rows.hasListeners(db, lobbiesOf(serverId)))) return;
    const dueAt = clock.now() + ALERT_AFTER;
    await jobs.schedule(db, ALERT_OF_LOBBY, { subject: id, owner: { serverId }, dueAt, data: null });
  };

/** Whose turn it is to be told of a server's open lobby. */
export class LobbyAlerts {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  /** An outage keeps a lobby open for longer than its host can be expected to wait. */
  isWaiting(match: Match): boolean {
    if (match.kind !== 'table' || !hasFreeSeat(match)) return false;
    return this.clock.now() < match.hostActiveAt + PACE_TIMES[match.options.pace].lobby;
  }

  /**
   * Chooses whom to tell of this lobby, among those who can view its channel, and counts them as told. Called again, it
   * gives the same people.
   */
  async claimListeners(
    match: Match,
    viewersAmong: (userIds: string[]) => Promise<string[]>,
  ): Promise<string[]> {
    const { id, serverId } = match;
    const viewers = await viewersAmong(await this.store.read((db) => this.#due(db, match)));
    return this.store.write(async (db) => {
      // Two lobbies of one server must not both pass its limit.
      await lockServer(db, serverId);
      const due = (await this.#due(db, match))
        .filter((userId) => viewers.includes(userId))
        .slice(0, MOST_ALERTED);
      const told = { alerted_at: this.clock.now(), match_id: id };
      for (const user_id of due) await rows.updateAlert(db, { ...lobbiesOf(serverId), user_id }, told);
      return rows.alertedOfLobby(db, lobbiesOf(serverId), id);
    });
  }

  async #due(db: Db, { id, serverId, people }: Match): Promise<string[]> {
    const now = this.clock.now();
    if (await rows.wasAlertedSince(db, lobbiesOf(serverId), now - SERVER_QUIET)) return [];
    return rows.dueForLobby(db, lobbiesOf(serverId), {
      except: [...people.map(({ userId }) => userId), ...(await removedUserIds(db, id))],
      quietSince: now - PERSON_QUIET,
      limit: MOST_CONSIDERED,
    });
  }
}
