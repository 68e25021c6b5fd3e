import { Accounts } from '../accounts/accounts.ts';
import { ChampionRoles } from '../community/cups/champion-roles.ts';
import { CupMatches, releaseTables } from '../community/cups/cup-matches.ts';
import { Cups } from '../community/cups/cups.ts';
import { CupDisplays } from '../community/cups/displays.ts';
import { RELEASE_TABLES } from '../community/cups/jobs.ts';
import { CupThreads } from '../community/cups/threads.ts';
import { WeeklyCups } from '../community/cups/weekly-cups.ts';
import { Homes } from '../community/home/homes.ts';
import { Bans } from '../community/host/bans.ts';
import { Bulletin } from '../community/host/bulletin.ts';
import { Bars } from '../community/moderation/bars.ts';
import { forgetInDeeds } from '../community/moderation/deeds.ts';
import type { EvictionSetup } from '../community/moderation/eviction.ts';
import { noteRankedGame } from '../community/ranked/after-game.ts';
import { Ranked } from '../community/ranked/ranked.ts';
import { SignUps } from '../community/runs/sign-ups.ts';
import { Drafts } from '../community/servers/drafts.ts';
import { ServerSets } from '../community/servers/sets/server-sets.ts';
import { Servers } from '../community/servers/settings.ts';
import { ComputerPool } from '../computers/computer-pool.ts';
import { Alerts } from '../matches/alerts/alerts.ts';
import { Followers } from '../matches/alerts/followers.ts';
import { Heists } from '../matches/heists/heists.ts';
import { LobbyAlerts, scheduleAlert } from '../matches/invitations/lobby-alerts.ts';
import { dropRemovalsWithLobby, dropRemovalsWithMatch } from '../matches/invitations/removals.ts';
import { noteEndOfRematch } from '../matches/invitations/series.ts';
import { Matches, type MatchesSetup } from '../matches/matches.ts';
import { Computers } from '../matches/play/computer-moves.ts';
import { forgetInBans } from '../matches/queries/bans.ts';
import { forgetInBars } from '../matches/queries/bars.ts';
import { VoteQueue } from '../matches/runs/vote-queue.ts';
import { Background } from '../platform/background.ts';
import { LoginQueue } from '../platform/cluster/login-queue.ts';
import { ONE_SHARD, type Shards } from '../platform/cluster/shards.ts';
import { Uptime } from '../platform/cluster/uptime.ts';
import { Jobs } from '../platform/jobs/jobs.ts';
import { type Metrics, NO_METRICS } from '../platform/metrics.ts';
import type { Db } from '../platform/store/schema.ts';
import { SetAside } from '../platform/store/set-aside.ts';
import { Daily } from '../practice/daily/daily.ts';
import { StreakReminders } from '../practice/daily/reminder.ts';
import {
  DELETE_USED_FIRST_TRY,
  deleteUsedFirstTryJob,
  forgetAttempts,
} from '../practice/daily/used-first-try.ts';
import { forgetServerless, Practice, recordServerless } from '../practice/ladder/practice.ts';
import { LessonCounts } from '../practice/lessons/counts.ts';
import { KeyDecisions } from '../practice/review/key-decisions.ts';
import { Reviewer } from '../practice/review/reviewer.ts';
import { countDuel } from '../records/lifetime-scores.ts';
import { deleteLifetimeScores } from '../records/queries/lifetime-scores.ts';
import { forgetRankedRating } from '../records/ranked/forget.ts';
import { readRankedRating } from '../records/ranked/read-rating.ts';
import { recordRankedGame } from '../records/ranked/record-game.ts';
import { wornLeague } from '../records/ranked/seasons/seasons.ts';
import { recordMatch } from '../records/record-match.ts';
import { Records } from '../records/records.ts';
import { Archive } from '../records/replays/archive.ts';
import type { HostChannel } from './memos/host-channel.ts';

export interface ServicesSetup
  extends Omit<
    MatchesSetup,
    'setAside' | 'shards' | 'uptime' | 'jobs' | 'endSteps' | 'lobbySteps' | 'leagueOf'
  > {
  readonly metrics?: Metrics;
  readonly shards?: Shards;
  readonly makesHeistsAhead?: boolean;
  readonly hostChannel?: HostChannel;
}

/** Builds the parts of the bot that do not talk to Discord. */
export function createServices(setup: ServicesSetup) {
  const { store, clock, log, random, metrics = NO_METRICS, shards = ONE_SHARD } = setup;
  const setAside = new SetAside(store, clock, log);
  const uptime = new Uptime(store, clock, log, shards);
  const jobs = new Jobs({ store, setAside, clock, log, shards, uptime });
  const matches = new Matches({
    ...setup,
    setAside,
    shards,
    uptime,
    jobs,
    endSteps: [
      recordMatch,
      countDuel,
      recordServerless,
      noteEndOfRematch,
      dropRemovalsWithMatch,
      noteRankedGame,
      recordRankedGame,
      (db, match): Promise<void> => cupMatches.noteResult(db, match),
    ],
    lobbySteps: [scheduleAlert(jobs, clock), dropRemovalsWithLobby],
    leagueOf: wornLeague,
  });
  matches.onChange(({ match }) => metrics.matchChanged(match.kind));
  const cups = new Cups({ store, setAside, clock, random, shards, jobs, uptime });
  const cupMatches = new CupMatches({ store, jobs, cups, matches });
  const championRoles = new ChampionRoles({ store, clock, jobs });
  const background = new Background();
  const archive = new Archive(store);
  const computerPool = new ComputerPool({ log, clock });
  jobs.handle(RELEASE_TABLES, releaseTables(store, matches));
  jobs.handle(DELETE_USED_FIRST_TRY, deleteUsedFirstTryJob);
  const records = new Records(store, clock);
  const ranked = new Ranked({
    ...setup,
    shards,
    jobs,
    matches,
    sharedNames: records.sharedNames,
    ratingOf: async (db, userId) => (await readRankedRating(db, userId)).points,
    async tellHost(report, id) {
      await setup.hostChannel?.addReport(report, id);
      log.warn({ report }, 'A player was reported');
    },
  });
  const heists = new Heists({ ...setup, background, setAside, matches, jobs });
  const signUps = new SignUps({ store, setAside, clock, random, jobs, matches, heists });
  const alerts = new Alerts({ store, clock, jobs, matches });
  const streakReminders = new StreakReminders(store, clock, alerts);
  const retimeReminder = (db: Db, userId: string) => streakReminders.retime(db, userId);
  const evictionSteps: EvictionSetup['evictionSteps'] = [
    (...args) => alerts.stopOn(...args),
    (db, serverId, userId) => signUps.withdraw(db, userId, serverId ?? undefined),
  ];
  const core = {
    store,
    setAside,
    clock,
    log,
    random,
    metrics,
    shards,
    uptime,
    jobs,
    matches,
    computerPool,
    background,
    cups,
    cupMatches,
    championRoles,
    practice: new Practice(store, matches),
    lessonCounts: new LessonCounts(store, clock, log),
    reviewer: new Reviewer(background),
    cupDisplays: new CupDisplays(store, setAside),
    cupThreads: new CupThreads(store),
    weeklyCups: new WeeklyCups({ store, setAside, clock, jobs, cups }),
    accounts: new Accounts({
      store,
      clock,
      random,
      jobs,
      matches,
      afterZoneChange: retimeReminder,
      firstSteps: [
        (db, userId) => forgetAttempts(db, jobs, userId, clock.now()),
        (db, userId) => ranked.withdraw(db, userId),
        // Before any server is locked, as when a game ends.
        forgetRankedRating,
      ],
      forgetSteps: [
        (...args) => cups.forget(...args),
        (db, userId) => championRoles.forget(db, userId),
        (db, userId) => signUps.withdraw(db, userId),
        (db, userId) => alerts.forget(db, userId),
        forgetServerless,
        forgetInBars,
        forgetInBans,
        forgetInDeeds,
        deleteLifetimeScores,
        (db, userId) => ranked.forget(db, userId),
        (...args) => setAside.forget(...args),
      ],
    }),
    bars: new Bars({ store, clock, jobs, matches, cups, evictionSteps }),
    bans: new Bans({ store, clock, jobs, matches, cups, evictionSteps, ranked, signUps }),
    bulletin: new Bulletin(store, clock),
    archive,
    keyDecisions: new KeyDecisions({ store, archive, background, clock, log }),
    computers: new Computers(computerPool, random, metrics),
    daily: new Daily(store, clock, random, setAside, retimeReminder),
    heists,
    signUps,
    alerts,
    followers: new Followers({ store, clock, jobs, matches }, alerts),
    streakReminders,
    lobbyAlerts: new LobbyAlerts(store, clock),
    loginQueue: new LoginQueue(store, log),
    ranked,
    records,
    servers: new Servers(store, setAside),
    drafts: new Drafts(store, random, setAside),
    serverSets: new ServerSets(store, random, setAside, background),
    votes: new VoteQueue(store, matches),
  };
  return { ...core, homes: new Homes(core) };
}

export type Services = ReturnType<typeof createServices>;
