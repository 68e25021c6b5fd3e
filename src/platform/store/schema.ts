import type { Generated, Kysely } from 'kysely';
import type { AnnouncementRow } from '../../bot/boards/queries.ts';
import type { CupSettingTables } from '../../community/cups/queries/cup-settings.ts';
import type { CupThreadTables } from '../../community/cups/queries/cup-threads.ts';
import type { CupTables } from '../../community/cups/queries/cups.ts';
import type { HomeTables } from '../../community/home/queries.ts';
import type { DraftTables } from '../../community/servers/queries/drafts.ts';
import type { SetTables } from '../../community/servers/queries/sets.ts';
import type { WelcomeTables } from '../../community/servers/queries/welcomes.ts';
import type { HeistTables } from '../../matches/queries/heists.ts';
import type { InvitationTables } from '../../matches/queries/invitations.ts';
import type { VoteRow } from '../../matches/queries/votes.ts';
import type { DailyTables } from '../../practice/daily/queries.ts';
import type { PrivateGameTables } from '../../practice/ladder/queries.ts';
import type { AchievementTables } from '../../records/queries/achievements.ts';
import type { ForgettingTables } from '../../records/queries/forgetting.ts';
import type { RecordTables } from '../../records/queries/tables.ts';
import type { JobRow } from './queries/jobs.ts';
import type { SetAsideTables } from './queries/set-aside.ts';

export interface MatchRow {
  id: string;
  guild_id: string;
  channel_id: string;
  open_channel_id: string | null;
  status: string;
  version: number;
  revision: number;
  shown_revision: number;
  due_at: number | null;
  created_at: number;
  ended_at: number | null;
  display: string;
  state: string;
  position: string | null;
  first_position: string | null;
  basis: string | null;
}

export interface ActionRow {
  match_id: string;
  ply: number;
  action: string;
  cause: string;
}

export interface Tables
  extends RecordTables,
    AchievementTables,
    PrivateGameTables,
    CupTables,
    CupThreadTables,
    CupSettingTables,
    DailyTables,
    ForgettingTables,
    HeistTables,
    HomeTables,
    WelcomeTables,
    SetTables,
    DraftTables,
    SetAsideTables,
    InvitationTables {
  matches: MatchRow;
  actions: ActionRow;
  match_people: { match_id: string; user_id: string; seated: number };
  results: { match_id: string; reason: string; winners: string };
  votes: VoteRow;
  guilds: { id: string; settings: string; removed_at: number | null; last_serial: Generated<number> };
  people: {
    id: string;
    pings: number;
    leaves_pushes: Generated<number>;
    shares_name: Generated<number>;
    time_zone: string | null;
  };
  uptime: { scope: string; alive_at: number; outages: string };
  jobs: JobRow;
  announcements: AnnouncementRow;
  logins: { bucket: number; free_at: number };
}

/** A connection or a transaction. Outside src/platform/store it is only passed along to the query functions. */
export type Db = Kysely<Tables>;
