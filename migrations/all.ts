import type { Migration } from 'kysely';
import * as matches from './0001-matches.ts';
import * as records from './0002-records.ts';
import * as daily from './0003-daily.ts';
import * as votes from './0004-votes.ts';
import * as shards from './0005-shards.ts';
import * as jobs from './0006-jobs.ts';
import * as fairRecords from './0007-fair-records.ts';
import * as preferences from './0008-preferences.ts';
import * as sprintRatings from './0009-sprint-ratings.ts';
import * as heists from './0010-heists.ts';
import * as announcements from './0011-announcements.ts';
import * as homes from './0012-homes.ts';
import * as welcomes from './0013-welcomes.ts';
import * as timeZones from './0014-time-zones.ts';
import * as invitations from './0015-invitations.ts';
import * as cups from './0016-cups.ts';
import * as playingAlone from './0017-playing-alone.ts';
import * as ownSets from './0018-own-sets.ts';
import * as outcomes from './0019-outcomes.ts';
import * as cupThreadsAndPodiums from './0020-cup-threads-and-podiums.ts';
import * as longOutages from './0021-long-outages.ts';
import * as sharedNames from './0022-shared-names.ts';
import * as setAside from './0023-set-aside.ts';
import * as forgottenPeople from './0024-forgotten-people.ts';
import * as drafts from './0025-drafts.ts';
import * as finishBackfills from './0026-finish-backfills.ts';
import * as boards from './0027-boards.ts';
import * as livingMessages from './0028-living-messages.ts';
import * as privateGamesAsMatches from './0029-private-games-as-matches.ts';
import * as languageOnBoards from './0030-language-on-boards.ts';
import * as rankedQueue from './0031-ranked-queue.ts';
import * as rankedRatings from './0032-ranked-ratings.ts';
import * as seasons from './0033-seasons.ts';
import * as lifetimeScores from './0034-lifetime-scores.ts';
import * as proposals from './0035-proposals.ts';
import * as keyDecisions from './0036-key-decisions.ts';
import * as expeditions from './0037-expeditions.ts';
import * as signUpsAndHeistVoters from './0038-sign-ups-and-heist-voters.ts';
import * as moderation from './0039-moderation.ts';
import * as alerts from './0040-alerts.ts';
import * as dailyTimesAndStreaks from './0041-daily-times-and-streaks.ts';
import * as dayCounts from './0042-day-counts.ts';
import * as memos from './0043-memos.ts';
import * as bansAndBulletin from './0044-bans-and-bulletin.ts';
import * as remindersCountOnServers from './0045-reminders-count-on-servers.ts';

/** In the order in which they run. A released migration is never edited: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-matches': matches,
  '0002-records': records,
  '0003-daily': daily,
  '0004-votes': votes,
  '0005-shards': shards,
  '0006-jobs': jobs,
  '0007-fair-records': fairRecords,
  '0008-preferences': preferences,
  '0009-sprint-ratings': sprintRatings,
  '0010-heists': heists,
  '0011-announcements': announcements,
  '0012-homes': homes,
  '0013-welcomes': welcomes,
  '0014-time-zones': timeZones,
  '0015-invitations': invitations,
  '0016-cups': cups,
  '0017-playing-alone': playingAlone,
  '0018-own-sets': ownSets,
  '0019-outcomes': outcomes,
  '0020-cup-threads-and-podiums': cupThreadsAndPodiums,
  '0021-long-outages': longOutages,
  '0022-shared-names': sharedNames,
  '0023-set-aside': setAside,
  '0024-forgotten-people': forgottenPeople,
  '0025-drafts': drafts,
  '0026-finish-backfills': finishBackfills,
  '0027-boards': boards,
  '0028-living-messages': livingMessages,
  '0029-private-games-as-matches': privateGamesAsMatches,
  '0030-language-on-boards': languageOnBoards,
  '0031-ranked-queue': rankedQueue,
  '0032-ranked-ratings': rankedRatings,
  '0033-seasons': seasons,
  '0034-lifetime-scores': lifetimeScores,
  '0035-proposals': proposals,
  '0036-key-decisions': keyDecisions,
  '0037-expeditions': expeditions,
  '0038-sign-ups-and-heist-voters': signUpsAndHeistVoters,
  '0039-moderation': moderation,
  '0040-alerts': alerts,
  '0041-daily-times-and-streaks': dailyTimesAndStreaks,
  '0042-day-counts': dayCounts,
  '0043-memos': memos,
  '0044-bans-and-bulletin': bansAndBulletin,
  '0045-reminders-count-on-servers': remindersCountOnServers,
};
