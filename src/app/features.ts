import type { Bot } from '../bot/bot.ts';
import type { Channels } from '../bot/discord/channels.ts';
import type { EventTasks } from '../bot/events/event-tasks.ts';
import { forgetMeFeature } from '../bot/features/account/forget-me.ts';
import { pingsFeature } from '../bot/features/account/pings.ts';
import { achievementsFeature } from '../bot/features/achievements/feature.ts';
import { alertsFeature } from '../bot/features/alerts/feature.ts';
import { challengeFeature } from '../bot/features/challenge/feature.ts';
import { cupFeature } from '../bot/features/cup/feature.ts';
import { CupRequests } from '../bot/features/cup/requests.ts';
import { cupHonoursFeature } from '../bot/features/cup-honours/feature.ts';
import { cupMessageFeature } from '../bot/features/cup-message/feature.ts';
import { cupModerationFeature } from '../bot/features/cup-moderation/feature.ts';
import { cupSettingsFeature } from '../bot/features/cup-settings/feature.ts';
import { cupTablesFeature } from '../bot/features/cup-tables/feature.ts';
import { dailyFeature } from '../bot/features/daily/feature.ts';
import { duelFeature } from '../bot/features/duel/feature.ts';
import { endFeature } from '../bot/features/end/feature.ts';
import { guideFeature } from '../bot/features/guide/feature.ts';
import { helpFeature } from '../bot/features/help/feature.ts';
import { exportFeature } from '../bot/features/history/export.ts';
import { historyFeature } from '../bot/features/history/feature.ts';
import { homeFeature } from '../bot/features/home/feature.ts';
import { leaderboardFeature } from '../bot/features/leaderboard/feature.ts';
import { learnFeature } from '../bot/features/learn/feature.ts';
import { lobbyFeature } from '../bot/features/lobby/feature.ts';
import { NextTables } from '../bot/features/lobby/next-tables.ts';
import { matchSettingsFeature } from '../bot/features/match-settings/feature.ts';
import { meFeature } from '../bot/features/me/feature.ts';
import { newMatchFeature } from '../bot/features/new-match/feature.ts';
import { rematchFeature } from '../bot/features/new-match/rematch.ts';
import { planFeature } from '../bot/features/plan/feature.ts';
import type { OpenPlans } from '../bot/features/plan/open-plans.ts';
import { playFeature } from '../bot/features/play/feature.ts';
import { presenceFeature } from '../bot/features/presence/feature.ts';
import { type HostLinks, privacyFeature } from '../bot/features/privacy/feature.ts';
import { replayFeature } from '../bot/features/replay/feature.ts';
import type { ReplayRenderer } from '../bot/features/replay/renderer.ts';
import { reviewFeature } from '../bot/features/review/feature.ts';
import { rulesFeature } from '../bot/features/rules/feature.ts';
import { runsFeature } from '../bot/features/runs/feature.ts';
import { setsFeature } from '../bot/features/sets/feature.ts';
import { settingsFeature } from '../bot/features/settings/feature.ts';
import { MatchOpener } from '../bot/features/shared/match-opener.ts';
import { MatchRequests } from '../bot/features/shared/match-requests.ts';
import { ThreadOpener } from '../bot/features/shared/thread-opener.ts';
import { soloFeature } from '../bot/features/solo/feature.ts';
import { GameScreens } from '../bot/features/solo/game-screens.ts';
import { statsFeature } from '../bot/features/stats/feature.ts';
import { welcomeFeature } from '../bot/features/welcome/feature.ts';
import { combineFeatures, type Handlers } from '../bot/interactions/feature.ts';
import type { Announcements } from '../bot/presenter/announcements.ts';
import type { Presenter } from '../bot/presenter/presenter.ts';
import type { Services } from './services.ts';

interface BotParts {
  readonly bot: Bot;
  readonly tasks: EventTasks;
  readonly presenter: Presenter;
  readonly channels: Channels;
  readonly announcements: Announcements;
  readonly openPlans: OpenPlans;
  readonly replayRenderer: ReplayRenderer;
  readonly links: HostLinks;
}

/** Gives each feature what it needs. Discord lists the commands in this order. */
export function createHandlers(services: Services, parts: BotParts): Handlers {
  const { presenter, channels, openPlans, replayRenderer, links } = parts;
  const { accounts, archive, clock, computers, daily, matches, records, servers } = services;
  const requests = new MatchRequests(matches, presenter, clock);
  const opener = new MatchOpener(matches, servers, presenter, requests, services.heists);
  const threads = new ThreadOpener({ requests, opener, matches, channels, presenter });
  const nextTables = new NextTables(matches, requests, threads);
  const cupRequests = new CupRequests(services.cups);
  const gameScreens = new GameScreens(services.privateGames, records);
  const needs = { ...services, ...parts, gameScreens, requests, cupRequests, opener, threads, nextTables };
  return combineFeatures([
    newMatchFeature(needs),
    soloFeature(needs),
    duelFeature(needs),
    reviewFeature(needs),
    achievementsFeature(needs),
    rematchFeature(needs),
    challengeFeature(needs),
    alertsFeature(needs),
    meFeature(needs),
    guideFeature(needs),
    runsFeature(needs),
    cupFeature(needs),
    cupMessageFeature(needs),
    cupTablesFeature(needs),
    cupModerationFeature(needs),
    cupHonoursFeature(needs),
    cupSettingsFeature(needs),
    lobbyFeature(needs),
    playFeature(requests, presenter),
    planFeature({ requests, matches, openPlans }),
    matchSettingsFeature(requests, accounts),
    helpFeature(requests, computers, daily),
    presenceFeature(requests),
    endFeature(requests),
    dailyFeature(needs),
    learnFeature(opener, services.privateGames),
    rulesFeature,
    leaderboardFeature(records, servers),
    statsFeature(records),
    historyFeature(records),
    replayFeature({ matches, archive, clock, renderer: replayRenderer }),
    exportFeature(records, archive, clock),
    pingsFeature(accounts),
    setsFeature(needs),
    settingsFeature(needs),
    homeFeature(needs),
    welcomeFeature(needs),
    privacyFeature(links),
    forgetMeFeature(accounts),
  ]);
}
